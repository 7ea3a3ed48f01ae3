import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.rules import obeys_hard_mode, score
from solver.engine.lexicon import Lexicon, decode, encode
from tests.languages import ENGLISH, RUSSIAN

# Few letters make repeats common, and repeats are where scorers go wrong.
words = st.text("abcя", min_size=5, max_size=5)
strangers = st.text("abcяz", min_size=5, max_size=5)
lists = st.lists(words, min_size=1, max_size=20)


@pytest.mark.parametrize(
    ("guess", "target", "feedback"),
    [
        ("hello", "style", "xyxgx"),
        ("hello", "large", "xyyxx"),
        ("dodge", "wedge", "xxggg"),
        ("balsa", "float", "xyyxx"),
        ("cecum", "cynic", "gxyxx"),
        ("банан", "школа", "xyxxx"),
    ],
)
def test_it_scores_repeated_letters(guess, target, feedback):
    assert score(guess, target) == feedback


def test_it_normalises_case_space_and_russian_spellings():
    assert ENGLISH.normalise(" CRANE\n") == "crane"
    assert RUSSIAN.normalise("АКТЁР") == RUSSIAN.normalise("акте\u0308р") == "актер"
    assert RUSSIAN.normalise("и\u0306огин") == "йогин"


def test_hard_mode_counts_repeats():
    assert not obeys_hard_mode("candy", "cecum", "gxyxx")
    assert not obeys_hard_mode("occur", "cecum", "gxyxx")
    assert obeys_hard_mode("cynic", "cecum", "gxyxx")


@given(lists)
def test_the_matrix_agrees_with_the_plain_scorer(some):
    lexicon = Lexicon(some)

    matrix = lexicon.matrix(lexicon.all, lexicon.all).tolist()

    assert matrix == [[encode(score(g, t)) for g in lexicon.words] for t in lexicon.words]


@given(lists, strangers)
def test_one_guess_from_anywhere_agrees_with_the_plain_scorer(some, guess):
    lexicon = Lexicon(some)

    codes = lexicon.feedback(lexicon.all, guess).tolist()

    assert [decode(code) for code in codes] == [score(guess, t) for t in lexicon.words]


@given(lists)
def test_pairs_agree_with_the_matrix(some):
    lexicon = Lexicon(some)
    backwards = lexicon.all[::-1]

    expected = np.diag(lexicon.matrix(lexicon.all, backwards))

    assert lexicon.pairs(lexicon.all, backwards).tolist() == expected.tolist()


@given(lists, strangers, strangers)
def test_hard_moves_agree_with_the_plain_rule(some, guess, target):
    lexicon, feedback = Lexicon(some), score(guess, target)

    moves = lexicon.hard_moves(lexicon.all, guess, encode(feedback))

    legal = [word for word in lexicon.words if obeys_hard_mode(word, guess, feedback)]
    assert [lexicon.words[move] for move in moves] == legal
