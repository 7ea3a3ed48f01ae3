"""What an edit did, or could not do, besides what was asked."""

from collections.abc import Container, Iterator
from datetime import date

from django.utils.formats import date_format
from django.utils.translation import gettext as _

from curation.history.journal import Journal, Values
from curation.models import Entry
from game import clock
from game.languages import Language
from game.models import Day, Status, Word
from radar.models import DailyBoard, RadarWord

OUT_OF_PLAY = Status.HIDDEN, Status.REJECTED


def after(journal: Journal) -> list[str]:
    removed = {e.key for e in journal.entries if e.after and e.after.get("status") in OUT_OF_PLAY}
    found = [*_lost_pins(journal), *lost_notes(journal)]
    for other in journal.followers:
        found += (f"{other.language.title}: {line}" for line in after(other))
    return found + list(still_live(journal.language, removed) if removed else ())


def _lost_pins(journal: Journal) -> Iterator[str]:
    lost = _("The pin on {day} is gone, because its word can no longer be the answer.")
    return (lost.format(day=day) for day, was in _days_before(journal) if was["pinned"])


def lost_notes(journal: Journal) -> Iterator[str]:
    lost = _("The note for {day} went with it: “{text}”")
    return (
        lost.format(day=d, text=was["note"]) for d, was in _days_before(journal) if "note" in was
    )


def _days_before(journal: Journal) -> Iterator[tuple[str, Values]]:
    for entry in journal.entries:
        if entry.kind == Entry.Kind.DAY and entry.before:
            yield day_name(date.fromisoformat(entry.key)), entry.before


def still_live(language: Language, among: Container[str] | None = None) -> Iterator[str]:
    """Today's puzzles are locked, so they keep a word that has been hidden or rejected."""
    today = clock.today(language)
    until = date_format(clock.next_midnight(language), "j M, H:i T")
    unfit = Word.objects.unfit_texts(language)
    for day in Day.objects.of(language).filter(date=today):
        if day.word.text in unfit and (among is None or day.word.text in among):
            sentence = _("“{word}” is today’s word, so it stays in play until {time}.")
            yield sentence.format(word=day.word, time=until)
    for row in DailyBoard.objects.of(language).filter(date=today):
        texts = [placement.word for placement in row.board.placements]
        lists = (model.objects.of(language) for model in (Word, RadarWord))
        out = {
            w.text for some in lists for w in some.filter(text__in=texts, status__in=OUT_OF_PLAY)
        }
        for text in sorted(text for text in out if among is None or text in among):
            sentence = _("“{word}” is on today’s Radar board, so it stays in play until {time}.")
            yield sentence.format(word=text, time=until)


def day_name(day: date) -> str:
    return date_format(day, "j E Y")
