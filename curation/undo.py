"""Takes a change back, and leaves alone whatever was edited after it."""

from datetime import date

from curation.journal import MODELS, SHIPPED_FIELDS, Journal, Refused, Values, recording
from curation.models import Change, Entry
from game import schedule
from game.languages import LANGUAGES
from game.models import Bank, CuratedWord, Status, Word


def undo(change: Change, author: str) -> int:
    """Returns how many of the change's words and days could not go back in full."""
    language = LANGUAGES[change.language]
    with recording(language, author, f"Undid: {change.summary}") as journal:
        if not Change.objects.filter(pk=change.pk, undone=False).update(undone=True):
            raise Refused("That change has already been undone.")
        kept = 0
        for kind, model in MODELS.items():
            kept += _undo_words(journal, model, list(change.entries.filter(kind=kind)))
        journal.save_words()  # a day can only go back to a word that is a target again
        days = change.entries.filter(kind=Entry.Kind.DAY)
        kept += sum(not _undo_day(journal, entry) for entry in days)
        # Fields that are no longer the maintainer's follow the shipped files at the next start.
        Bank.objects.filter(language=language.code).update(shipped="")
    return kept


def _undo_words(journal: Journal, model: type[CuratedWord], entries: list[Entry]) -> int:
    if not entries:
        return 0
    words = {w.text: w for w in model._default_manager.filter(language=journal.language.code)}
    doomed = []
    kept = 0
    for entry in entries:
        word = words.get(entry.key)
        if entry.after is None and word is None:
            values = dict(entry.before or {})
            journal.add(model, values.pop("spelling"), values)
        elif entry.after is None or word is None:
            kept += 1
        elif entry.before is not None:
            kept += not _restore(journal, word, entry.before, entry.after)
        elif not isinstance(word, Word) or not word.was_target:
            edited = SHIPPED_FIELDS & entry.after.keys() - _untouched(word, entry.after)
            doomed += [] if edited else [word]
            kept += bool(edited)
        elif word.status == entry.after["status"] == Status.TARGET:
            journal.update(word, {"status": Status.GUESS})  # somebody may be playing it
        else:
            kept += 1
    journal.delete(model, doomed)
    return kept


def _untouched(word: CuratedWord, after: Values) -> set[str]:
    return {field for field, value in after.items() if getattr(word, field) == value}


def _restore(journal: Journal, word: CuratedWord, before: Values, after: Values) -> bool:
    fields = _untouched(word, after)
    own = (set(word.own_fields.split()) - fields) | (set(before["own_fields"].split()) & fields)
    journal.update(word, {field: before[field] for field in fields}, own)
    return fields == after.keys()


def _undo_day(journal: Journal, entry: Entry) -> bool:
    day = date.fromisoformat(entry.key)
    now = journal.day_values(day)
    refilled = entry.after is None and now is not None and not now["pinned"]
    if day <= schedule.today(journal.language) or not (now == entry.after or refilled):
        return False
    if entry.before is None:
        journal.set_day(day, None)
        return True
    targets = Word.objects.filter(language=journal.language.code, status=Status.TARGET)
    if word := targets.filter(text=entry.before["word"]).first():
        journal.set_day(day, word, pinned=entry.before["pinned"])
    return word is not None
