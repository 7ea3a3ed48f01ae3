"""The answers that a player could have had in mind. Players do not know our list."""

from collections.abc import Sequence
from enum import Enum, auto

from game.rules import score
from solver.advice.adviser import Adviser
from solver.advice.clues import Row


class Basis(Enum):
    TARGETS = auto()  # a ready-made bank's
    WITH_BASE = auto()  # the bank's targets and its base's
    COMMON_WORDS = auto()  # the answer is no target: another site's, or a pinned name
    OWN_LIST = auto()  # the bank has no base, so nothing says what else a player knows


def has_own_list(adviser: Adviser) -> bool:
    config = adviser.vocabulary.config
    return not (config.ready_made or config.has_base)


def basis_of(adviser: Adviser, answer: str) -> Basis:
    if has_own_list(adviser):
        return Basis.OWN_LIST
    if adviser.is_rare(answer):
        return Basis.COMMON_WORDS
    return Basis.WITH_BASE if adviser.vocabulary.config.has_base else Basis.TARGETS


def besides_targets(adviser: Adviser, answer: str, rows: Sequence[Row]) -> set[str]:
    """A word that was tried counts from the start, or the answers left would grow between rows."""
    basis = basis_of(adviser, answer)
    if basis is Basis.OWN_LIST:
        return {answer}
    if basis is Basis.COMMON_WORDS:
        return {answer, *adviser.vocabulary.known}
    return set(tried(adviser, rows))


def tried(adviser: Adviser, rows: Sequence[Row]) -> list[str]:
    """The common words that are no targets, and that were played as the answer."""
    return [
        guess
        for number, (guess, _feedback) in enumerate(rows)
        if number and adviser.vocabulary.is_common(guess) and adviser.is_rare(guess)
        if fits(guess, rows[:number])
    ]


def fits(word: str, rows: Sequence[Row]) -> bool:
    return all(score(guess, word) == feedback for guess, feedback in rows)
