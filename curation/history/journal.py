"""A maintainer's edits, saved together with the history that can undo them."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import date
from typing import Any, NamedTuple, TypeVar

from django.db import transaction
from django.utils.translation import gettext as _

from curation.models import Act, Change, Entry
from game.banks.config import BankConfig
from game.days import clock
from game.models import Bank, CuratedWord, Day, Pin, Status, Word, bulk
from game.models.batch import WordBatch
from radar.models import RadarWord

T = TypeVar("T")
Values = dict[str, Any]
COMMAND_LINE = "command line"  # as an author

MODELS: dict[str, type[CuratedWord]] = {Entry.Kind.WORD: Word, Entry.Kind.RADAR_WORD: RadarWord}


class Refused(Exception):
    """The edit cannot be made; the message says why."""


@contextmanager
def recording(code: str, author: str, act: Act, **details: Any) -> Iterator["Journal"]:
    """All or nothing, in one bank. Read it inside the block, where nobody else can change it."""
    with transaction.atomic():
        if not (banks := Bank.objects.lock([code])):
            raise Refused(_("That word bank has been deleted."))
        change = Change(language=code, author=author, act=act, details=details)
        yield (journal := Journal(banks[0].config, change))
        journal.close()


@contextmanager
def planned(config: BankConfig, plan: Callable[[], T]) -> Iterator[T]:
    """Does long reading with no lock held. Then takes the lock, and yields what still holds."""
    banks = Bank.objects.filter(pk__in=[config.code, config.like])
    for tries_left in 2, 1, 0:
        before, result = set(banks.values_list("revision")), plan()
        with Bank.objects.locked(config):
            if (is_current := before == set(banks.values_list("revision"))) or not tries_left:
                yield result if is_current else plan()
                return


def pin_values(pin: Pin) -> Values | None:
    """As an entry holds it."""
    values = {name: value for name, value in pin._asdict().items() if value}
    return values | {"pinned": bool(pin.word)} if values else None


def pin_in(values: Values | None) -> Pin:
    """Older entries also hold drawn words, which are no part of a pin."""
    fields = {"hint": "", "note": "", **(values or {})}
    word = fields.get("spelling", fields["word"]) if fields.get("pinned") else ""
    return Pin(word, fields["hint"], fields["note"])


class NewEntry(NamedTuple):
    """An `Entry` until it is saved. An import has many, and this takes far less memory."""

    kind: str
    key: str
    before: Values | None
    after: Values | None


class Journal:
    def __init__(self, config: BankConfig, change: Change) -> None:
        self.config, self.change = config, change
        self.entries: list[NewEntry] = []
        self._unsaved: dict[type[CuratedWord], WordBatch] = {}
        self._pins: dict[date, Pin] | None = None  # as they were, once something may change them

    def add(self, model: type[CuratedWord], spelling: str, values: Values) -> CuratedWord:
        """The values that are given become the maintainer's own, the default ones too."""
        own_fields = " ".join(sorted(model.SHIPPED_FIELDS & values.keys()))
        word = model(language=self.config.code, spelling=spelling, own_fields=own_fields, **values)
        word.text = self.config.normalise(spelling)
        self._add_entry(model, word.text, None, word.values_of(model.editable_fields()))
        self._save_later(word)
        return word

    def update(self, word: CuratedWord, values: Values) -> None:
        # These follow from the edit, and its undo puts them back too.
        implied = ["own_fields"]
        if isinstance(word, Word) and "status" in values and word.target_since is None:
            implied.append("target_since")
        before = word.values_of([*values, *implied])
        for name, value in values.items():
            setattr(word, name, value)
        if changed := [
            name for name, value in word.values_of(values).items() if value != before[name]
        ]:
            after = word.values_of(name for name in changed if name not in implied)
            after = values if after == values else after  # one copy, as an import has many
            self._add_entry(
                type(word), word.text, {name: before[name] for name in (*after, *implied)}, after
            )
            self._save_later(word)

    def delete(self, model: type[CuratedWord], words: list[CuratedWord]) -> None:
        self._remember_pins()
        names = [*model.editable_fields(), "spelling"]
        for word in words:
            self._add_entry(model, word.text, word.values_of(names), None)
        deleted = [word.pk for word in words if not getattr(word, "was_target", False)]
        retired = [word.pk for word in words if getattr(word, "was_target", False)]
        with model.changing([self.config.code] if words else [], ["status"]):
            bulk.delete(model, deleted)  # nothing refers to a word that was never a target
            bulk.update(model, {pk: {"retired": True, "status": Status.GUESS} for pk in retired})

    def put(self, day: date, pin: Pin) -> None:
        self._remember_pins()
        Day.objects.put(self.config, day, pin)

    def save_words(self) -> None:
        if any("status" in (entry.after or ()) for entry in self.entries):
            self._remember_pins()
        for batch in self._unsaved.values():
            batch.save()
        self._unsaved.clear()

    def close(self) -> None:
        self.save_words()
        if self._pins is not None:
            now, today = Day.objects.future(self.config).pins(), clock.today(self.config)
            for day in sorted(self._pins.keys() | now.keys()):
                before, after = (pin_values(pins.get(day, Pin())) for pins in (self._pins, now))
                if before != after and day > today:  # midnight may have passed
                    self._add_entry(Day, str(day), before, after)
        if self.entries:
            if all(entry.kind == Entry.Kind.RADAR_WORD for entry in self.entries):
                self.change.details = self.change.details | {"radar": True}
            self.change.summary = str(self.change)[:300]
            self.change.save()
            entries = (Entry(change_id=self.change.pk, **new._asdict()) for new in self.entries)
            bulk.insert(Entry, map(bulk.row_of, entries))

    def _save_later(self, word: CuratedWord) -> None:
        model: Any = word._meta.concrete_model
        if model not in self._unsaved:
            self._unsaved[model] = WordBatch(model, self.config)
        self._unsaved[model].add(word, claim=not self.change.is_undo)

    def _remember_pins(self) -> None:
        if self._pins is None:
            self._pins = Day.objects.future(self.config).pins()

    def _add_entry(self, model: Any, key: str, before: Values | None, after: Values | None) -> None:
        kind = model._meta.concrete_model._meta.model_name
        self.entries.append(NewEntry(kind, key, before, after))
