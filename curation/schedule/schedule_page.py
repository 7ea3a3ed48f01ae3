"""One page of the schedule."""

from datetime import date, timedelta
from typing import NamedTuple

from game import clock
from game.languages import Language
from game.models import Day

BEHIND = timedelta(days=3)


class Page(NamedTuple):
    rows: list[tuple[date, Day | None]]
    first: date
    earlier: date | None
    later: date


def page(language: Language, start: date | None) -> Page:
    """The first has the days around today, and then every later pin."""
    today, stored = clock.today(language), Day.objects.of(language).select_related("word")
    first = max(start or today - BEHIND, language.first_day)
    last = first + clock.AHEAD - clock.ONE_DAY if start else today + clock.AHEAD
    days = {day.date: day for day in stored.filter(date__range=(first, last))}
    if start is None:
        days |= {day.date: day for day in stored.filter(date__gt=last, pinned=True)}
    dates = days.keys() | clock.days(max(first, today + clock.ONE_DAY), last)
    earlier = max(first - clock.AHEAD, language.first_day) if first > language.first_day else None
    return Page(
        [(day, days.get(day)) for day in sorted(dates)], first, earlier, last + clock.ONE_DAY
    )
