"""An immutable snapshot of each word bank, so that a guess needs no query."""

import logging
import threading
import time
from dataclasses import dataclass

from django.db import Error

from game.languages import Language
from game.models import Bank, Word
from game.rules import words_in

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


def forget() -> None:
    """Makes the next request load afresh."""
    _snapshots.clear()


def _refresh(language: Language) -> None:
    _checked[language] = time.monotonic()
    # Read before the words: an edit in between then causes a second load, not a missed one.
    revisions = Bank.objects.filter(language=language.code).values_list("revision", flat=True)
    revision = revisions.first() or 0
    if language not in _snapshots or _snapshots[language].revision != revision:
        _snapshots[language] = _load(language, revision)


def _load(language: Language, revision: int) -> Snapshot:
    words = Word.objects.filter(language=language.code).order_by()
    accepted, targets, unfit = set(), set(), set()
    displayable = {}
    for text, status, rank in words.values_list("text", "status", "rank"):
        if status != "rejected":
            accepted.add(text)
        if status == "target":
            targets.add(text)
        if status in ("target", "guess"):
            displayable[text] = rank
        else:
            unfit.add(text)

    answers = {}
    fields = "id", "text", "spelling", "hint", "difficulty", "par", "replays"
    rows = words.filter(was_target=True).order_by("text").values_list(*fields)
    for id, text, spelling, hint, difficulty, par, replays in rows:
        answers[id] = Answer(
            id=id,
            text=text,
            spelling=spelling,
            hint=hint if unfit.isdisjoint(words_in(hint, language)) else "",
            difficulty=difficulty or UNRANKED_DIFFICULTY,
            par=par,
            replays={
                solver: guesses
                for solver, guesses in (replays or {}).items()
                if all(guess in displayable for guess in guesses[:-1])
            },
        )
    playable = tuple(answer for answer in answers.values() if answer.text in targets)
    return Snapshot(
        language, revision, frozenset(accepted), displayable, frozenset(unfit), answers, playable
    )
