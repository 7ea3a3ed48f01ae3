"""Which day it is. Each bank has a midnight of its own."""

from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from django.conf import settings
from django.utils import timezone

from game.banks import languages
from game.banks.config import BankConfig

ONE_DAY = timedelta(days=1)
AHEAD = timedelta(weeks=4)  # how far the days are stored


def zone_by_variable(config: BankConfig) -> ZoneInfo | None:
    """WORDLE_TIME_ZONE_EN or _RU, if it is set. It comes before the bank's own zone."""
    zone: ZoneInfo | None = settings.PUZZLE_TIME_ZONES.get(config.code)
    if zone and zone.key != languages.get(config.code).config.time_zone:
        return zone
    return None


def zone(config: BankConfig) -> ZoneInfo:
    return zone_by_variable(config) or ZoneInfo(config.time_zone)


def today(config: BankConfig) -> date:
    """The date of the bank's current puzzle. A change of time zone never moves it back."""
    day = timezone.localdate(timezone=zone(config))
    # Zones differ by at most 26 hours, so a day held further ahead came from a wrong clock.
    if config.held_day and day < config.held_day <= day + 2 * ONE_DAY:
        return config.held_day
    return day


def next_midnight(config: BankConfig) -> datetime:
    """When the bank's next day begins, which is not always 24 hours after today began."""
    return datetime.combine(today(config) + ONE_DAY, time.min, zone(config))


def days(first: date, last: date) -> set[date]:
    return {first + ONE_DAY * n for n in range((last - first).days + 1)}


def coming_days(config: BankConfig) -> set[date]:
    """Today and the four weeks after it."""
    return days(today(config), today(config) + AHEAD)


def describe(day: date, config: BankConfig) -> dict[str, object]:
    """A dated puzzle as the API names it. `now` lets a device with a wrong clock count down."""
    return {
        "puzzle": (day - config.first_day).days,
        "date": day,
        "nextAt": next_midnight(config).astimezone(UTC),
        "now": timezone.now().replace(microsecond=0),
    }
