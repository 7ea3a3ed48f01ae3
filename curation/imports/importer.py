"""Importing a word file: `preview` plans the changes, and `planned_import` makes them."""

from collections import Counter
from collections.abc import Iterable
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from typing import NamedTuple

from django.utils.translation import gettext as _

from curation.admin import stale_forms
from curation.history.journal import Journal, Values, planned
from curation.imports.row_values import gather, is_other_vocabulary
from curation.models import Act, Change
from curation.words import edits, notices, validators
from game.banks.config import BankConfig
from game.messages import Refused
from game.models import DISPLAYABLE, Day, Status, Word
from game.models.words import check_capacity, never_shown_after
from game.numbers import number
from game.wordfiles.rows import WordFile

EXAMPLES = 5  # of each cause of refusal
Cause = tuple[str, int, list[tuple[str, str]]]  # its name, its count of rows, and examples


class Choices(NamedTuple):
    """How to apply a file. By default an empty cell erases nothing."""

    status: str = Status.GUESS.value  # for new words whose row names none
    set_status: bool = False  # known words get that status too
    clear_empty: bool = False  # an empty hint, rank or entry cell clears the stored value
    sets_aside: bool = False  # phrases and words of other lengths are no errors


class Stored(NamedTuple):
    """What a file can change in a word. A whole bank of models would take too much memory."""

    status: str
    hint: str
    rank: int | None
    entry: str


class Item(NamedTuple):
    where: str
    spelling: str
    values: Values  # only those that differ
    stored: Stored | None  # None for a new word

    def differences(self) -> list[tuple[str, object, object]]:
        """Returns each changed field with its old and new value, for display."""
        values = self.values if self.stored else {"status": Status.GUESS.value} | self.values
        return [(name, getattr(self.stored, name, None), new) for name, new in values.items()]

    @property
    def effect(self) -> str:
        replacements = [new for _name, old, new in self.differences() if old]
        if not replacements:
            return "filled"
        return "overwritten" if all(replacements) else "cleared"


@dataclass
class Plan:
    new: list[Item] = field(default_factory=list)
    changed: list[Item] = field(default_factory=list)
    revived: list[Item] = field(default_factory=list)  # hidden or rejected, and would come back
    revives: bool = False  # whether those are among the new and the changed
    unchanged: int = 0
    refused: list[tuple[str, str]] = field(default_factory=list)  # where, and why
    set_aside: list[tuple[str, str]] = field(default_factory=list)
    repeats: int = 0
    kept_status: int = 0  # known words that have another status than the new ones get
    kept_values: int = 0  # known words that keep a hint or rank whose cell is empty
    pins_lost: int = 0
    notices: list[str] = field(default_factory=list)
    change: Change | None = None  # once it is applied

    def __str__(self) -> str:
        sentence = _("{new} new, {changed} changed, {same} unchanged, {refused} refused")
        return sentence.format(
            new=number(len(self.new)),
            changed=number(len(self.changed)),
            same=number(self.unchanged),
            refused=number(len(self.refused)),
        )

    @property
    def digest(self) -> str:
        items = self.new + self.changed + self.revived
        return stale_forms.digest((item.spelling, item.differences()) for item in items)

    def accept_revivals(self) -> None:
        self.new += (item for item in self.revived if not item.stored)
        self.changed += (item for item in self.revived if item.stored)
        self.revives = True

    def by_effect(self) -> dict[str, list[Item]]:
        groups: dict[str, list[Item]] = {"cleared": [], "overwritten": [], "filled": []}
        for item in self.changed:
            groups[item.effect].append(item)
        return groups

    def by_cause(self) -> list[Cause]:
        return _by_cause(self.refused)

    def set_aside_by_cause(self) -> list[Cause]:
        return _by_cause(self.set_aside)


def _by_cause(rows: list[tuple[str, str]]) -> list[Cause]:
    """Returns the causes for which these rows are not used, commonest first."""
    groups: dict[str, list[tuple[str, str]]] = {}
    for where, reason in rows:
        groups.setdefault(getattr(reason, "cause", reason), []).append((where, reason))
    causes = [(cause, len(rows), rows[:EXAMPLES]) for cause, rows in groups.items()]
    return sorted(causes, key=lambda group: -group[1])


def preview(file: WordFile, config: BankConfig, choices: Choices) -> Plan:
    """Returns what importing the file would change. It writes nothing."""
    if not file.rows:
        raise Refused(_("The file holds no words."))
    rows = Word.objects.of(config).order_by().values_list("text", *Stored._fields)
    stored_words = {text: Stored(*values) for text, *values in rows.iterator()}
    gathered = gather(file.rows, config)
    plan = Plan(repeats=gathered.repeats)

    # Each word's status, before the import and after it.
    before = {text: word.status for text, word in stored_words.items()}
    after = dict(before)
    default_status = choices.status
    for text, (_row, values) in gathered.by_text.items():
        if choices.set_status or (text not in stored_words and default_status != Status.GUESS):
            values.setdefault("status", default_status)
        after[text] = values.get("status", before.get(text, default_status))
        if "status" not in values and after[text] != default_status:
            plan.kept_status += 1
    check_capacity(_size(before.values()), _size(after.values()))

    # A hint may hold no word that is never shown, before the import or after it.
    never_shown_in_base = Word.objects.never_shown_in_base(config)
    never_shown = Word.objects.never_shown_texts(config)
    never_shown |= never_shown_after(never_shown, after)
    for text, (row, values) in gathered.by_text.items():
        if word := stored_words.get(text):
            values = {name: value for name, value in values.items() if getattr(word, name) != value}
            if not choices.clear_empty and not all(values.values()):
                values = {name: value for name, value in values.items() if value}
                plan.kept_values += 1
            unsaved = Word(text=text, **word._asdict())
            problem = edits.edit_problem(unsaved, values, config, never_shown)
        else:
            values = {name: value for name, value in values.items() if value}
            hint = values.get("hint", "")
            problem = validators.stored_hint_problem(hint, text, config, never_shown)
        item = Item(row.where, config.spell(row.word), values, word)
        old_status = before.get(text) or never_shown_in_base.get(text, Status.GUESS)
        if problem:
            gathered.problems[id(row)] = problem
            after[text] = old_status
        elif old_status not in DISPLAYABLE and after[text] not in (old_status, Status.REJECTED):
            plan.revived.append(item)
        elif word is None:
            plan.new.append(item)
        elif values:
            plan.changed.append(item)
        else:
            plan.unchanged += 1

    for row in file.rows:
        if reason := gathered.problems.get(id(row)):
            is_set_aside = choices.sets_aside and is_other_vocabulary(row, config)
            (plan.set_aside if is_set_aside else plan.refused).append((row.where, reason))
    plan.pins_lost = _count_lost_pins(config, after)
    return plan


def _count_lost_pins(config: BankConfig, statuses: dict[str, str]) -> int:
    """Returns how many future pins have a word that these statuses hide or reject."""
    pins = Day.objects.future(config).filter(pinned=True)
    texts = pins.values_list("word__text", flat=True)
    return len([text for text in texts if statuses.get(text, Status.GUESS) not in DISPLAYABLE])


def _size(statuses: Iterable[str]) -> tuple[int, int]:
    """Returns the number of words that are not rejected, and the number of targets."""
    counts = Counter(statuses)
    return counts.total() - counts[Status.REJECTED], counts[Status.TARGET]


class PlannedImport(NamedTuple):
    plan: Plan
    journal: Journal

    def write(self) -> Plan:
        self.journal.close()
        self.plan.notices = notices.after(self.journal)
        self.plan.change = self.journal.change if self.journal.entries else None
        return self.plan


def planned_import(
    author: str,
    name: str,
    file: WordFile,
    config: BankConfig,
    choices: Choices,
    *,
    skip_bad: bool = False,
    revive: bool = False,
    shown: str | None = None,
) -> AbstractContextManager[PlannedImport]:
    """Plans the import, then locks the bank for the `with` block, which should call `write`.

    A file with bad rows changes nothing, unless those are skipped. `shown` is the digest of the
    plan that the author agreed to.
    """
    details = {"file": name.encode(errors="replace").decode()}  # a file's name need not be text

    def prepare() -> PlannedImport:
        plan = preview(file, config, choices)
        if shown and shown != plan.digest:
            raise Refused(_("Nothing was imported, because the bank has changed. Look again."))
        if revive:
            plan.accept_revivals()
        change = Change(language=config.code, author=author, act=Act.IMPORTED, details=details)
        journal = Journal(config, change)
        if skip_bad or not plan.refused:
            _add_to_journal(plan, journal)
        return PlannedImport(plan, journal)

    return planned(config, prepare)


def _add_to_journal(plan: Plan, journal: Journal) -> None:
    """Gives the journal the plan's changes, for it to write later."""
    for item in plan.new:
        journal.add(Word, item.spelling, item.values)
    changes = {journal.config.normalise(item.spelling): item.values for item in plan.changed}
    if changes:
        for word in Word.objects.of(journal.config).defer("replays").iterator():
            if word.text in changes:
                journal.update(word, changes.pop(word.text))
