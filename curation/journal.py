"""The one door for a maintainer's edits. It saves them, records them and acts on them."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from typing import Any

from curation.models import Change, Entry
from game import schedule
from game.bulk import save_all
from game.languages import Language
from game.models import Bank, CuratedWord, Day, Word, new_id
from radar.models import RadarWord
from solver.ranking import jobs, storage

Values = dict[str, Any]

MODELS: dict[str, type[CuratedWord]] = {"word": Word, "radarword": RadarWord}
# What a maintainer can edit, with a new word's values.
EDITABLE: dict[str, Values] = {
    "word": {"status": "guess", "hint": "", "rank": None, "reviewed": False},
    "radarword": {"status": "active", "reviewed": False},
}
SHIPPED_FIELDS = {"status", "hint", "rank"}


class Refused(Exception):
    """The edit cannot be made; the message says why."""


def kind_of(model: type[CuratedWord]) -> str:
    return "word" if issubclass(model, Word) else "radarword"


@contextmanager
def recording(
    language: Language, author: str, summary: str, *, is_undo: bool = False
) -> Iterator["Journal"]:
    """All or nothing. Read the words inside the block, where nobody else can change them."""
    with Bank.objects.locked(language):
        journal = Journal(language)
        yield journal
        journal.save_words()
        for day in schedule.unplayable_days(language):
            journal.set_day(day.date, None)
        if journal.entries:
            summary = summary.encode(errors="replace").decode()[:300]  # it may quote a file's name
            change = Change.objects.create(
                language=language.code, author=author, summary=summary, is_undo=is_undo
            )
            save_all(Entry, [entry | {"change_id": change.pk} for entry in journal.entries])
            Bank.objects.raise_revision(language)
            if journal.may_affect_ranking() and storage.is_stale(language):
                jobs.request(language)


class Journal:
    def __init__(self, language: Language) -> None:
        self.language = language
        self.entries: list[Values] = []
        self._unsaved: dict[str, list[Values]] = {kind: [] for kind in MODELS}

    def add(self, model: type[CuratedWord], spelling: str, values: Values) -> int:
        """Returns the new word's id."""
        kind, id, text = kind_of(model), new_id(), self.language.normalise(spelling)
        after = EDITABLE[kind] | values
        row = {
            "id": id,
            "language": self.language.code,
            "text": text,
            "spelling": self.language.spell(spelling),
            "own_fields": " ".join(sorted(SHIPPED_FIELDS & values.keys())),
        }
        self._note(kind, text, None, after)
        self._unsaved[kind].append(row | model.implied_by(after))
        return id

    def update(self, word: CuratedWord, values: Values, own: set[str] | None = None) -> None:
        """The changed fields become the maintainer's own, unless `own` says which those are."""
        after = {field: value for field, value in values.items() if getattr(word, field) != value}
        if not after:
            return
        before = {field: getattr(word, field) for field in (*after, "own_fields")}
        if own is None:
            own = {*word.own_fields.split(), *(SHIPPED_FIELDS & after.keys())}
        kind = kind_of(type(word))
        self._note(kind, word.text, before, after)
        row = vars(word) | word.implied_by(after) | {"own_fields": " ".join(sorted(own))}
        self._unsaved[kind].append(row)

    def delete(self, model: type[CuratedWord], words: list[CuratedWord]) -> None:
        kind = kind_of(model)
        for word in words:
            before = {field: getattr(word, field) for field in (*EDITABLE[kind], "spelling")}
            self._note(kind, word.text, before, None)
        for start in range(0, len(words), 900):  # SQLite limits a query's parameters
            ids = [word.pk for word in words[start : start + 900]]
            model._default_manager.filter(pk__in=ids).delete()

    def set_day(self, day: date, word: Word | None, *, pinned: bool = False) -> None:
        if day <= schedule.today(self.language):
            raise Refused("Today and the past are locked: people have played those words.")
        before = self.day_values(day)
        after = {"word": word.text, "pinned": pinned} if word else None
        if before != after:
            Day.objects.filter(language=self.language.code, date=day).delete()
            if word:
                Day.objects.create(language=self.language.code, date=day, word=word, pinned=pinned)
            self._note(Entry.Kind.DAY, str(day), before, after)

    def day_values(self, day: date) -> Values | None:
        row = Day.objects.filter(language=self.language.code, date=day).first()
        return {"word": row.word.text, "pinned": row.pinned} if row else None

    def save_words(self) -> None:
        for kind, rows in self._unsaved.items():
            derived = ["own_fields", "was_target"] if kind == "word" else ["own_fields"]
            save_all(MODELS[kind], rows, updating=[*EDITABLE[kind], *derived])
            rows.clear()

    def may_affect_ranking(self) -> bool:
        """A quick test that spares a page of hint edits the reading of the whole bank."""
        sides = (e["after"] or e["before"] for e in self.entries if e["kind"] == "word")
        return any("status" in side or "rank" in side for side in sides)

    def _note(self, kind: str, key: str, before: Values | None, after: Values | None) -> None:
        self.entries.append({"kind": kind, "key": key, "before": before, "after": after})
