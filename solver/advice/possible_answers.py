"""The answers that a player could have had in mind. Players do not know our list."""

from collections.abc import Sequence
from enum import Enum, auto

from solver.advice.adviser import Adviser
from solver.advice.clues import Row, fits
from solver.engine.vocabulary import KNOWN_RANK

COMMONEST = 3000  # words. Rarer ones, such as CATES, count only beside an answer that is as rare.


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
    if basis is not Basis.COMMON_WORDS:
        return set(tried(adviser, rows))
    vocabulary = adviser.vocabulary
    rarest = max(COMMONEST, vocabulary.known.get(answer, KNOWN_RANK))
    common = [word for word, rank in vocabulary.known.items() if rank <= rarest]
    return {answer, *common, *(word for word in _fitted(rows) if word in vocabulary.ranks)}


def tried(adviser: Adviser, rows: Sequence[Row]) -> list[str]:
    """The common words that are no targets, and that were played as the answer."""
    return [
        word
        for word in _fitted(rows)
        if adviser.vocabulary.is_common(word) and adviser.is_rare(word)
    ]


def _fitted(rows: Sequence[Row]) -> list[str]:
    """The guesses after the opener that fitted every clue."""
    return [
        guess for number, (guess, _) in enumerate(rows) if number and fits(guess, rows[:number])
    ]
