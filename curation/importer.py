"""Works out what a word file would change, and applies it: all, or nothing."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from curation import edits, validators
from curation.journal import Refused, Values, recording
from game.languages import Language
from game.models import DISPLAYABLE, Status, Word
from game.models.words import check_room
from game.wordfiles.rows import STATUSES, Row, WordFile

# As spreadsheets show whole numbers: 1234, 1234.0, 1,234, 1.234 or 1 234.
_RANK = re.compile(
    r"([1-9]\d{0,8})(?:[.,]00?)?|([1-9]\d{0,2}(?:[,.'’\s]\d{3}){1,2})(?:[.,]00?)?", re.A
)


class Item(NamedTuple):
    where: str
    spelling: str
    values: Values  # only those that differ
    word: Word | None = None  # as it is now

    def differences(self) -> list[tuple[str, object, object]]:
        """Each field with its old and new value, for display."""
        values = self.values if self.word else {"status": Status.GUESS.value} | self.values
        return [(name, getattr(self.word, name, None), new) for name, new in values.items()]


@dataclass
class Plan:
    new: list[Item] = field(default_factory=list)
    changed: list[Item] = field(default_factory=list)
    unchanged: int = 0
    refused: list[tuple[str, str]] = field(default_factory=list)  # where, and why

    def __str__(self) -> str:
        return (
            f"{len(self.new):,} new, {len(self.changed):,} changed, "
            f"{self.unchanged:,} unchanged, {len(self.refused):,} refused"
        )


def preview(file: WordFile, language: Language, default_status: str) -> Plan:
    if not file.rows:
        raise Refused("The file holds no words.")
    bank = {word.text: word for word in Word.objects.of(language).order_by()}
    unfit = _unfit_afterwards(file.rows, language, bank, default_status)
    plan = Plan()
    seen: dict[str, Row] = {}
    for row in file.rows:
        text = language.normalise(row.word)
        try:
            values = _values(row, language, seen.setdefault(text, row))
            if word := bank.get(text):
                values = {name: v for name, v in values.items() if getattr(word, name) != v}
                if not values:
                    plan.unchanged += 1
                    continue
                problem = edits.edit_problem(word, values, language, unfit)
            else:
                values = {name: value for name, value in values.items() if value}
                if default_status != Status.GUESS:
                    values.setdefault("status", default_status)
                problem = validators.hint_problem(values.get("hint", ""), text, language, unfit)
            if problem:
                raise Refused(problem)
        except Refused as refusal:
            plan.refused.append((row.where, str(refusal)))
            continue
        item = Item(row.where, language.spell(row.word), values, word)
        (plan.changed if word else plan.new).append(item)
    _check_room(plan, bank)
    return plan


def _check_room(plan: Plan, bank: dict[str, Word]) -> None:
    def size(statuses: Iterable[str]) -> tuple[int, int]:
        counts = Counter(statuses)
        return counts.total() - counts[Status.REJECTED], counts[Status.TARGET]

    now = {word.spelling: word.status for word in bank.values()}
    new = {item.spelling: item.values.get("status", Status.GUESS) for item in plan.new}
    new |= {i.word.spelling: i.values.get("status", i.word.status) for i in plan.changed if i.word}
    check_room(size(now.values()), size((now | new).values()))


def apply(
    author: str,
    name: str,
    file: WordFile,
    language: Language,
    default_status: str,
    *,
    skip_bad: bool,
) -> Plan:
    """A file with bad rows changes nothing, unless those are skipped."""
    with recording(language, author, f"Imported {name}") as journal:
        plan = preview(file, language, default_status)
        for item in plan.new + plan.changed if skip_bad or not plan.refused else ():
            if item.word:
                journal.update(item.word, item.values)
            else:
                journal.add(Word, item.spelling, item.values)
    return plan


def _values(row: Row, language: Language, first: Row) -> Values:
    """What the row says. `first` is the file's first row for the same word."""
    if problem := row.problem or validators.word_problem(row.word, language):
        raise Refused(problem)
    if first is not row:
        spellings = language.spell(row.word), language.spell(first.word)
        raise Refused(validators.repeat_problem(*spellings, f"at {first.where.lower()}"))
    values: Values = {}
    if row.status:
        if row.status.lower() not in STATUSES:
            raise Refused(f"The status {row.status[:30]!r} is none of {', '.join(STATUSES)}.")
        values["status"] = row.status.lower()
    if row.hint is not None:
        values["hint"] = validators.tidy_hint(row.hint)
    if row.rank:
        if not (match := _RANK.fullmatch(" ".join(row.rank.split()))):
            raise Refused(f"The rank {row.rank[:30]!r} is not a whole number from 1 up.")
        values["rank"] = int(match[1] or re.sub(r"\D", "", match[2]))
    elif row.rank is not None:
        values["rank"] = None
    return values


def _unfit_afterwards(
    rows: list[Row], language: Language, bank: dict[str, Word], default_status: str
) -> set[str]:
    """Hints are checked against the bank as the file would leave it."""
    statuses = {text: word.status for text, word in bank.items()}
    for row in rows:
        text = language.normalise(row.word)
        if row.status and row.status.lower() in STATUSES:
            statuses[text] = row.status.lower()
        else:
            statuses.setdefault(text, default_status)
    return {text for text, status in statuses.items() if status not in DISPLAYABLE}
