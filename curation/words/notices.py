"""Notices about an edit's side effects: lost pins, and words that stay in today's puzzles."""

from collections.abc import Container, Iterator
from datetime import date

from django.utils.formats import date_format
from django.utils.translation import gettext as _

from curation.history.journal import Journal, pin_in
from curation.models import Entry, day_name
from game.banks.config import BankConfig
from game.days import clock
from game.models import Bank, Day, Status, Word
from radar.models import DailyBoard, RadarWord

OUT_OF_PLAY = Status.HIDDEN, Status.REJECTED


def after(journal: Journal) -> list[str]:
    """Returns the notices to show after a change to words."""
    lost = _("The pin on {day} is gone, because its word can no longer be the answer.")
    notices = [
        lost.format(day=day_name(date.fromisoformat(entry.key)))
        for entry in journal.entries
        if entry.kind == Entry.Kind.DAY
        and pin_in(entry.before).word
        and not pin_in(entry.after).word
    ]
    removed = {
        entry.key
        for entry in journal.entries
        if entry.after and entry.after.get("status") in OUT_OF_PLAY
    }
    if removed:
        notices += _pins_in_sharing_banks(journal.config, removed)
        notices += still_live(journal.config, removed)
    return notices


def _pins_in_sharing_banks(config: BankConfig, texts: Container[str]) -> Iterator[str]:
    """Yields a notice for each pin of these words in the banks that are based on this one."""
    sentence = _("“{bank}” has “{word}” pinned to {day}, and will draw another word on the eve.")
    for other in Bank.objects.sharing(config)[1:]:
        for day, pin in Day.objects.future(other).pins().items():
            text = other.normalise(pin.word)
            if text in texts and text in Word.objects.never_shown_texts(other):
                yield sentence.format(bank=other.title, word=pin.word, day=day_name(day))


def still_live(config: BankConfig, among: Container[str] | None = None) -> Iterator[str]:
    """Yields a notice for each hidden or rejected word that stays in today's locked puzzles."""
    today = clock.today(config)
    until = date_format(clock.next_midnight(config), "j M, H:i T")
    never_shown = Word.objects.never_shown_texts(config)
    for day in Day.objects.of(config).filter(date=today):
        if day.word.text in never_shown and (among is None or day.word.text in among):
            sentence = _("“{word}” is today’s word, so it stays in play until {time}.")
            yield sentence.format(word=day.word, time=until)
    for daily in DailyBoard.objects.of(config).filter(date=today):
        texts = [placement.word for placement in daily.board.placements]
        rejected = RadarWord.objects.of(config).filter(text__in=texts, status__in=OUT_OF_PLAY)
        out_of_play = never_shown.intersection(texts) | {word.text for word in rejected}
        for text in sorted(text for text in out_of_play if among is None or text in among):
            sentence = _("“{word}” is on today’s Radar board, so it stays in play until {time}.")
            yield sentence.format(word=text, time=until)
