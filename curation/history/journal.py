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
from game.messages import Refused
from game.models import Bank, CuratedWord, Day, Pin, Status, Word, bulk
from game.models.word_batch import WordBatch
from radar.models import RadarWord

T = TypeVar("T")
Values = dict[str, Any]
COMMAND_LINE = "command line"  # as an author

MODELS: dict[str, type[CuratedWord]] = {Entry.Kind.WORD: Word, Entry.Kind.RADAR_WORD: RadarWord}


@contextmanager
def recording(code: str, author: str, act: Act, **details: Any) -> Iterator["Journal"]:
    """Yields a journal for one bank, and saves its edits as one change when the block ends.

    The bank is locked inside the block, so read the words to edit there.
    """
    with transaction.atomic():
        banks = Bank.objects.lock([code])
        if not banks:
            raise Refused(_("That word bank has been deleted."))
        change = Change(language=code, author=author, act=act, details=details)
        journal = Journal(banks[0].config, change)
        yield journal
        journal.close()


@contextmanager
def planned(config: BankConfig, plan: Callable[[], T]) -> Iterator[T]:
    """Calls the slow `plan` with no lock held, then locks the bank and yields the result.

    If the bank changed meanwhile, it plans again. After three tries it plans under the lock.
    """
    banks = Bank.objects.filter(pk__in=[config.code, config.like])
    for tries_left in 2, 1, 0:
        revisions = set(banks.values_list("revision"))
        result = plan()
        with Bank.objects.locked(config):
            if revisions == set(banks.values_list("revision")):
                yield result
                return
            if not tries_left:
                yield plan()


def pin_values(pin: Pin) -> Values | None:
    """Returns a pin as a history entry stores it, or None for an empty pin."""
    values = {name: value for name, value in pin._asdict().items() if value}
    return values | {"pinned": bool(pin.word)} if values else None


def pin_in(values: Values | None) -> Pin:
    """Returns the pin in a history entry. A drawn word, which older entries hold, is ignored."""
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
    """Collects the edits of one change, and saves them with their history entries."""

    def __init__(self, config: BankConfig, change: Change) -> None:
        self.config = config
        self.change = change
        self.entries: list[NewEntry] = []
        self._unsaved: dict[type[CuratedWord], WordBatch] = {}
        self._pins: dict[date, Pin] | None = None  # read before an edit that may change them

    def add(self, model: type[CuratedWord], spelling: str, values: Values) -> CuratedWord:
        """Adds a word. Each given value, even a default, counts as the maintainer's own."""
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
        changed = [name for name, value in word.values_of(values).items() if value != before[name]]
        if not changed:
            return
        after = word.values_of(name for name in changed if name not in implied)
        if after == values:
            after = values  # sharing one dict saves memory in a large import
        old_values = {name: before[name] for name in [*after, *implied]}
        self._add_entry(type(word), word.text, old_values, after)
        self._save_later(word)

    def delete(self, model: type[CuratedWord], texts: set[str]) -> None:
        self._remember_pins()
        if not texts:
            return
        names = [*model.editable_fields(), "spelling"]
        former_targets = Word.objects.of(self.config).filter(was_target=True)
        kept = set(former_targets.values_list("pk", flat=True)) if model is Word else set()
        rows = model.objects.of(self.config).values_list("pk", "text", *names)
        deleted: list[int] = []
        retired: list[int] = []
        for pk, text, *values in rows.iterator():
            if text in texts:
                self._add_entry(model, text, dict(zip(names, values, strict=True)), None)
                (retired if pk in kept else deleted).append(pk)
        with model.changing([self.config.code], ["status"]):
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
        """Saves the words, and then the change with its entries, if it has any."""
        self.save_words()
        self._add_pin_entries()
        if self.entries:
            self._save_change()

    def _add_pin_entries(self) -> None:
        if self._pins is None:
            return
        pins_now = Day.objects.future(self.config).pins()
        today = clock.today(self.config)
        for day in sorted(self._pins.keys() | pins_now.keys()):
            before = pin_values(self._pins.get(day, Pin()))
            after = pin_values(pins_now.get(day, Pin()))
            if before != after and day > today:  # midnight may have passed
                self._add_entry(Day, str(day), before, after)

    def _save_change(self) -> None:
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
