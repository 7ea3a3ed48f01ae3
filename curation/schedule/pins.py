"""Pinning. A pin writes one day, so to move one or to paste several is to write several days."""

from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from django.utils.translation import gettext as _

from curation.admin import guard
from curation.history.journal import Refused, recording
from curation.models import Act, day_name
from curation.words import validators
from game.banks.config import BankConfig
from game.days import clock
from game.models import Day, Pin, Word
from game.rules import never_shown_word_in

PinsByDay = dict[date, Pin]  # what each day is to hold. An empty Pin clears its day.


class Line(NamedTuple):
    """What a curator should know of one wish."""

    day: date
    pin: Pin
    problem: str = ""  # which stops it
    culprit: Word | None = None  # the hidden or rejected word behind that
    questions: tuple[str, ...] = ()
    remark: str = ""


def pin(author: str, config: BankConfig, act: Act, wishes: PinsByDay) -> None:
    """Writes each day as it is wished. Call `examine` first, under the same lock."""
    with recording(config.code, author, act, days=list(map(str, wishes))) as journal:
        for day, wish in wishes.items():
            journal.put(day, wish)


def examine(config: BankConfig, wishes: PinsByDay, shown: date | None) -> list[Line]:
    """`shown` is the day whose pin the curator is looking at, if there is one."""
    never_shown, before = Word.objects.never_shown_texts(config), Day.objects.future(config).pins()
    lines = []
    for day, wish in wishes.items():
        if problem := _problem(config, day, wish, never_shown):
            text = never_shown_word_in(" ".join(wish), config, never_shown) or ""
            lines.append(Line(day, wish, problem, Word.objects.named(config, [text]).get(text)))
        elif any(wish):
            losses = () if day == shown else _losses(config, before.get(day, Pin()), wish)
            questions = (*losses, *_repeats(config, day, before, before | wishes))
            lines.append(Line(day, wish, questions=questions, remark=_remark(config, wish)))
    return lines


def _problem(config: BankConfig, day: date, wish: Pin, never_shown: set[str]) -> str | None:
    if day <= clock.today(config):
        return locked()
    if wish.word and (problem := validators.word_problem(wish.word, config)):
        return problem
    if config.normalise(wish.word) in never_shown:
        sentence = _("“{word}” is hidden or rejected. To pin it, make it a guess first.")
        return sentence.format(word=wish.word)
    if wish.hint and (
        problem := validators.hint_problem(wish.hint, wish.word, config, never_shown)
    ):
        return problem
    if found := never_shown_word_in(wish.note, config, never_shown):
        return _("The note contains “{word}”, a hidden or rejected word.").format(word=found)
    return None


def _losses(config: BankConfig, old: Pin, new: Pin) -> Iterator[str]:
    if old.word and config.normalise(old.word) != config.normalise(new.word):
        yield _("That day already has a pinned word, which would lose its pin.")
    if old.hint not in ("", new.hint):
        yield _("That day’s hint would be lost: “{text}”").format(text=old.hint)
    if old.note not in ("", new.note):
        yield _("That day’s note would be lost: “{text}”").format(text=old.note)


def _repeats(config: BankConfig, day: date, before: PinsByDay, after: PinsByDay) -> Iterator[str]:
    """Once the curator agrees, both days have the word."""
    text = config.normalise(after[day].word)
    if text in ("", config.normalise(before.get(day, Pin()).word)):
        return
    for other, pin in after.items():
        if other != day and config.normalise(pin.word) == text:
            yield _("This word is pinned to {day} too, so it would repeat.").format(
                day=day_name(other)
            )
    past = Day.objects.of(config).filter(date__lte=clock.today(config))
    if played := past.filter(word__text=text).last():
        sentence = _("This word was the daily word on {day}, so it would repeat.")
        yield sentence.format(day=day_name(played.date))


def _remark(config: BankConfig, wish: Pin) -> str:
    if not (text := config.normalise(wish.word)):
        return ""
    if not (known := Word.objects.named(config, [text]).get(text)):
        sentence = _("“{word}” is not in the word bank, so it counts in that day’s game alone.")
    elif not known.is_target_in(config):
        sentence = _("“{word}” is not a target, so it is the answer on that day alone.")
    else:  # Were practice to avoid it, a player could tell that it is coming.
        sentence = _("It is a target, so it can also come up in practice before then.")
    return sentence.format(word=known or wish.word)


def redraw(author: str, config: BankConfig, day: date, shown: str) -> None:
    """The day is unpinned and gets another word. Its note stays. `shown` is its pin's digest.

    Drawn days are not in the history, so that has an entry only if there was a pin.
    """
    with recording(config.code, author, Act.UNPINNED, days=[str(day)]) as journal:
        if day <= clock.today(config):
            raise Refused(locked())
        here = Day.objects.of(config).filter(date=day)
        now = here.pins().get(day, Pin())
        if shown != guard.digest(now):
            raise Refused(_("Somebody has changed that day meanwhile. Look again."))
        if now.word:
            journal.put(day, Pin(note=now.note))
        elif Word.objects.of(config).targets().count() > 1:
            here.redraw(config)
        else:
            raise Refused(_("There is no other target to draw."))


def locked() -> str:
    return _("Today and the past are locked: people have played those words.")
