"""Pinning. A pin writes one day, so to move one or to paste several is to write several days."""

from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from django.utils.translation import gettext as _

from curation.admin import guard
from curation.history.journal import Refused, recording
from curation.models import Act, day_name
from curation.words import validators
from game.banks.config import Language
from game.days import clock
from game.models import Day, Pin, Word
from game.rules import unfit_word_in

Wishes = dict[date, Pin]  # what each day is to hold. An empty Pin clears its day.


class Line(NamedTuple):
    """What a curator should know of one wish."""

    day: date
    pin: Pin
    problem: str = ""  # which stops it
    culprit: Word | None = None  # the hidden or rejected word behind that
    questions: tuple[str, ...] = ()
    remark: str = ""


def pin(author: str, language: Language, act: Act, wishes: Wishes) -> None:
    """Writes each day as it is wished. Call `examine` first, under the same lock."""
    with recording(language.code, author, act, days=list(map(str, wishes))) as journal:
        for day, wish in wishes.items():
            journal.put(day, wish)


def examine(language: Language, wishes: Wishes, shown: date | None) -> list[Line]:
    """`shown` is the day whose pin the curator is looking at, if there is one."""
    unfit, before = Word.objects.unfit_texts(language), Day.objects.future(language).pins()
    lines = []
    for day, wish in wishes.items():
        if problem := _problem(language, day, wish, unfit):
            text = unfit_word_in(" ".join(wish), language, unfit) or ""
            lines.append(Line(day, wish, problem, Word.objects.named(language, [text]).get(text)))
        elif any(wish):
            losses = () if day == shown else _losses(language, before.get(day, Pin()), wish)
            questions = (*losses, *_repeats(language, day, before, before | wishes))
            lines.append(Line(day, wish, questions=questions, remark=_remark(language, wish)))
    return lines


def _problem(language: Language, day: date, wish: Pin, unfit: set[str]) -> str | None:
    if day <= clock.today(language):
        return locked()
    if wish.word and (problem := validators.word_problem(wish.word, language)):
        return problem
    if language.normalise(wish.word) in unfit:
        sentence = _("“{word}” is hidden or rejected. To pin it, make it a guess first.")
        return sentence.format(word=wish.word)
    if wish.hint and (problem := validators.hint_problem(wish.hint, wish.word, language, unfit)):
        return problem
    if found := unfit_word_in(wish.note, language, unfit):
        return _("The note contains “{word}”, a hidden or rejected word.").format(word=found)
    return None


def _losses(language: Language, old: Pin, new: Pin) -> Iterator[str]:
    if old.word and language.normalise(old.word) != language.normalise(new.word):
        yield _("That day already has a pinned word, which would lose its pin.")
    if old.hint not in ("", new.hint):
        yield _("That day’s hint would be lost: “{text}”").format(text=old.hint)
    if old.note not in ("", new.note):
        yield _("That day’s note would be lost: “{text}”").format(text=old.note)


def _repeats(language: Language, day: date, before: Wishes, after: Wishes) -> Iterator[str]:
    """Once the curator agrees, both days have the word."""
    text = language.normalise(after[day].word)
    if text in ("", language.normalise(before.get(day, Pin()).word)):
        return
    for other, pin in after.items():
        if other != day and language.normalise(pin.word) == text:
            yield _("This word is pinned to {day} too, so it would repeat.").format(
                day=day_name(other)
            )
    past = Day.objects.of(language).filter(date__lte=clock.today(language))
    if played := past.filter(word__text=text).last():
        sentence = _("This word was the daily word on {day}, so it would repeat.")
        yield sentence.format(day=day_name(played.date))


def _remark(language: Language, wish: Pin) -> str:
    if not (text := language.normalise(wish.word)):
        return ""
    if not (known := Word.objects.named(language, [text]).get(text)):
        sentence = _("“{word}” is not in the word bank, so it counts in that day’s game alone.")
    elif not known.is_target_in(language):
        sentence = _("“{word}” is not a target, so it is the answer on that day alone.")
    else:  # Were practice to avoid it, a player could tell that it is coming.
        sentence = _("It is a target, so it can also come up in practice before then.")
    return sentence.format(word=known or wish.word)


def redraw(author: str, language: Language, day: date, shown: str) -> None:
    """The day is unpinned and gets another word. Its note stays. `shown` is its pin's digest.

    Drawn days are not in the history, so that has an entry only if there was a pin.
    """
    with recording(language.code, author, Act.UNPINNED, days=[str(day)]) as journal:
        if day <= clock.today(language):
            raise Refused(locked())
        here = Day.objects.of(language).filter(date=day)
        now = here.pins().get(day, Pin())
        if shown != guard.digest(now):
            raise Refused(_("Somebody has changed that day meanwhile. Look again."))
        if now.word:
            journal.put(day, Pin(note=now.note))
        elif Word.objects.of(language).targets().count() > 1:
            here.redraw(language)
        else:
            raise Refused(_("There is no other target to draw."))


def locked() -> str:
    return _("Today and the past are locked: people have played those words.")
