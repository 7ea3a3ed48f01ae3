"""Checks and saves pins. Moving a pin and pasting words both write several days at once."""

from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from django.utils.translation import gettext as _

from curation.admin import stale_forms
from curation.history.journal import recording
from curation.models import Act, day_name
from curation.words import validators
from game.banks.config import BankConfig
from game.days import clock
from game.messages import Refused
from game.models import Day, Pin, Word
from game.rules import never_shown_word_in

PinsByDay = dict[date, Pin]  # what each day is to hold. An empty Pin clears its day.


class Line(NamedTuple):
    """What a curator should know about one new pin before it is saved."""

    day: date
    pin: Pin
    problem: str = ""  # why the pin cannot be saved
    culprit: Word | None = None  # the hidden or rejected word that causes the problem
    questions: tuple[str, ...] = ()
    remark: str = ""


def pin(author: str, config: BankConfig, act: Act, new_pins: PinsByDay) -> None:
    """Saves the new pins. Call `examine` first, under the same lock."""
    with recording(config.code, author, act, days=list(map(str, new_pins))) as journal:
        for day, new_pin in new_pins.items():
            journal.put(day, new_pin)


def examine(config: BankConfig, new_pins: PinsByDay, edited_day: date | None) -> list[Line]:
    """Returns a line about each new pin. `edited_day` is the day whose pin the form showed."""
    never_shown = Word.objects.never_shown_texts(config)
    before = Day.objects.future(config).pins()
    lines = []
    for day, new_pin in new_pins.items():
        if problem := _problem(config, day, new_pin, never_shown):
            text = never_shown_word_in(" ".join(new_pin), config, never_shown) or ""
            culprit = Word.objects.by_text(config, [text]).get(text)
            lines.append(Line(day, new_pin, problem, culprit))
        elif any(new_pin):
            questions: list[str] = []
            if day != edited_day:
                questions += _losses(config, before.get(day, Pin()), new_pin)
            questions += _repeats(config, day, before, before | new_pins)
            remark = _remark(config, new_pin)
            lines.append(Line(day, new_pin, questions=tuple(questions), remark=remark))
    return lines


def _problem(config: BankConfig, day: date, new_pin: Pin, never_shown: set[str]) -> str | None:
    if day <= clock.today(config):
        return locked()
    problem = validators.word_problem(new_pin.word, config) if new_pin.word else None
    if problem:
        return problem
    if config.normalise(new_pin.word) in never_shown:
        sentence = _("“{word}” is hidden or rejected. To pin it, make it a guess first.")
        return sentence.format(word=new_pin.word)
    if new_pin.hint:
        problem = validators.hint_problem(new_pin.hint, new_pin.word, config, never_shown)
        if problem:
            return problem
    if never_shown_word := never_shown_word_in(new_pin.note, config, never_shown):
        return _("The note contains “{word}”, a hidden or rejected word.").format(
            word=never_shown_word
        )
    return None


def _losses(config: BankConfig, old: Pin, new: Pin) -> Iterator[str]:
    if old.word and config.normalise(old.word) != config.normalise(new.word):
        yield _("That day already has a pinned word, which would lose its pin.")
    if old.hint not in ("", new.hint):
        yield _("That day’s hint would be lost: “{text}”").format(text=old.hint)
    if old.note not in ("", new.note):
        yield _("That day’s note would be lost: “{text}”").format(text=old.note)


def _repeats(config: BankConfig, day: date, before: PinsByDay, after: PinsByDay) -> Iterator[str]:
    """Yields a warning for each other pin of this day's word, and for its last past day."""
    text = config.normalise(after[day].word)
    if text in ("", config.normalise(before.get(day, Pin()).word)):
        return
    for other, other_pin in after.items():
        if other != day and config.normalise(other_pin.word) == text:
            yield _("This word is pinned to {day} too, so it would repeat.").format(
                day=day_name(other)
            )
    past = Day.objects.of(config).filter(date__lte=clock.today(config))
    if played := past.filter(word__text=text).last():
        sentence = _("This word was the daily word on {day}, so it would repeat.")
        yield sentence.format(day=day_name(played.date))


def _remark(config: BankConfig, new_pin: Pin) -> str:
    text = config.normalise(new_pin.word)
    if not text:
        return ""
    word = Word.objects.by_text(config, [text]).get(text)
    if not (word and word.is_target_in(config)):
        sentence = _("“{word}” is not a target, so it is the answer on that day alone.")
    else:  # Were practice to avoid it, a player could tell that it is coming.
        sentence = _("It is a target, so it can also come up in practice before then.")
    return sentence.format(word=word or new_pin.word)


def redraw(author: str, config: BankConfig, day: date, shown: str) -> None:
    """Unpins the day or draws another word for it, and keeps its note.

    `shown` is the digest of the pin that the page showed. Drawn words are not in the history, so a
    change is recorded only if the day was pinned.
    """
    with recording(config.code, author, Act.UNPINNED, days=[str(day)]) as journal:
        if day <= clock.today(config):
            raise Refused(locked())
        days = Day.objects.of(config).filter(date=day)
        stored_pin = days.pins().get(day, Pin())
        if shown != stale_forms.digest(stored_pin):
            raise Refused(_("Somebody has changed that day meanwhile. Look again."))
        if stored_pin.word:
            journal.put(day, Pin(note=stored_pin.note))
        elif Word.objects.of(config).targets().count() > 1:
            days.redraw(config)
        else:
            raise Refused(_("There is no other target to draw."))


def locked() -> str:
    return _("Today and the past are locked: people have played those words.")
