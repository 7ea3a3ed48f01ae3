"""The maintainer's changes to the schedule."""

from datetime import date
from random import SystemRandom

from curation.journal import Refused, recording
from game import schedule
from game.languages import Language
from game.models import Status, Word

# A summary never names the word, so that the history spoils no future day.


def pin(author: str, language: Language, day: date, spelling: str) -> date | None:
    """Gives a day this word. If another future day had it, they swap, and that day is returned."""
    with recording(language, author, f"Pinned a word to {day}") as journal:
        word = Word.objects.filter(
            language=language.code, text=language.normalise(spelling)
        ).first()
        if word is None:
            raise Refused(f"“{spelling}” is not in the {language.english_name} word bank.")
        if word.status != Status.TARGET:
            raise Refused(f"“{word}” is not a target. Promote it first.")
        future = schedule.future_days(language)
        here, there = (
            future.filter(date=day).first(),
            future.filter(word=word).exclude(date=day).first(),
        )
        journal.set_day(day, word, pinned=True)
        if there:
            journal.set_day(there.date, here.word if here else None)
        return there.date if there else None


def redraw(author: str, language: Language, day: date) -> None:
    with recording(language, author, f"Drew another word for {day}") as journal:
        used = schedule.last_used(language)
        for word_id in (
            schedule.future_days(language).filter(date=day).values_list("word", flat=True)
        ):
            used.pop(word_id, None)
        if not used:
            raise Refused("There is no other target to draw.")
        journal.set_day(day, Word.objects.get(pk=schedule.pick(used, SystemRandom())))
