"""The rules of the game, written to be read. Faster forms are tested against these."""

import re
from collections import Counter
from collections.abc import Container

from game.banks.config import BankConfig
from game.messages import gettext_noop

WORD_LENGTH = 5
FIVE_LETTERS = range(WORD_LENGTH, WORD_LENGTH + 1)
MAX_ATTEMPTS = 6
CORRECT, PRESENT, ABSENT = "g", "y", "x"
WIN = CORRECT * WORD_LENGTH
# Difficulty is these solvers' mean. Each is a function in solver.engine and a column of Word.
SOLVERS = ("entropy", "frequency", "vowel_first", "greedy")
BEST_PLAY = "optimal"
SOLVER_LABELS = {
    "entropy": gettext_noop("Entropy"),
    "frequency": gettext_noop("Frequency"),
    "vowel_first": gettext_noop("Vowels first"),
    "greedy": gettext_noop("Greedy"),
}


def score(guess: str, target: str) -> str:
    """The feedback on a guess: HELLO against STYLE is "xyxgx"."""
    # 1. Correct letters are settled first, so that no other copy can claim them.
    feedback = [CORRECT if g == t else ABSENT for g, t in zip(guess, target, strict=True)]
    unmatched = [t for g, t in zip(guess, target, strict=True) if g != t]
    # 2. From the left, a letter is present while the target has an unmatched copy of it.
    for place, letter in enumerate(guess):
        if feedback[place] == ABSENT and letter in unmatched:
            feedback[place] = PRESENT
            unmatched.remove(letter)
    return "".join(feedback)


def obeys_hard_mode(guess: str, earlier: str, feedback: str) -> bool:
    """Whether a guess keeps an earlier one's correct letters and uses all its known ones."""
    marked = list(zip(earlier, feedback, strict=True))
    keeps_correct = all(
        guess[place] == letter for place, (letter, mark) in enumerate(marked) if mark == CORRECT
    )
    required = Counter(letter for letter, mark in marked if mark != ABSENT)
    return keeps_correct and required <= Counter(guess)


def words_in(phrase: str, config: BankConfig) -> list[str]:
    """The normalised words of a phrase, such as a hint."""
    return re.findall(r"[^\W\d_]+", config.normalise(phrase))


def never_shown_word_in(hint: str, config: BankConfig, never_shown: Container[str]) -> str | None:
    """The hidden or rejected word for which a hint or note is withheld, if there is one."""
    return next((word for word in words_in(hint, config) if word in never_shown), None)
