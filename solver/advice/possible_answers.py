"""The answers that a player could have had in mind. Players do not know our list."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from game.rules import score
from solver.advice.adviser import Adviser
from solver.advice.clues import Row


class Basis(Enum):
    TARGETS = auto()  # a ready-made bank's
    WITH_BASE = auto()  # the bank's targets and its base's
    COMMON_WORDS = auto()  # the answer is no target: another site's, or a pinned name
    OWN_LIST = auto()  # the bank has no base, so nothing says what else a player knows


class PossibleAnswers(NamedTuple):
    basis: Basis
    extra: set[str]  # besides the adviser's targets


def of(adviser: Adviser, answer: str, rows: Sequence[Row]) -> PossibleAnswers:
    vocabulary = adviser.vocabulary
    if not (vocabulary.config.ready_made or vocabulary.config.has_base):
        return PossibleAnswers(Basis.OWN_LIST, {answer})
    # A word that was tried counts from the start, or the answers left would grow between rows.
    tried = {
        guess
        for number, (guess, _feedback) in enumerate(rows)
        if number and vocabulary.is_common(guess) and fits(guess, rows[:number])
    }
    if adviser.is_rare(answer):
        return PossibleAnswers(Basis.COMMON_WORDS, {answer, *tried, *vocabulary.known})
    basis = Basis.WITH_BASE if vocabulary.config.has_base else Basis.TARGETS
    return PossibleAnswers(basis, tried)


def fits(word: str, rows: Sequence[Row]) -> bool:
    return all(score(guess, word) == feedback for guess, feedback in rows)
