"""The maintainer's changes to the schedule."""

import hashlib
from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from django.db import transaction
from django.utils.translation import gettext as _

from curation.history.journal import Journal, Refused, recording
from curation.words import notices, validators
from curation.words.notices import day_name
from game import chance, clock
from game.languages import Language
from game.models import Day, Status, Word
from game.models.days import pick

# A summary never names the word, so that the history spoils no future day.


class Unsure(Refused):
    """The pin would cost another pin or a note, or repeat a word. The message says which."""


class Pin(NamedTuple):
    day: date
    spelling: str  # with none, the day keeps its word
    hint: str = ""
    note: str = ""
    # What the form showed for that day. A field that is still so changes nothing.
    seen_hint: str = ""
    seen_note: str = ""


class Outcome(NamedTuple):
    pin: Pin
    doubts: tuple[str, ...] = ()
    remark: str = ""  # on a word that is no target
    swapped_with: date | None = None
    problem: str = ""


def pin(author: str, language: Language, wish: Pin, *, sure: bool) -> Outcome:
    summary = _("Pinned a word to {day}").format(day=day_name(wish.day))
    with recording(language, author, summary) as journal:
        outcome = _place(journal, wish)
        if outcome.doubts and not sure:
            raise Unsure("\n".join(outcome.doubts))
        return outcome


@transaction.atomic
def pin_several(
    author: str, language: Language, wishes: list[Pin], shown: str
) -> tuple[list[Outcome], bool]:
    """All or nothing, and only if it goes as `shown`. Any other call is therefore a preview."""
    days = {"first": day_name(wishes[0].day), "last": day_name(wishes[-1].day)}
    outcomes, texts = [], [language.normalise(wish.spelling) for wish in wishes]
    with recording(
        language, author, _("Pinned words from {first} to {last}").format(**days)
    ) as journal:
        for place, wish in enumerate(wishes):
            try:
                if texts[place] in texts[:place]:
                    raise Refused(_("It is in this list twice."))
                outcomes.append(_place(journal, wish))
            except Refused as refusal:
                outcomes.append(Outcome(wish, problem=str(refusal)))
    is_done = shown == digest(outcomes) and not any(outcome.problem for outcome in outcomes)
    transaction.set_rollback(not is_done)
    return outcomes, is_done


def digest(outcomes: list[Outcome]) -> str:
    return hashlib.sha256(
        repr([(o.pin, o.doubts, o.remark) for o in outcomes]).encode()
    ).hexdigest()


def _place(journal: Journal, wish: Pin) -> Outcome:
    """If another future day had the word, the two swap."""
    language, future = journal.language, Day.objects.future(journal.language)
    journal.require_future(wish.day)
    here = future.filter(date=wish.day).first()
    word, remark = _answer(language, wish, here)
    twins = future.filter(word__text=word.text).order_by("-pinned", "date")
    there = twins.exclude(date=wish.day).first() if wish.spelling else None
    displaced = here if here and here.word.text != word.text else None
    heir = displaced.word if displaced and not displaced.word.guest else None
    # A hint goes with its word. A note stays with its day, unless a guest leaves that day.
    stays = False
    if there and there.note and not there.word.guest:
        heir = heir or _spare_target(language)
        stays = heir is not None
    carried = there.note if there and not stays else ""
    if wish.hint != wish.seen_hint or (displaced and wish.hint):
        hint = wish.hint
    else:
        had = here if here and not displaced else there
        hint = had.hint if had else ""
    note = wish.note if wish.note != wish.seen_note else (here and here.note) or carried
    unfit = Word.objects.unfit_texts(language) if hint else set()
    if problem := validators.hint_problem(hint, word.text, language, unfit):
        raise Refused(problem)

    doubts = _doubts(language, word, displaced, there) if wish.spelling else []
    if stays:
        doubts.append(_("Its note would stay there, with another word."))
    elif there and there.note:
        doubts.append(_("Its note would move too.") if note == carried else _lost_note(there))
    doubts += _overwritten(here, wish, hint, note) if here else ()
    journal.set_day(wish.day, word, pinned=True, hint=hint, note=note)
    if there:
        journal.set_day(there.date, heir, pinned=stays, note=there.note if stays else "")
    return Outcome(wish, tuple(doubts), remark, there.date if there else None)


def _spare_target(language: Language) -> Word | None:
    pinned = Day.objects.future(language).filter(pinned=True).values("word__text")
    used = Word.objects.of(language).targets().exclude(text__in=pinned).last_used()
    return Word.objects.get(pk=pick(used, chance.source())) if used else None


def _overwritten(day: Day, wish: Pin, hint: str, note: str) -> Iterator[str]:
    """What would go that the form did not show, such as another curator's note."""
    if day.hint not in ("", hint, wish.seen_hint):
        yield _("The hint for {day} would be lost: “{text}”").format(
            day=day_name(day.date), text=day.hint
        )
    if day.note not in ("", note, wish.seen_note):
        yield _lost_note(day)


def _lost_note(day: Day) -> str:
    sentence = _("The note for {day} would be lost: “{text}”")
    return sentence.format(day=day_name(day.date), text=day.note)


def _answer(language: Language, wish: Pin, here: Day | None) -> tuple[Word, str]:
    if not wish.spelling:
        if here and (wish.hint, wish.note) != (wish.seen_hint, wish.seen_note):
            return here.word, ""
        raise Refused(_("Type a word to pin, or change the day’s hint or note."))
    if problem := validators.word_problem(wish.spelling, language):
        raise Refused(problem)
    text = language.normalise(wish.spelling)
    same = Word.objects.filter(text=text)
    known = same.of(language).first() or same.filter(language=language.like).first()
    if known is None:
        remark = _("“{word}” is not in the word bank, so it counts in that day’s game alone.")
        return Word.guest_for(language, wish.spelling), remark.format(word=wish.spelling)
    if known.status in (Status.HIDDEN, Status.REJECTED):
        refusal = _("“{word}” is hidden or rejected, so it cannot be an answer.")
        raise Refused(refusal.format(word=known))
    if known.status == Status.TARGET and known.language == language.code:
        return known, ""
    remark = _("“{word}” is not a target, so it is the answer on that day alone.")
    return Word.guest_for(language, known.spelling, known.hint), remark.format(word=known)


def _doubts(language: Language, word: Word, displaced: Day | None, there: Day | None) -> list[str]:
    doubts = []
    if displaced and displaced.pinned:
        doubts.append(_("That day already has a pinned word, which would lose its pin."))
    if there and there.pinned:
        doubt = _("This word is pinned to {day}, and that pin would move.")
        doubts.append(doubt.format(day=day_name(there.date)))
    past = Day.objects.of(language).filter(date__lte=clock.today(language))
    if played := past.filter(word__text=word.text).last():
        doubt = _("This word was the daily word on {day}, so it would repeat.")
        doubts.append(doubt.format(day=day_name(played.date)))
    return doubts


def redraw(author: str, language: Language, day: date, *, unpin: bool = False) -> list[str]:
    """Returns what else happened."""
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
    return list(notices.lost_notes(journal))
