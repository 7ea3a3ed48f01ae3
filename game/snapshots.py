"""An immutable snapshot of each word bank, so that play needs no query."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from datetime import date
from functools import wraps
from typing import Any, TypeVar

from game import catalogue
from game.languages import Language
from game.models import DISPLAYABLE, Bank, Day, Status, Word
from game.rules import unfit_word_in

T = TypeVar("T")
UNRANKED_DIFFICULTY = 3.0


@dataclass(frozen=True, slots=True)
class Answer:
    """A word that is or once was a target, or a day's own form of one."""

    id: int
    word_id: int  # of its row, which differs for a day with a hint or a note
    text: str
    spelling: str
    hint: str
    difficulty: float
    par: float | None
    replays: dict[str, list[str]]
    is_guest: bool
    note: str = ""

    @property
    def rating(self) -> float:
        return self.par or self.difficulty


@dataclass(frozen=True, eq=False)
class Snapshot:
    language: Language
    revision: object  # its bank's, with that of the bank that it is like
    accepted: frozenset[str]
    displayable: dict[str, int | None]  # with each word's usage rank
    unfit: frozenset[str]  # hidden or rejected
    answers: dict[int, Answer]
    targets: tuple[Answer, ...]
    days: dict[date, int]  # the future ones too, which no reply may tell
    openers: dict[str, int]  # the best, with their total guesses over all the targets
    parts: dict[object, Any] = field(default_factory=dict)  # see `derived`

    def is_withdrawn(self, word_id: int) -> bool:
        """Whether a former target is now hidden or rejected, and so closed to new play."""
        return word_id in self.answers and self.answers[word_id].text in self.unfit


_snapshots: dict[str, Snapshot] = {}
_catalogue: catalogue.Catalogue | None = None  # only a server holds one
_builders: list[Callable[[Snapshot], object]] = []


def current(language: Language) -> Snapshot:
    """A server keeps it fresh in the background. Any other process checks it each time."""
    snapshot = _snapshots.get(language.code)
    if snapshot is None or _catalogue is None:
        snapshot = _snapshots[language.code] = _latest(language)
    return snapshot


def site() -> catalogue.Catalogue:
    """As fresh as the snapshots."""
    return _catalogue or catalogue.load()


def keep_fresh() -> None:
    """Whoever calls this goes on doing so, and from then on no player waits for the database."""
    global _catalogue
    latest = catalogue.load()
    for language in latest.open.values():
        snapshot = _latest(language)
        for build in _builders:
            build(snapshot)
        _snapshots[language.code] = snapshot
    _catalogue = latest
    for code in _snapshots.keys() - latest.open.keys():
        del _snapshots[code]


def derived(build: Callable[[Snapshot], T]) -> Callable[[Snapshot], T]:
    """For what another app keeps with a snapshot. A server builds it before players see either."""

    @wraps(build)
    def get(snapshot: Snapshot) -> Any:
        if build not in snapshot.parts:
            snapshot.parts[build] = build(snapshot)
        return snapshot.parts[build]

    _builders.append(get)
    return get


def _latest(language: Language) -> Snapshot:
    # Read before the words: an edit in between then causes a second load, not a missed one.
    revision = Bank.objects.of(language).values_list("revision", "like__revision").first()
    snapshot = _snapshots.get(language.code)
    return snapshot if snapshot and snapshot.revision == revision else _load(language, revision)


def _load(language: Language, revision: object) -> Snapshot:
    language = Bank.objects.languages().get(language.code, language)  # as of this revision
    rows = Word.objects.in_play(language).items()
    accepted = frozenset(text for text, (status, _) in rows if status != Status.REJECTED)
    displayable = {text: rank for text, (status, rank) in rows if status in DISPLAYABLE}
    unfit = frozenset(text for text, _ in rows if text not in displayable)
    dated = list(Day.objects.of(language).values_list("date", "word_id", "own_id", "hint", "note"))
    days = {day: own_id or word_id for day, word_id, own_id, *_ in dated}
    openers = dict(Bank.objects.of(language).values_list("openers", flat=True).first() or ())
    once_targets = Word.with_retired.of(language).filter(was_target=True)
    namesakes = Word.objects.named(language, once_targets.filter(guest=True).values("text"))

    def shown(text: str) -> str:
        return "" if unfit_word_in(text, language, unfit) else text

    answers, targets = {}, []
    for word in once_targets.iterator():
        if not language.is_word(word.text):
            continue  # it was retired, and then a letter of it left the keyboard
        answers[word.id] = Answer(
            id=word.id,
            word_id=word.id,
            is_guest=word.guest,
            text=word.text,
            spelling=word.spelling,
            hint=shown((namesakes.get(word.text, word) if word.guest else word).hint),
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
    for _day, word_id, own_id, hint, note in dated:
        if own_id and (usual := answers.get(word_id)):
            hint = shown(hint) or usual.hint
            answers[own_id] = replace(usual, id=own_id, hint=hint, note=shown(note))
    return Snapshot(
        language, revision, accepted, displayable, unfit, answers, tuple(targets), days, openers
    )
