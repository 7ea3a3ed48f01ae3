"""An immutable snapshot of each word bank, so that a guess needs no query."""

import logging
import threading
import time
from dataclasses import dataclass

from django.db import Error

from game.languages import Language
from game.models import DISPLAYABLE, Bank, Status, Word
from game.rules import unfit_word_in

CHECK_EVERY = 1.0  # seconds
UNRANKED_DIFFICULTY = 3.0

logger = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Answer:
    """A word that is, or once was, a target."""

    id: int
    text: str
    spelling: str
    hint: str
    difficulty: float
    par: float | None
    replays: dict[str, list[str]]

    @property
    def rating(self) -> float:
        return self.par or self.difficulty


@dataclass(frozen=True, eq=False)
class Snapshot:
    language: Language
    revision: int
    accepted: frozenset[str]
    displayable: dict[str, int | None]  # with each word's usage rank
    unfit: frozenset[str]  # hidden or rejected
    answers: dict[int, Answer]
    targets: tuple[Answer, ...]

    def is_withdrawn(self, word_id: int) -> bool:
        """Whether a former target is now hidden or rejected, and so closed to new play."""
        return word_id in self.answers and self.answers[word_id].text in self.unfit


_snapshots: dict[Language, Snapshot] = {}
_checked: dict[Language, float] = {}
_loading = threading.Lock()


def current(language: Language) -> Snapshot:
    snapshot = _snapshots.get(language)
    if snapshot and time.monotonic() - _checked[language] < CHECK_EVERY:
        return snapshot
    # While one thread reloads, the others go on with the snapshot that they have.
    if _loading.acquire(blocking=snapshot is None):
        try:
            _refresh(language)
        except Error:
            if snapshot is None:
                raise
            logger.exception("The database is unreachable, so play goes on from memory")
        finally:
            _loading.release()
    return _snapshots[language]


def _refresh(language: Language) -> None:
    _checked[language] = time.monotonic()
    # Read before the words: an edit in between then causes a second load, not a missed one.
    revision = Bank.objects.of(language).values_list("revision", flat=True).first() or 0
    if language not in _snapshots or _snapshots[language].revision != revision:
        _snapshots[language] = _load(language, revision)


def _load(language: Language, revision: int) -> Snapshot:
    words = Word.objects.of(language)
    rows = list(words.order_by().values_list("text", "status", "rank"))
    accepted = frozenset(text for text, status, _ in rows if status != Status.REJECTED)
    displayable = {text: rank for text, status, rank in rows if status in DISPLAYABLE}
    unfit = frozenset(text for text, _, _ in rows if text not in displayable)
    answers, targets = {}, []
    for word in words.filter(was_target=True):
        answers[word.id] = Answer(
            id=word.id,
            text=word.text,
            spelling=word.spelling,
            hint="" if unfit_word_in(word.hint, language, unfit) else word.hint,
            difficulty=word.difficulty or UNRANKED_DIFFICULTY,
            par=word.par,
            replays={
                solver: guesses
                for solver, guesses in (word.replays or {}).items()
                if all(guess in displayable for guess in guesses[:-1])
            },
        )
        if word.status == Status.TARGET:
            targets.append(answers[word.id])
    return Snapshot(language, revision, accepted, displayable, unfit, answers, tuple(targets))
