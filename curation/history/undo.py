"""Undo is compare-and-set: a field that still holds what the change wrote gets its old value back.

Any other field stays as it is, and is listed. `Plan` works out the steps, which the preview shows
and `undo` carries out.
"""

from datetime import date
from functools import cache
from itertools import islice
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from curation.admin import stale_forms
from curation.history.journal import MODELS, Journal, Values, pin_in, pin_values, planned, recording
from curation.models import Act, Change, Entry, day_name
from curation.templatetags.curation_tags import label
from game.banks.config import BankConfig
from game.days import clock
from game.messages import Refused
from game.models import Bank, CuratedWord, Day, Pin, Status, Word
from game.models.words import never_shown_after

BATCH = 2000  # words that are read at once, since an import can add a whole bank


class Step(NamedTuple):
    kind: str
    key: str
    values: Values | None  # the values to restore, or None to remove the word
    word: CuratedWord | None = None  # as it is now, if it stays
    status: str = ""  # of a word that is to be removed


def undo(change: Change, author: str, shown: str | None = None) -> "Plan":
    """Undoes the change. `shown` is the digest of the plan that the author agreed to."""
    config = Bank.objects.configs().get(change.language)
    if not config:
        raise Refused(_("That word bank has been deleted."))
    with (
        planned(config, lambda: Plan(change, config)) as plan,
        recording(config.code, author, Act.UNDID) as journal,
    ):
        change.refresh_from_db()
        if change.undone:
            raise Refused(_("That change has already been undone."))
        if not plan.size:
            raise Refused(_("None of that change can go back."))
        if shown and shown != plan.digest:
            raise Refused(_("Something has changed since the preview. Look again."))
        journal.change.undoes = change
        journal.change.is_undo = True
        journal.change.details = {"in_part": bool(plan.unchanged)}
        _restore_words(plan, journal)
        _restore_pins(plan, journal)
        _mark_undone(journal.change)
        # Fields that are no longer the maintainer's follow the shipped files at the next start.
        Bank.objects.of(journal.config).update(shipped="")
    return plan


def _restore_words(plan: "Plan", journal: Journal) -> None:
    for kind, model in MODELS.items():
        steps = [step for step in plan.steps if step.kind == kind]
        journal.delete(model, {step.key for step in steps if not step.values})
        for step in steps:
            if step.word and step.values:
                journal.update(step.word, step.values)
            elif step.values:
                values = dict(step.values)
                journal.add(model, values.pop("spelling"), values)
    journal.save_words()


def _restore_pins(plan: "Plan", journal: Journal) -> None:
    pins_now = Day.objects.future(journal.config).pins()
    for day, pin in plan.pins.items():
        if pin != pins_now.get(day, Pin()):
            journal.put(day, pin)


def compare(before: Values, after: Values, now: Values) -> tuple[Values, list[str]]:
    """Returns the old values to restore, and the fields that have changed again since."""
    differing = [name for name in after if before[name] not in (after[name], now[name])]
    restored = {name: before[name] for name in differing if now[name] == after[name]}
    return restored, [name for name in differing if name not in restored]


class Plan:
    """What undoing a change would restore, and what it would leave unchanged."""

    def __init__(self, change: Change, config: BankConfig) -> None:
        self.config = config
        self.steps: list[Step] = []
        self.unchanged: list[tuple[str, str]] = []  # a word or day, and why it stays
        for kind, model in MODELS.items():
            entries = change.entries.filter(kind=kind).iterator()
            deferred = ["replays"] if model is Word else []  # most of a target's row
            while batch := list(islice(entries, BATCH)):
                touched = model.objects.of(config).filter(text__in=[entry.key for entry in batch])
                words = {word.text: word for word in touched.defer(*deferred)}
                for entry in batch:
                    self._plan_word(entry, model, words.get(entry.key))

        never_shown_now = Word.objects.never_shown_texts(config)
        self.never_shown = never_shown_after(never_shown_now, self._new_statuses())
        newly_never_shown = self.never_shown - never_shown_now
        self.pins_now = Day.objects.future(config).pins()
        self.pins = {  # all of them, as the undo leaves them
            day: Pin(note=pin.note) if config.normalise(pin.word) in newly_never_shown else pin
            for day, pin in self.pins_now.items()
        }
        for entry in change.entries.filter(kind=Entry.Kind.DAY):
            self._plan_pin(date.fromisoformat(entry.key), pin_in(entry.before), pin_in(entry.after))
        if self.unchanged and original(change).act == Act.MOVED:
            self.pins = dict(self.pins_now)  # half a move would lose the pin, or double it

    def _plan_word(self, entry: Entry, model: type[CuratedWord], word: CuratedWord | None) -> None:
        before, after = _typed(model, entry.before), _typed(model, entry.after)
        if word is None and not after:  # the change removed it
            if self._has_letters(before["spelling"], entry.key, model):
                self.steps.append(Step(entry.kind, entry.key, before))
        elif word is None and before:
            self.unchanged.append((entry.key, _("It is no longer in the list.")))
        elif word and not (before and after):  # the change added it, or removed it and it is back
            recorded = after or before
            if any(
                getattr(word, name) != recorded[name] for name in recorded.keys() - {"reviewed"}
            ):
                self.unchanged.append((str(word), _("It has changed since.")))
            elif after:
                self.steps.append(Step(entry.kind, entry.key, None, **word.values_of(["status"])))
        elif word:
            restored, changed_again = compare(before, after, word.values_of(after))
            if restored:
                restored["own_fields"] = _own_fields(word, before, restored)
                if "status" in restored and "target_since" in before:
                    restored["target_since"] = before["target_since"]
                self.steps.append(Step(entry.kind, entry.key, restored, word))
            self._list_changed_fields(str(word), changed_again, is_part=bool(restored))

    def _plan_pin(self, day: date, before: Pin, after: Pin) -> None:
        if before == after:
            return
        if day <= clock.today(self.config):
            self.unchanged.append((day_name(day), _("That day has come, so it is locked.")))
            return
        now = self.pins_now.get(day, Pin())
        normalise = self.config.normalise
        if normalise(after.word) == normalise(now.word):  # older entries lack the spelling
            after = after._replace(word=now.word)
        restored, changed_again = compare(_pin_fields(before), _pin_fields(after), _pin_fields(now))
        self._list_changed_fields(day_name(day), changed_again, is_part=bool(restored))
        pin = self.pins.get(day, now)._replace(note=restored.get("note", now.note))
        if "word" in restored and normalise(before.word) in self.never_shown:
            self.unchanged.append((day_name(day), _("Its earlier word is hidden or rejected.")))
        elif "word" in restored and (
            not before.word or self._has_letters(before.word, day_name(day))
        ):
            pin = pin._replace(word=before.word, hint=before.hint)
        self.pins[day] = pin

    def _list_changed_fields(self, name: str, fields: list[str], *, is_part: bool) -> None:
        if is_part:
            name += f": {', '.join(str(label(field)) for field in fields)}"
        if fields:
            self.unchanged.append((name, _("It has changed since.")))

    def _has_letters(self, spelling: str, name: str, model: type[CuratedWord] = Word) -> bool:
        """Returns whether the word fits the keyboard. If not, lists `name` as unchanged."""
        text = self.config.normalise(spelling)
        fits = self.config.is_word(text, model.LENGTHS)
        if not fits:
            sentence = _("The keyboard has changed, and “{word}” no longer fits it.")
            self.unchanged.append((name, sentence.format(word=text)))
        return fits

    def _new_statuses(self) -> dict[str, str]:
        """Returns the statuses that the undo sets, by text. A removed word goes by the base."""
        in_base = Word.objects.never_shown_in_base(self.config)
        return {
            step.key: step.values["status"] if step.values else in_base.get(step.key, Status.GUESS)
            for step in self.steps
            if step.kind == Entry.Kind.WORD and (not step.values or "status" in step.values)
        }

    @property
    def takes_every_target(self) -> bool:
        targets = Word.objects.of(self.config).targets().values_list("text", flat=True)
        after = dict.fromkeys(targets, Status.TARGET) | self._new_statuses()
        return bool(targets) and Status.TARGET not in after.values()

    @property
    def moved_pins(self) -> list[tuple[date, Pin, Pin]]:
        days = [(day, self.pins_now.get(day, Pin()), pin) for day, pin in self.pins.items()]
        return sorted((day, now, pin) for day, now, pin in days if now != pin)

    @property
    def size(self) -> int:
        return len(self.steps) + len(self.moved_pins)

    @property
    def digest(self) -> str:
        steps = [(step.kind, step.key, step.values) for step in self.steps]
        return stale_forms.digest([*steps, *self.moved_pins])

    def as_entries(self, limit: int) -> list[Entry]:
        """Returns the first steps as unsaved history entries, for display."""
        entries = [
            Entry(kind=Entry.Kind.DAY, key=str(day), before=pin_values(now), after=pin_values(pin))
            for day, now, pin in self.moved_pins
        ]
        for kind, key, values, word, status in self.steps[:limit]:
            before = {"status": status} if status else None
            if word and values:
                before = word.values_of(values)
            entries.append(Entry(kind=kind, key=key, before=before, after=values))
        return entries[:limit]


def original(change: Change) -> Change:
    """Returns the change that a chain of undos began with."""
    while change.undoes:
        change = change.undoes
    return change


def needs_superuser(change: Change) -> bool:
    """Returns whether the change is the import that created a bank, or an undo of it."""
    change = original(change)
    earlier = Change.objects.filter(language=change.language, pk__lt=change.pk)
    is_ready_made = Bank.objects.filter(pk=change.language, ready_made=True).exists()
    return not is_ready_made and not earlier.exists()


def _mark_undone(undoing: Change) -> None:
    """Updates `undone` along a chain of undos: undoing an undo puts its change back in force."""
    is_undone = True
    while change := undoing.undoes:
        change.undone = is_undone and not undoing.details.get("in_part")
        change.save(update_fields=["undone"])
        undoing = change
        is_undone = not is_undone


def _pin_fields(pin: Pin) -> Values:
    """Returns a pin's fields for `compare`. A hint is written for its word, so they are one."""
    return {"word": (pin.word, pin.hint), "note": pin.note}


def _own_fields(word: CuratedWord, before: Values, restored: Values) -> str:
    """Returns the word's `own_fields`, with the restored fields marked as they were before."""
    own_fields = set(word.own_fields.split()).difference(restored)
    return " ".join(sorted(own_fields | set(before["own_fields"].split()).intersection(restored)))


def _typed(model: type[CuratedWord], values: Values | None) -> Values:
    """Converts an entry's JSON values to their fields' types, and drops unknown fields."""
    fields = _fields(model)
    return {
        name: fields[name].to_python(value)
        for name, value in (values or {}).items()
        if name in fields
    }


@cache
def _fields(model: type[CuratedWord]) -> dict[str, Any]:
    return {field.name: field for field in model._meta.concrete_fields}
