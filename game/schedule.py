"""The daily word: which day it is, and which word a day gets."""

from collections.abc import Iterator
from datetime import UTC, date, datetime, time, timedelta
from random import Random, SystemRandom

from django.conf import settings
from django.db.models import Max, QuerySet
from django.utils import timezone

from game.languages import Language
from game.models import Bank, Day, Status, Word

FIRST_DAY = date(2026, 1, 1)
ONE_DAY = timedelta(days=1)


def today(language: Language) -> date:
    return timezone.localdate(timezone=settings.PUZZLE_TIME_ZONES[language.code])


def end_of(day: date, language: Language) -> datetime:
    """The next midnight, which is not always 24 hours after the last."""
    zone = settings.PUZZLE_TIME_ZONES[language.code]
    return datetime.combine(day + ONE_DAY, time.min, zone).astimezone(UTC)


def describe(day: date, language: Language) -> dict[str, object]:
    """A dated puzzle as the API names it. `now` lets a device with a wrong clock count down."""
    return {
        "puzzle": (day - FIRST_DAY).days,
        "date": day,
        "nextAt": end_of(today(language), language),
        "now": timezone.now().replace(microsecond=0),
    }


def word_id_on(day: date, language: Language) -> int | None:
    """The day's word, picked on first need. None if the bank has no target."""
    found = Day.objects.filter(language=language.code, date=day).values_list("word_id", flat=True)
    if word_id := found.first():
        return word_id
    fill(language, day, day)
    return found.first()


def fill(language: Language, first: date, last: date) -> None:
    """Gives a word to each of these days that has none."""
    days = {first + ONE_DAY * n for n in range((last - first).days + 1)}
    with Bank.objects.locked(language):
        days -= set(Day.objects.filter(language=language.code).values_list("date", flat=True))
        if days:
            used = last_used(language)
            Day.objects.bulk_create(
                Day(language=language.code, date=day, word_id=word_id)
                for day, word_id in _picks(sorted(days), used, SystemRandom())
            )


def last_used(language: Language) -> dict[int, date | None]:
    """Every target's latest day, past or future."""
    targets = Word.objects.filter(language=language.code, status=Status.TARGET)
    return dict(targets.values_list("id").annotate(last=Max("days__date")))


def pick(used: dict[int, date | None], random: Random) -> int:
    """A target that is on no day or, failing that, one of the half used longest ago."""
    unused = [word_id for word_id, day in used.items() if day is None]
    if unused:
        return random.choice(unused)
    oldest = sorted(used, key=lambda word_id: used[word_id] or date.min)
    return random.choice(oldest[: max(len(oldest) // 2, 1)])


def future_days(language: Language) -> QuerySet[Day]:
    """The only days that may still change."""
    return Day.objects.filter(language=language.code, date__gt=today(language))


def unplayable_days(language: Language) -> QuerySet[Day]:
    """Future days whose word is no longer a target."""
    return future_days(language).exclude(word__status=Status.TARGET)


def _picks(
    days: list[date], used: dict[int, date | None], random: Random
) -> Iterator[tuple[date, int]]:
    for day in days if used else ():
        word_id = pick(used, random)
        used[word_id] = max(day, used[word_id] or day)
        yield day, word_id
