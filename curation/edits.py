"""Adding and editing words."""

from collections.abc import Container

from django.db.models import QuerySet

from curation import validators
from curation.journal import Values, recording
from game.languages import LANGUAGES, Language
from game.models import DISPLAYABLE, CuratedWord, Status, Word
from game.rules import words_in
from radar.models import RadarWord


def unfit_words(language: Language) -> set[str]:
    """The words that the site never displays."""
    unfit = Word.objects.filter(language=language.code).exclude(status__in=DISPLAYABLE)
    return set(unfit.values_list("text", flat=True))


def withheld_hints(language: Language) -> list[int]:
    """The targets whose hint players do not get, because a word in it has since been hidden."""
    unfit = unfit_words(language)
    targets = Word.objects.filter(language=language.code, status=Status.TARGET)
    hints = targets.values_list("id", "hint")
    return [id for id, hint in hints if not unfit.isdisjoint(words_in(hint, language))]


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


def add(
    author: str, model: type[CuratedWord], language: Language, spelling: str, values: Values
) -> int:
    with recording(language, author, f"Added “{spelling}”") as journal:
        return journal.add(model, spelling, values)


def edit(
    author: str, verb: str, words: QuerySet[CuratedWord], values: Values
) -> tuple[int, list[str]]:
    """Gives the values to each word that can take them. Returns their count, and the refusals."""
    count, refusals = 0, []
    for language in LANGUAGES.values():
        some = words.filter(language=language.code)
        if not (size := some.count()):
            continue
        subject = f"“{some.get()}”" if size == 1 else f"{size:,} words"
        with recording(language, author, f"{verb} {subject}") as journal:
            unfit = unfit_words(language)
            for word in some:
                if problem := edit_problem(word, values, language, unfit):
                    refusals.append(f"“{word}” was left as it is. {problem}")
                else:
                    journal.update(word, values)
            count += len(journal.entries)
    return count, refusals
