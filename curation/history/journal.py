"""A maintainer's edits, saved together with the history that can undo them."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from datetime import date
from typing import Any

from django.utils.translation import gettext as _

from curation.models import Change, Entry
from game import clock
from game.languages import Language
from game.models import Bank, CuratedWord, Day, Status, Word, bulk
from radar.models import RadarWord

Values = dict[str, Any]
COMMAND_LINE = "command line"  # as an author

MODELS: dict[str, type[CuratedWord]] = {Entry.Kind.WORD: Word, Entry.Kind.RADAR_WORD: RadarWord}


class Refused(Exception):
    """The edit cannot be made; the message says why."""


@contextmanager
def recording(
    language: Language, author: str, summary: str, *, undoes: Change | None = None
) -> Iterator["Journal"]:
    """All or nothing. Read the words inside the block, where nobody else can change them."""
    summary = summary.encode(errors="replace").decode()[:300]  # it may quote a file's name
    change = Change(language=language.code, author=author, summary=summary, undoes=undoes)
    change.is_undo = undoes is not None
    with ExitStack() as locks:
        journal = Journal(language, change)
        locks.enter_context(Bank.objects.locked(language))
        # To reject a word also takes it off the days of the banks that borrow it.
        for other in Bank.objects.sharing(language)[1:]:
            locks.enter_context(Bank.objects.locked(other))
            follower = Change(language=other.code, author=author, summary=summary, follows=change)
            journal.followers.append(Journal(other, follower))
        before = {one: future_days(one.language) for one in (journal, *journal.followers)}
        yield journal
        journal.save_words()
        freed = before[journal].keys() & clock.coming_days(language)
        Day.objects.fill(language, freed)
        for one, days in before.items():
            one.note_days(days)
            if one.entries:
                one.change.save()
                Entry.objects.bulk_create(one.entries, batch_size=2000)


def future_days(language: Language) -> dict[date, Values]:
    """As the history holds them. What most days lack is left out."""
    found = {}
    rows = Day.objects.future(language).values_list(
        "date", "word__text", "pinned", "word__guest", "word__spelling", "hint", "note"
    )
    for day, text, pinned, guest, spelling, hint, note in rows:
        own = spelling if guest and spelling != text else ""
        rare = {"guest": guest, "spelling": own, "hint": hint, "note": note}
        found[day] = {"word": text, "pinned": pinned} | {n: v for n, v in rare.items() if v}
    return found


class Journal:
    def __init__(self, language: Language, change: Change) -> None:
        self.language, self.change = language, change
        self.entries: list[Entry] = []
        self.followers: list[Journal] = []
        self._unsaved: list[CuratedWord] = []

    def add(self, model: type[CuratedWord], spelling: str, values: Values) -> CuratedWord:
        """The values that are given become the maintainer's own, the default ones too."""
        own = " ".join(sorted(model.SHIPPED_FIELDS & values.keys()))
        word = model(language=self.language.code, spelling=spelling, own_fields=own, **values)
        word.text = self.language.normalise(spelling)
        self._note(model, word.text, None, word.values_of(model.editable_fields()))
        self._unsaved.append(word)
        return word

    def update(self, word: CuratedWord, values: Values) -> None:
        before = word.values_of([*values, "own_fields"])
        for name, value in values.items():
            setattr(word, name, value)
        if changed := [n for n, v in word.values_of(values).items() if v != before[n]]:
            after = word.values_of(name for name in changed if name != "own_fields")
            self._note(type(word), word.text, {n: before[n] for n in (*after, "own_fields")}, after)
            self._unsaved.append(word)

    def delete(self, model: type[CuratedWord], words: list[CuratedWord]) -> None:
        names = [*model.editable_fields(), "spelling"]
        for word in words:
            self._note(model, word.text, word.values_of(names), None)
        gone = [word.pk for word in words if not getattr(word, "was_target", False)]
        retired = [word.pk for word in words if getattr(word, "was_target", False)]
        with model.changing([self.language.code] if words else [], ["status"]):
            for start in range(0, len(gone), 900):  # SQLite limits a query's parameters
                model._base_manager.filter(pk__in=gone[start : start + 900]).only("pk").delete()
            bulk.update(model, {pk: {"retired": True, "status": Status.GUESS} for pk in retired})

    def require_future(self, day: date) -> None:
        if day <= clock.today(self.language):
            raise Refused(_("Today and the past are locked: people have played those words."))

    def set_day(self, day: date, word: Word | None, **fields: Any) -> None:
        self.require_future(day)
        Day.objects.of(self.language).filter(date=day).delete()
        if word:
            Day.objects.create(language=self.language.code, date=day, word=word, **fields)

    def note_days(self, before: dict[date, Values]) -> None:
        """All that happened to the schedule, also what only followed from a word's edit."""
        after, today = future_days(self.language), clock.today(self.language)
        for day in sorted(before.keys() | after.keys()):
            if day > today and before.get(day) != after.get(day):
                self._note(Day, str(day), before.get(day), after.get(day))

    def save_words(self) -> None:
        for model in MODELS.values():
            words = [word for word in self._unsaved if isinstance(word, model)]
            model.objects.save_all(words, claim=not self.change.is_undo)
        self._unsaved.clear()

    def _note(self, model: Any, key: str, before: Values | None, after: Values | None) -> None:
        kind = model._meta.concrete_model._meta.model_name
        entry = Entry(change=self.change, kind=kind, key=key, before=before, after=after)
        self.entries.append(entry)
