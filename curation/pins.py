"""The maintainer's changes to the schedule."""

from datetime import date

from curation.journal import Refused, recording
from game import chance
from game.languages import Language
from game.models import Day, Status, Word
from game.models.days import pick

# A summary never names the word, so that the history spoils no future day.


def pin(author: str, language: Language, day: date, spelling: str) -> date | None:
    """Gives a day this word. If another future day had it, they swap, and that day is returned."""
    with recording(language, author, f"Pinned a word to {day}") as journal:
        word = Word.objects.of(language).filter(text=language.normalise(spelling)).first()
        if word is None:
            raise Refused(f"“{spelling}” is not in the {language.english_name} word bank.")
        if word.status != Status.TARGET:
            raise Refused(f"“{word}” is not a target. Promote it first.")
        future = Day.objects.future(language)
        here = future.filter(date=day).first()
        there = future.filter(word=word).exclude(date=day).first()
        journal.set_day(day, word, pinned=True)
        if there:
            journal.set_day(there.date, here.word if here else None)
        return there.date if there else None


def redraw(author: str, language: Language, day: date) -> None:
    with recording(language, author, f"Drew another word for {day}") as journal:
        used = Word.objects.of(language).targets().last_used()
        for planned in Day.objects.future(language).filter(date=day):
            used.pop(planned.word_id, None)
        if not used:
            raise Refused("There is no other target to draw.")
        journal.set_day(day, Word.objects.get(pk=pick(used, chance.source())))
