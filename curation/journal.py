"""The one door for a maintainer's edits. It saves them, records them and acts on them."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from typing import Any

from curation.models import Change, Entry
from game import schedule
from game.bulk import save_all
from game.languages import Language
from game.models import Bank, CuratedWord, Day, Word
from radar.models import RadarWord
from solver.ranking import jobs, storage

Values = dict[str, Any]

MODELS: dict[str, type[CuratedWord]] = {Entry.Kind.WORD: Word, Entry.Kind.RADAR_WORD: RadarWord}
EDITABLE = {
    Entry.Kind.WORD: ("status", "hint", "rank", "reviewed"),
    Entry.Kind.RADAR_WORD: ("status", "reviewed"),
}
SHIPPED_FIELDS = {"status", "hint", "rank"}


class Refused(Exception):
    """The edit cannot be made; the message says why."""


def kind_of(word: CuratedWord) -> Entry.Kind:
    return Entry.Kind.WORD if isinstance(word, Word) else Entry.Kind.RADAR_WORD


@contextmanager
def recording(language: Language, author: str, summary: str) -> Iterator["Journal"]:
    """All or nothing. Read the words inside the block, where nobody else can change them."""
    with Bank.objects.locked(language):
        journal = Journal(language)
        yield journal
        journal.save_words()
        for day in schedule.unplayable_days(language):
            journal.set_day(day.date, None)
        if journal.entries:
            change = Change.objects.create(
                language=language.code, author=author, summary=summary[:300]
            )
            for entry in journal.entries:
                entry.change_id = change.pk
            save_all(journal.entries)
            Bank.objects.raise_revision(language)
            if storage.is_stale(language):
                jobs.request(language)


class Journal:
    def __init__(self, language: Language) -> None:
        self.language = language
        self.entries: list[Entry] = []
        self._unsaved: dict[Entry.Kind, list[CuratedWord]] = {kind: [] for kind in EDITABLE}

    def add(self, model: type[CuratedWord], spelling: str, values: Values) -> CuratedWord:
        word = model(
            language=self.language.code,
            text=self.language.normalise(spelling),
            spelling=self.language.spell(spelling),
            own_fields=" ".join(sorted(SHIPPED_FIELDS & values.keys())),
        )
        word.assign(values)
        self._note(word, None, _values_of(word))
        self._unsaved[kind_of(word)].append(word)
        return word

    def update(self, word: CuratedWord, values: Values, own: set[str] | None = None) -> None:
        """The changed fields become the maintainer's own, unless `own` says which those are."""
        after = {field: value for field, value in values.items() if getattr(word, field) != value}
        if not after:
            return
        before = {field: getattr(word, field) for field in (*after, "own_fields")}
        if own is None:
            own = {*word.own_fields.split(), *(SHIPPED_FIELDS & after.keys())}
        word.assign(after | {"own_fields": " ".join(sorted(own))})
        self._note(word, before, after)
        self._unsaved[kind_of(word)].append(word)

    def delete(self, model: type[CuratedWord], words: list[CuratedWord]) -> None:
        for word in words:
            self._note(word, _values_of(word) | {"spelling": word.spelling}, None)
        for start in range(0, len(words), 900):  # SQLite limits a query's parameters
            model._default_manager.filter(
                pk__in=[w.pk for w in words[start : start + 900]]
            ).delete()

    def set_day(self, day: date, word: Word | None, *, pinned: bool = False) -> None:
        if day <= schedule.today(self.language):
            raise Refused("Today and the past are locked: people have played those words.")
        before = self.day_values(day)
        after = word and {"word": word.text, "pinned": pinned}
        if before != after:
            Day.objects.filter(language=self.language.code, date=day).delete()
            if word:
                Day.objects.create(language=self.language.code, date=day, word=word, pinned=pinned)
            self.entries.append(
                Entry(kind=Entry.Kind.DAY, key=str(day), before=before, after=after)
            )

    def day_values(self, day: date) -> Values | None:
        row = Day.objects.filter(language=self.language.code, date=day).first()
        return {"word": row.word.text, "pinned": row.pinned} if row else None

    def save_words(self) -> None:
        for kind, words in self._unsaved.items():
            derived = ["own_fields", "was_target"] if kind == Entry.Kind.WORD else ["own_fields"]
            save_all(words, updating=[*EDITABLE[kind], *derived])
            words.clear()

    def _note(self, word: CuratedWord, before: Values | None, after: Values | None) -> None:
        self.entries.append(Entry(kind=kind_of(word), key=word.text, before=before, after=after))


def _values_of(word: CuratedWord) -> Values:
    return {field: getattr(word, field) for field in EDITABLE[kind_of(word)]}
