"""What undoing a change would do now. Whatever was edited after it stays, and is named."""

import hashlib
from dataclasses import dataclass, field
from datetime import date
from functools import cache
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from curation.history.journal import MODELS, Values, future_days
from curation.models import Change, Entry
from curation.words.notices import OUT_OF_PLAY, day_name
from game import clock
from game.models import Bank, CuratedWord, Day, Status, Word

DAY = Entry.Kind.DAY


class Step(NamedTuple):
    kind: str
    key: str
    wanted: Values | None  # None takes a word away, or draws a day afresh
    word: CuratedWord | None = None
    day: Values | None = None  # as it is now

    def as_entry(self) -> Entry:
        """For display, as the history would show it."""
        now = self.word.values_of(self.wanted or ["status"]) if self.word else self.day
        return Entry(kind=self.kind, key=self.key, before=now, after=self.wanted)


@dataclass
class Plan:
    steps: list[Step] = field(default_factory=list)
    kept: list[tuple[str, str]] = field(default_factory=list)  # a word or day, and why it stays

    @property
    def takes_every_target(self) -> bool:
        going = [
            step.word
            for step in self.steps
            if isinstance(step.word, Word) and step.word.status == Status.TARGET
            if step.wanted is None or step.wanted.get("status", Status.TARGET) != Status.TARGET
        ]
        return bool(going) and (
            len(going) == Word.objects.filter(language=going[0].language).targets().count()
        )

    @property
    def digest(self) -> str:
        return hashlib.sha256(repr([step[:3] for step in self.steps]).encode()).hexdigest()


def plan(change: Change) -> Plan:
    planner = Planner(change)
    for kind, model in MODELS.items():
        if change.entries.filter(kind=kind).exists():
            planner.plan_words(kind, model)
    planner.plan_days()
    return planner.plan


class Planner:
    def __init__(self, change: Change) -> None:
        self.change, self.language, self.plan = (
            change,
            Bank.objects.languages()[change.language],
            Plan(),
        )
        self.days = {str(day): values for day, values in future_days(self.language).items()}
        self.day_entries = list(change.entries.filter(kind=DAY))
        own = {entry.key for entry in self.day_entries if entry.after == self.days.get(entry.key)}
        self.later_pins = {
            v["word"]: v for k, v in self.days.items() if v["pinned"] and k not in own
        }
        self.later = {
            later.pk: later
            for later in Change.objects.filter(
                language=change.language, pk__gt=change.pk, undone=False, is_undo=False
            )
        }

    def plan_words(self, kind: str, model: type[CuratedWord]) -> None:
        entries = self.change.entries.filter(kind=kind)
        some = model.objects.of(self.language).filter(text__in=entries.values("key"))
        unread = ["replays"] if model is Word else []  # most of a target's row
        words = {word.text: word for word in some.defer(*unread).iterator()}
        edits = self._later_edits(kind, model, words)
        for entry in entries.iterator():
            word, (by, held) = words.get(entry.key), edits.get(entry.key, (0, frozenset()))
            before, after = _typed(model, entry.before), _typed(model, entry.after)
            if word is None or entry.after is None:
                if word is None and entry.after is None:
                    self.plan.steps.append(Step(kind, entry.key, before))
                elif word is None and entry.before is not None:
                    self.plan.kept.append((entry.key, _("It is no longer in the list.")))
                continue
            moved = {name for name in after if getattr(word, name) != after[name]} | held
            if entry.before is None:
                wanted, stays = None, bool(moved - {"reviewed"})
            else:
                off = [name for name in after if getattr(word, name) != before[name]]
                wanted = _restored(word, before, [name for name in off if name not in moved])
                stays = bool(moved.intersection(off))
            status = None if wanted is None else wanted.get("status", Status.TARGET)
            pin = self.later_pins.get(word.text) if model is Word else None
            if stays:
                self.plan.kept.append((str(word), self._edited(by)))
            if pin and not _suits(status, pin):
                self.plan.kept += [(str(word), _("It is pinned to a day."))] * (not stays)
            elif wanted or (wanted is None and not stays):
                self.plan.steps.append(Step(kind, entry.key, wanted, word))

    def _later_edits(
        self, kind: str, model: type[CuratedWord], words: dict[str, Any]
    ) -> dict[str, tuple[int, frozenset[str]]]:
        """By word, the last change that set a value which it still has, and all such fields."""
        keys = self.change.entries.filter(kind=kind).values("key")
        entries = Entry.objects.filter(
            kind=kind,
            key__in=keys,
            change__gt=self.change,
            change__language=self.change.language,
            change__undone=False,
            change__is_undo=False,
        )
        edits: dict[str, tuple[int, frozenset[str]]] = {}
        for key, by, after in entries.order_by().values_list("key", "change", "after").iterator():
            values = _typed(model, after) if key in words else {}
            if held := [name for name, v in values.items() if getattr(words[key], name) == v]:
                last, others = edits.get(key, (0, frozenset()))
                edits[key] = max(by, last), others.union(held)
        return edits

    def _edited(self, by: int) -> str:
        if by not in self.later:
            return _("It has changed since.")
        sentence = _("{author} changed it later: {change}.")
        return sentence.format(author=self.later[by].author, change=self.later[by])

    def plan_days(self) -> None:
        wanted: dict[str, Values | None] = {}
        for entry in self.day_entries:
            day, now, before = date.fromisoformat(entry.key), self.days.get(entry.key), entry.before
            is_free = not (now and now["pinned"])
            if day <= clock.today(self.language):
                self.plan.kept.append((day_name(day), _("That day has come, so it is locked.")))
            elif now == before or (before is None and is_free):
                continue
            elif now != entry.after and not (is_free and (not entry.after or _is_pin(before))):
                self.plan.kept.append((day_name(day), _("It has changed since.")))
            elif before is None or self._can_return(before):
                wanted[entry.key] = before
            else:
                reason = _("Its earlier word can no longer be the answer, or is pinned elsewhere.")
                self.plan.kept.append((day_name(day), reason))
                wanted |= {} if is_free else {entry.key: None}
        self._avoid_repeats(wanted)
        self.plan.steps += [
            Step(DAY, k, v, day=self.days.get(k)) for k, v in sorted(wanted.items())
        ]

    def _can_return(self, day: Values) -> bool:
        status = (
            Word.objects.filter(text=day["word"]).in_play(self.language).get(day["word"], [None])[0]
        )
        for step in self.plan.steps:
            if step.key == day["word"] and step.kind == Entry.Kind.WORD:
                status = step.wanted.get("status", status) if step.wanted else None
        return _suits(status, day) and not (day["pinned"] and day["word"] in self.later_pins)

    def _avoid_repeats(self, wanted: dict[str, Values | None]) -> None:
        """A word that goes back to its day may have been given another meanwhile."""
        if not wanted or not Word.objects.of(self.language).targets().filter(days=None).exists():
            return  # with no target to spare, days repeat anyway
        since = self.change.at.date(), clock.today(self.language)
        played = Day.objects.of(self.language).filter(date__range=since)
        taken = {*played.values_list("word__text", flat=True), *self.later_pins}
        for key, day in list(wanted.items()):
            if day and day["word"] in taken and not day["pinned"]:
                wanted[key] = None
            elif day:
                twins = [k for k, other in self.days.items() if other["word"] == day["word"]]
                wanted |= {twin: None for twin in twins if twin not in wanted}


def _suits(status: str | None, day: Values) -> bool:
    """Whether the day can keep its word if that has this status, or is not in the bank."""
    return status not in OUT_OF_PLAY if day.get("guest") else status == Status.TARGET


def _is_pin(day: Values | None) -> bool:
    return bool(day and day["pinned"])


def _restored(word: CuratedWord, before: Values, names: list[str]) -> Values:
    """The old values, and with them whether each was the maintainer's own."""
    own = set(word.own_fields.split()).difference(names)
    own |= set(before["own_fields"].split()).intersection(names)
    values = {name: before[name] for name in names}
    return values and values | {"own_fields": " ".join(sorted(own))}


def _typed(model: type[CuratedWord], values: Values | None) -> Values:
    """The history is JSON, in which a date is text. It may also name a field that has gone."""
    fields = _fields(model)
    return {n: fields[n].to_python(v) for n, v in (values or {}).items() if n in fields}


@cache
def _fields(model: type[CuratedWord]) -> dict[str, Any]:
    return {field.name: field for field in model._meta.concrete_fields}
