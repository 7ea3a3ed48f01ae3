import random

from game.rules import score
from solver.bot.dictionary import Dictionary
from solver.bot.strategies import LetterPoints, points
from tests.languages import ENGLISH


def test_a_word_scores_its_distinct_letters():
    assert points("geese", ENGLISH) == 247 + 1116 + 574


def test_it_plays_the_highest_of_the_four_best():
    words = ["fuzzy", "crane", "stare", "arise", "irate", "orate"]

    assert LetterPoints(Dictionary(words), ENGLISH).choose(()) == "stare"


def test_the_dictionary_adds_moves_up_and_deletes():
    dictionary = Dictionary(["first", "crane", "xylol"])

    for answer in "slate", "slate", "crane", "crane":
        dictionary.learn(answer)
    dictionary.forget("xylol")

    assert dictionary.words == ["crane", "first", "slate"]


def test_its_shortcuts_agree_with_the_plain_rule_while_the_dictionary_changes(shipped):
    chance = random.Random(0)
    words = chance.sample(sorted(shipped["en"]), 150)
    dictionary = Dictionary(words[:5])
    strategy = LetterPoints(dictionary, ENGLISH)
    for game in range(400):
        answer, rows = chance.choice(words), ()
        for _ in range(3):
            fitting = [w for w in dictionary.words if all(score(g, w) == f for g, f in rows)]
            best = sorted(fitting, key=lambda word: -points(word, ENGLISH))[:4]
            expected = min(best, key=dictionary.words.index, default=None)

            assert strategy.choose(rows) == expected

            rows += ((expected, score(expected, answer)),) if expected else ()
        dictionary.learn(answer)
        if game % 50 == 0:
            dictionary.forget(chance.choice(dictionary.words))
