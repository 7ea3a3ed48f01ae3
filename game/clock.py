"""Which day it is. Each language has a midnight of its own."""

from datetime import UTC, date, datetime, time, timedelta

from django.conf import settings
from django.utils import timezone

from game.languages import Language

FIRST_DAY = date(2026, 1, 1)
ONE_DAY = timedelta(days=1)
AHEAD = timedelta(weeks=4)  # how far the days are stored


def today(language: Language) -> date:
    return timezone.localdate(timezone=settings.PUZZLE_TIME_ZONES[language.code])


def days(first: date, last: date) -> set[date]:
    return {first + ONE_DAY * n for n in range((last - first).days + 1)}


def coming_days(language: Language) -> set[date]:
    """Today and the four weeks after it."""
    return days(today(language), today(language) + AHEAD)


def describe(day: date, language: Language) -> dict[str, object]:
    """A dated puzzle as the API names it. `now` lets a device with a wrong clock count down."""
    zone = settings.PUZZLE_TIME_ZONES[language.code]
    return {
        "puzzle": (day - FIRST_DAY).days,
        "date": day,
        # The next midnight is not always 24 hours after the last.
        "nextAt": datetime.combine(today(language) + ONE_DAY, time.min, zone).astimezone(UTC),
        "now": timezone.now().replace(microsecond=0),
    }
