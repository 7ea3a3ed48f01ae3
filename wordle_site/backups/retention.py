"""Which backups may go. The clock may be wrong, so no date is trusted to say how old one is.

A backup's age is the number of midnights that the site has seen since it: the steps from one date
to the very next, among the dates of the backups in the order that they were made.
"""

from collections.abc import Sequence
from datetime import date

MONTHLY_LIFETIME = 123  # days, from the first of a month to the end of the third after it
DATES_A_DAY = 4  # so that backups also age on a machine that never runs on two days together


def ages(dates: Sequence[date]) -> list[int]:
    newest_first, midnights, seen = [], set[date](), set[date]()
    for index in reversed(range(len(dates))):
        newest_first.append(max(len(midnights), len(seen - {dates[index]}) // DATES_A_DAY))
        seen.add(dates[index])
        if index and (dates[index] - dates[index - 1]).days == 1:
            midnights.add(dates[index])
    return newest_first[::-1]


def are_kept(dates: Sequence[date], days: int) -> list[bool]:
    """For each daily backup: those of the last `days` days are, and the first of each month."""
    return [
        age < (max(days, MONTHLY_LIFETIME) if _begins_a_month(day, previous) else days)
        for day, previous, age in zip(dates, [date.max, *dates], ages(dates), strict=False)
    ]


def _begins_a_month(day: date, previous: date) -> bool:
    """A clock that has been set back may have missed the month's real beginning."""
    return day < previous or day.replace(day=1) > previous
