"""Which day it is. Each bank has a midnight of its own."""

from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from django.conf import settings
from django.utils import timezone

from game.banks.config import LANGUAGES, Language

ONE_DAY = timedelta(days=1)
AHEAD = timedelta(weeks=4)  # how far the days are stored


def zone_by_variable(language: Language) -> ZoneInfo | None:
    """A shipped bank's WORDLE_TIME_ZONE_…, if it is set. It comes before the bank's own zone."""
    zone: ZoneInfo | None = settings.PUZZLE_TIME_ZONES.get(language.code)
    return zone if zone and zone.key != LANGUAGES[language.code].time_zone else None


def zone(language: Language) -> ZoneInfo:
    return zone_by_variable(language) or ZoneInfo(language.time_zone)


def today(language: Language) -> date:
    day, held = timezone.localdate(timezone=zone(language)), language.held_day
    # Zones differ by at most 26 hours, so a day held further ahead came from a wrong clock.
    return held if held and day < held <= day + 2 * ONE_DAY else day


def next_midnight(language: Language) -> datetime:
    """It is not always 24 hours after the last."""
    return datetime.combine(today(language) + ONE_DAY, time.min, zone(language))


def days(first: date, last: date) -> set[date]:
    return {first + ONE_DAY * n for n in range((last - first).days + 1)}


def coming_days(language: Language) -> set[date]:
    """Today and the four weeks after it."""
    return days(today(language), today(language) + AHEAD)


def describe(day: date, language: Language) -> dict[str, object]:
    """A dated puzzle as the API names it. `now` lets a device with a wrong clock count down."""
    return {
        "puzzle": (day - language.first_day).days,
        "date": day,
        "nextAt": next_midnight(language).astimezone(UTC),
        "now": timezone.now().replace(microsecond=0),
    }
