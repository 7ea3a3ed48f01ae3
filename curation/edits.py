"""Adding and editing words."""

from collections.abc import Container

from curation import validators
from curation.journal import Values, recording
from game.languages import LANGUAGES, Language
from game.models import CuratedQuerySet, CuratedWord, Status, Word
from radar.models import RadarWord


def edit_problem(
    word: CuratedWord, values: Values, language: Language, unfit: Container[str]
) -> str | None:
    """Why a word cannot take these values. A word can always be taken out of play."""
    new = {field: value for field, value in values.items() if getattr(word, field) != value}
    if isinstance(word, Word) and ("hint" in new or new.get("status") == Status.TARGET):
        return validators.hint_problem(new.get("hint", word.hint), word.text, language, unfit)
    if values.get("status") == RadarWord.Status.ACTIVE and word.text in unfit:
        return f"“{word.text}” is hidden or rejected in the main word bank."
    return None


def edit(
    author: str, verb: str, words: CuratedQuerySet[CuratedWord], values: Values
) -> tuple[int, list[str]]:
    """Gives the values to each word that can take them. Returns their count, and the refusals."""
    count, refusals = 0, []
    for language in LANGUAGES.values():
        some = words.of(language)
        if not (size := some.count()):
            continue
        subject = f"“{some.get()}”" if size == 1 else f"{size:,} words"
        with recording(language, author, f"{verb} {subject}") as journal:
            unfit = Word.objects.of(language).unfit_texts()
            for word in some:
                if problem := edit_problem(word, values, language, unfit):
                    refusals.append(f"“{word}” was left as it is. {problem}")
                else:
                    journal.update(word, values)
            count += len(journal.entries)
    return count, refusals
