"""An immutable snapshot of each word bank, so that play needs no query."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from functools import wraps
from typing import Any, TypeVar

from game.banks import languages
from game.banks.catalogue import Catalogue, load_catalogue
from game.banks.config import BankConfig
from game.banks.languages import Base
from game.models import DISPLAYABLE, Bank, Day, Status, Word
from game.rules import never_shown_word_in

T = TypeVar("T")
UNRANKED_DIFFICULTY = 3.0
_ANSWER_FIELDS = (
    "id",
    "text",
    "spelling",
    "status",
    "guest",
    "hint",
    "entry",
    "difficulty",
    "par",
    "replays",
)


@dataclass(frozen=True, slots=True)
class Answer:
    """A word that is or once was a target, or a copy of one with a day's hint and note."""

    id: int
    word_id: int  # of its row, which differs for a day with a hint or a note
    text: str
    spelling: str
    hint: str
    entry: str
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
    config: BankConfig
    revision: object  # of its bank and of the base bank
    base: Base  # shared with other banks, and not copied
    ranks: dict[str, int | None]  # its own displayable words, with their usage ranks
    spellings: dict[str, str]  # of those, where it differs from the text
    never_shown: Mapping[str, str]  # the status of each hidden or rejected word, the base's too
    answers: dict[int, Answer] = field(default_factory=dict)
    targets: list[Answer] = field(default_factory=list)
    days: dict[date, int] = field(default_factory=dict)  # the future too, which no reply may tell
    openers: dict[str, int] = field(default_factory=dict)  # the best, with their total guesses
    parts: dict[object, Any] = field(default_factory=dict)  # see `derived`

    def accepts(self, text: str) -> bool:
        if text in self.never_shown:
            return self.never_shown[text] == Status.HIDDEN
        is_any = self.config.accepts_any and self.config.is_word(text)
        return self.shows(text) or text in self.base.further_guesses or is_any

    def shows(self, text: str) -> bool:
        return text in self.ranks or (text in self.base.ranks and text not in self.never_shown)

    def spelling(self, text: str) -> str:
        """A word as it is written, such as "árbol" for "arbol"."""
        spellings = self.spellings if text in self.ranks else self.base.spellings
        return spellings.get(text, text)

    def displayable(self) -> dict[str, int | None]:
        """The words that may be shown, with their usage ranks. The base's are copied."""
        if not self.base.ranks:
            return self.ranks
        ranks = {
            text: rank for text, rank in self.base.ranks.items() if text not in self.never_shown
        }
        return ranks | {text: rank or ranks.get(text) for text, rank in self.ranks.items()}

    def possible_answers(self) -> set[str]:
        """Its targets and its base's, since a pupil has not memorised the lesson's words."""
        return {target.text for target in self.targets} | (
            self.base.targets - self.never_shown.keys()
        )

    def is_withdrawn(self, word_id: int) -> bool:
        """Whether a former target is now hidden or rejected, and so closed to new play."""
        return word_id in self.answers and self.answers[word_id].text in self.never_shown


_snapshots: dict[str, Snapshot] = {}
_catalogue: Catalogue | None = None  # only a server holds one
_builders: list[Callable[[Snapshot], object]] = []


def current(config: BankConfig) -> Snapshot:
    """The bank's snapshot. A server refreshes it in the background; other processes do so here."""
    if _catalogue:
        snapshot = _snapshots.get(config.code)
        if snapshot:
            return snapshot
    return _latest(config, load_catalogue())


def catalogue() -> Catalogue:
    """The server's catalogue, which is refreshed with the snapshots, or else a newly read one."""
    return _catalogue or load_catalogue()


def refresh() -> None:
    """Reloads what has changed. Call it regularly: after the first call, requests rely on it."""
    global _catalogue
    latest = load_catalogue(_catalogue)
    for config in latest.open.values():
        _latest(config, latest)
    _catalogue = latest
    base_codes = {config.like for config in latest.open.values()}
    for code in _snapshots.keys() - latest.open.keys() - base_codes:
        del _snapshots[code]


def derived(build: Callable[[Snapshot], T]) -> Callable[[Snapshot], T]:
    """A decorator that computes a value once for each snapshot, when it is first needed."""

    @wraps(build)
    def get(snapshot: Snapshot) -> Any:
        if build not in snapshot.parts:
            snapshot.parts[build] = build(snapshot)
        return snapshot.parts[build]

    return get


def loaded(build: Callable[[Snapshot], T]) -> Callable[[Snapshot], T]:
    """Like `derived`, for a value that needs the database. It is computed as a snapshot loads."""
    get = derived(build)
    _builders.append(get)
    return get


def _latest(config: BankConfig, catalogue: Catalogue) -> Snapshot:
    # The revision was read before the words: an edit in between causes a second load, not a miss.
    config = catalogue.configs.get(config.code, config)
    snapshot = _snapshots.get(config.code)
    if not snapshot or snapshot.revision != catalogue.revision_of(config):
        if config.like:
            base = _as_base(_latest(catalogue.configs[config.like], catalogue))
        else:
            base = languages.base_of(config)
        snapshot = _load_words(config, catalogue.revision_of(config), base)
        _load_openers(snapshot)
        _load_answers(snapshot)
        for build in _builders:
            build(snapshot)
        _snapshots[config.code] = snapshot
    return snapshot


@derived
def _as_base(snapshot: Snapshot) -> Base:
    """A bank's words, for the banks that are like it."""
    ranks = snapshot.displayable()
    spellings = {text: snapshot.spelling(text) for text in ranks if snapshot.spelling(text) != text}
    targets = frozenset(snapshot.possible_answers())
    return Base(ranks, spellings, snapshot.never_shown, snapshot.base.further_guesses, targets)


def _load_words(config: BankConfig, revision: object, base: Base) -> Snapshot:
    ranks, spellings, own_never_shown = {}, {}, {}
    rows = Word.objects.of(config).order_by().values_list("text", "spelling", "status", "rank")
    for text, spelling, status, rank in rows.iterator():
        if status not in DISPLAYABLE:
            own_never_shown[text] = status
            continue
        ranks[text] = rank
        if spelling != text:
            spellings[text] = spelling
    never_shown = base.never_shown  # shared, unless this bank's own words change it
    if own_never_shown or not never_shown.keys().isdisjoint(ranks):
        inherited = {text: status for text, status in never_shown.items() if text not in ranks}
        never_shown = inherited | own_never_shown
    return Snapshot(config, revision, base, ranks, spellings, never_shown)


def _load_openers(snapshot: Snapshot) -> None:
    openers = Bank.objects.of(snapshot.config).values_list("openers", flat=True).first()
    if openers:
        snapshot.openers.update(openers)


def _load_answers(snapshot: Snapshot) -> None:
    """Fills in the snapshot's days, answers and targets."""
    config = snapshot.config
    never_shown = snapshot.never_shown
    answers = snapshot.answers
    day_rows = list(Day.objects.of(config).values_list("date", "word_id", "own_id", "hint", "note"))
    snapshot.days.update({day: own_id or word_id for day, word_id, own_id, *_ in day_rows})
    ever_targets = Word.with_retired.of(config).filter(was_target=True)
    listed_words = Word.objects.by_text(config, ever_targets.filter(guest=True).values("text"))

    def unless_withheld(text: str) -> str:
        return "" if never_shown_word_in(text, config, never_shown) else text

    # As plain rows: players share the processor with this, and models take three times as long.
    for word in ever_targets.values_list(*_ANSWER_FIELDS, named=True).iterator():
        if not config.is_word(word.text):
            continue  # it was retired, and then a letter of it left the keyboard
        # A guest takes its hint and entry from the listed word that has the same letters.
        listed = listed_words.get(word.text, word) if word.guest else word
        answers[word.id] = Answer(
            id=word.id,
            word_id=word.id,
            is_guest=word.guest,
            text=word.text,
            spelling=word.spelling,
            hint=unless_withheld(listed.hint),
            entry=unless_withheld(listed.entry),
            difficulty=word.difficulty or UNRANKED_DIFFICULTY,
            par=word.par,
            replays={
                solver: guesses
                for solver, guesses in (word.replays or {}).items()
                if all(map(snapshot.shows, guesses[:-1]))
            },
        )
        if word.status == Status.TARGET:
            snapshot.targets.append(answers[word.id])
    for _day, word_id, own_id, hint, note in day_rows:
        if own_id and word_id in answers:
            word_answer = answers[word_id]
            hint = unless_withheld(hint) or word_answer.hint
            answers[own_id] = replace(word_answer, id=own_id, hint=hint, note=unless_withheld(note))
