"""Undo is compare-and-set: a field that still holds what the change wrote gets its old value back.

Any other stays, and is listed. `Plan` works that out, for the preview, and `undo` does just that.
"""

from datetime import date
from functools import cache
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from curation.admin import guard
from curation.history.journal import MODELS, Refused, Values, pin_in, pin_values, planned, recording
from curation.models import Act, Change, Entry, day_name
from curation.templatetags.curation_tags import label
from game.banks.config import SHIPPED_BANKS, BankConfig
from game.days import clock
from game.models import DISPLAYABLE, Bank, CuratedWord, Day, Pin, Status, Word


class Step(NamedTuple):
    kind: str
    key: str
    values: Values | None  # None takes the word away
    word: CuratedWord | None  # as it is now. None brings it back.


def undo(change: Change, author: str, shown: str | None = None) -> "Plan":
    """`shown` is the digest of the plan that the author agreed to."""
    if not (config := Bank.objects.configs().get(change.language)):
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
        journal.change.undoes, journal.change.is_undo = change, True
        journal.change.details = {"in_part": bool(plan.unchanged)}

        for kind, model in MODELS.items():
            steps = [step for step in plan.steps if step.kind == kind]
            journal.delete(model, [step.word for step in steps if step.word and not step.values])
            for step in steps:
                if step.word and step.values:
                    journal.update(step.word, step.values)
                elif step.values:
                    values = dict(step.values)
                    journal.add(model, values.pop("spelling"), values)
        journal.save_words()
        now = Day.objects.future(journal.config).pins()
        for day, pin in plan.pins.items():
            if pin != now.get(day, Pin()):
                journal.put(day, pin)
        _mark_undone(journal.change)
        # Fields that are no longer the maintainer's follow the shipped files at the next start.
        Bank.objects.of(journal.config).update(shipped="")
    return plan


def compare(before: Values, after: Values, now: Values) -> tuple[Values, list[str]]:
    """The old values that go back, and the fields that stay since they have changed again."""
    differing = [name for name in after if before[name] not in (after[name], now[name])]
    restored = {name: before[name] for name in differing if now[name] == after[name]}
    return restored, [name for name in differing if name not in restored]


class Plan:
    def __init__(self, change: Change, config: BankConfig) -> None:
        self.config = config
        self.steps: list[Step] = []
        self.unchanged: list[tuple[str, str]] = []  # a word or day, and why it stays
        for kind, model in MODELS.items():
            entries = change.entries.filter(kind=kind)
            touched = model.objects.of(config).filter(text__in=entries.values("key"))
            deferred = ["replays"] if model is Word else []  # most of a target's row
            words = {word.text: word for word in touched.defer(*deferred).iterator()}
            for entry in entries.iterator():
                self._plan_word(entry, model, words.get(entry.key))

        never_shown_now = Word.objects.never_shown_texts(config)
        self.never_shown = self._never_shown_afterwards(set(never_shown_now))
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
                self.steps.append(Step(entry.kind, entry.key, before, None))
        elif word is None and before:
            self.unchanged.append((entry.key, _("It is no longer in the list.")))
        elif word and not (before and after):  # the change added it, or removed it and it is back
            recorded = after or before
            if any(
                getattr(word, name) != recorded[name] for name in recorded.keys() - {"reviewed"}
            ):
                self.unchanged.append((str(word), _("It has changed since.")))
            elif after:
                self.steps.append(Step(entry.kind, entry.key, None, word))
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
        now, normalise = self.pins_now.get(day, Pin()), self.config.normalise
        if normalise(after.word) == normalise(now.word):  # older entries lack the spelling
            after = after._replace(word=now.word)
        # A hint is written for its word, so the two are one field.
        restored, changed_again = compare(
            *({"word": p[:2], "note": p.note} for p in (before, after, now))
        )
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
        fits = self.config.is_word(text := self.config.normalise(spelling), model.LENGTHS)
        if not fits:
            sentence = _("The keyboard has changed, and “{word}” no longer fits it.")
            self.unchanged.append((name, sentence.format(word=text)))
        return fits

    def _new_statuses(self) -> dict[str, str | None]:
        """By text, those that the undo changes. None is for a word that goes."""
        return {
            step.key: step.values["status"] if step.values else None
            for step in self.steps
            if step.kind == Entry.Kind.WORD and (not step.values or "status" in step.values)
        }

    def _never_shown_afterwards(self, never_shown: set[str]) -> set[str]:
        never_shown_in_base = Word.objects.never_shown_in_base(self.config)
        for text, status in self._new_statuses().items():
            is_displayable = status in DISPLAYABLE if status else text not in never_shown_in_base
            (never_shown.discard if is_displayable else never_shown.add)(text)
        return never_shown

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
        return guard.digest([*(step[:3] for step in self.steps), *self.moved_pins])

    def as_entries(self, limit: int) -> list[Entry]:
        """For display, as the history would show them."""
        entries = [
            Entry(kind=Entry.Kind.DAY, key=str(day), before=pin_values(now), after=pin_values(pin))
            for day, now, pin in self.moved_pins
        ]
        for kind, key, values, word in self.steps[:limit]:
            before = word.values_of(values or ["status"]) if word else None
            entries.append(Entry(kind=kind, key=key, before=before, after=values))
        return entries[:limit]


def original(change: Change) -> Change:
    """The change that a run of undos began with."""
    while change.undoes:
        change = change.undoes
    return change


def needs_superuser(change: Change) -> bool:
    """A bank of one's own begins with the import that made it."""
    change = original(change)
    earlier = Change.objects.filter(language=change.language, pk__lt=change.pk)
    return change.language not in SHIPPED_BANKS and not earlier.exists()


def _mark_undone(undoing: Change) -> None:
    """To undo an undo is to make the change before it stand again, and so on down."""
    is_undone = True
    while change := undoing.undoes:
        change.undone = is_undone and not undoing.details.get("in_part")
        change.save(update_fields=["undone"])
        undoing, is_undone = change, not is_undone


def _own_fields(word: CuratedWord, before: Values, restored: Values) -> str:
    """With its old value, a field gets back whether it was the maintainer's own."""
    own_fields = set(word.own_fields.split()).difference(restored)
    return " ".join(sorted(own_fields | set(before["own_fields"].split()).intersection(restored)))


def _typed(model: type[CuratedWord], values: Values | None) -> Values:
    """The history is JSON, in which a date is text. It may also name a field that has gone."""
    fields = _fields(model)
    return {
        name: fields[name].to_python(value)
        for name, value in (values or {}).items()
        if name in fields
    }


@cache
def _fields(model: type[CuratedWord]) -> dict[str, Any]:
    return {field.name: field for field in model._meta.concrete_fields}
