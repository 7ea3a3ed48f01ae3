"""Takes a change back, and leaves alone whatever was edited after it."""

from collections import defaultdict
from datetime import date

from curation.journal import MODELS, Journal, Refused, Values, recording
from curation.models import Change, Entry
from game import clock
from game.languages import LANGUAGES
from game.models import Bank, CuratedWord, Status, Word


def undo(change: Change, author: str) -> int:
    """Returns how many of the change's words and days could not go back in full."""
    language = LANGUAGES[change.language]
    with recording(language, author, f"Undid: {change.summary}", is_undo=True) as journal:
        if not Change.objects.filter(pk=change.pk, undone=False).update(undone=True):
            raise Refused("That change has already been undone.")
        kept = 0
        for kind, model in MODELS.items():
            entries = list(change.entries.filter(kind=kind))
            kept += _undo_words(journal, model, entries, _edited_after(change, kind))
        journal.save_words()  # a day can only go back to a word that is a target again
        days = change.entries.filter(kind=Entry.Kind.DAY)
        kept += sum(not _undo_day(journal, entry) for entry in days)
        # Fields that are no longer the maintainer's follow the shipped files at the next start.
        Bank.objects.of(language).update(shipped="")
    return kept


def _edited_after(change: Change, kind: str) -> dict[str, set[str]]:
    """By word, the fields that a later change set and that still stand."""
    later = Change.objects.filter(
        language=change.language, pk__gt=change.pk, undone=False, is_undo=False
    )
    fields: dict[str, set[str]] = defaultdict(set)
    keys = change.entries.filter(kind=kind).values("key")
    entries = Entry.objects.filter(change__in=later, kind=kind, key__in=keys).order_by()
    for key, after in entries.values_list("key", "after").iterator():
        fields[key].update(after or ())
    return fields


def _undo_words(
    journal: Journal, model: type[CuratedWord], entries: list[Entry], edited: dict[str, set[str]]
) -> int:
    if not entries:
        return 0
    words = {w.text: w for w in model.objects.of(journal.language)}
    doomed = []
    kept = 0
    for entry in entries:
        word = words.get(entry.key)
        if entry.after is None and word is None:
            values = _typed(model, entry.before or {})
            journal.add(model, values.pop("spelling"), values)
        elif entry.after is None or word is None:
            kept += 1
        else:
            untouched = {f for f, v in _typed(model, entry.after).items() if getattr(word, f) == v}
            untouched -= edited[entry.key]
            if entry.before is not None:
                _restore(journal, word, _typed(model, entry.before), untouched)
                kept += untouched != entry.after.keys()
            elif isinstance(word, Word) and word.was_target:
                # Somebody may be playing it, so it stays in the bank.
                if "status" in untouched and word.status == Status.TARGET:
                    journal.update(word, {"status": Status.GUESS})
                else:
                    kept += 1
            elif (entry.after.keys() | edited[entry.key]) - untouched <= {"reviewed"}:
                doomed.append(word)
            else:
                kept += 1
    journal.delete(model, doomed)
    return kept


def _restore(journal: Journal, word: CuratedWord, before: Values, fields: set[str]) -> None:
    own = (set(word.own_fields.split()) - fields) | (set(before["own_fields"].split()) & fields)
    if values := {f: before[f] for f in fields if before[f] != getattr(word, f)}:
        journal.update(word, values | {"own_fields": " ".join(sorted(own))})


def _typed(model: type[CuratedWord], values: Values) -> Values:
    """The history is JSON, in which a date is text. It may also name a field that has gone."""
    fields = [field for field in model._meta.concrete_fields if field.name in values]
    return {field.name: field.to_python(values[field.name]) for field in fields}


def _undo_day(journal: Journal, entry: Entry) -> bool:
    day = date.fromisoformat(entry.key)
    now = journal.future_days().get(day)
    refilled = entry.after is None and now is not None and not now["pinned"]
    if day <= clock.today(journal.language) or not (now == entry.after or refilled):
        return False
    if entry.before is None:
        journal.set_day(day, None)
        return True
    targets = Word.objects.of(journal.language).targets()
    if word := targets.filter(text=entry.before["word"]).first():
        journal.set_day(day, word, pinned=entry.before["pinned"])
    return word is not None
