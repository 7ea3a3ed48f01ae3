"""The maintainer's changes to the schedule."""

from datetime import date

from django.utils.translation import gettext as _

from curation.journal import Refused, recording
from curation.notices import day_name
from game import chance, clock
from game.languages import Language
from game.models import Day, Status, Word
from game.models.days import pick

# A summary never names the word, so that the history spoils no future day.


class Unsure(Refused):
    """The pin would cost another pin, or repeat a word. The message says which."""


def pin(author: str, language: Language, day: date, spelling: str, *, sure: bool) -> date | None:
    """Gives a day this word. If another future day had it, they swap, and that day is returned."""
    summary = _("Pinned a word to {day}").format(day=day_name(day))
    with recording(language, author, summary) as journal:
        word = Word.objects.of(language).filter(text=language.normalise(spelling)).first()
        if word is None:
            refusal = _("“{word}” is not in the {language} word bank.")
            raise Refused(refusal.format(word=spelling, language=language.title))
        if word.status != Status.TARGET:
            raise Refused(_("“{word}” is not a target. Promote it first.").format(word=word))
        future = Day.objects.future(language)
        here = future.filter(date=day).first()
        there = future.filter(word=word).exclude(date=day).order_by("-pinned", "date").first()
        doubts = _doubts(language, word, here, there)
        journal.set_day(day, word, pinned=True)
        if doubts and not sure:
            raise Unsure(" ".join(doubts))
        if there:
            journal.set_day(there.date, here.word if here and here.word != word else None)
        return there.date if there else None


def _doubts(language: Language, word: Word, here: Day | None, there: Day | None) -> list[str]:
    doubts, today = [], clock.today(language)
    if here and here.pinned and here.word != word:
        doubts.append(_("That day already has a pinned word, which would lose its pin."))
    if there and there.pinned:
        doubt = _("This word is pinned to {day}, and that pin would move.")
        doubts.append(doubt.format(day=day_name(there.date)))
    if played := word.days.filter(date__lte=today).last():
        doubt = _("This word was the daily word on {day}, so it would repeat.")
        doubts.append(doubt.format(day=day_name(played.date)))
    return doubts


def redraw(author: str, language: Language, day: date, *, unpin: bool = False) -> None:
    summary = _("Drew another word for {day}").format(day=day_name(day))
    with recording(language, author, summary) as journal:
        used = Word.objects.of(language).targets().last_used()
        for planned in Day.objects.future(language).filter(date=day):
            if planned.pinned and not unpin:
                raise Refused(_("That day has been pinned meanwhile, so it was left as it is."))
            used.pop(planned.word_id, None)
        if not used:
            raise Refused(_("There is no other target to draw."))
        is_near = day in clock.coming_days(language)
        journal.set_day(day, Word.objects.get(pk=pick(used, chance.source())) if is_near else None)
