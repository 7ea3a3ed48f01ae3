"""Decides which daily backups to keep, in such a way that a wrong clock cannot expire them.

A backup's age is the number of midnights that the site has seen since it: the steps from one date
to the very next, among the dates of the backups in the order that they were made.
"""

from collections.abc import Sequence
from datetime import date

MONTHLY_LIFETIME = 123  # days, from the first of a month to the end of the third after it
DATES_A_DAY = 4  # so that backups also age on a machine that never runs on two days together


def ages(dates: Sequence[date]) -> list[int]:
    """Returns each backup's age in days. The dates are in the order that the backups were made."""
    newest_first = []
    midnights: set[date] = set()
    seen: set[date] = set()
    for index in reversed(range(len(dates))):
        newest_first.append(max(len(midnights), len(seen - {dates[index]}) // DATES_A_DAY))
        seen.add(dates[index])
        if index and (dates[index] - dates[index - 1]).days == 1:
            midnights.add(dates[index])
    return newest_first[::-1]


def are_kept(dates: Sequence[date], days: int) -> list[bool]:
    """Returns whether to keep each backup: for `days` days, or longer if it begins a month."""
    keep_flags = []
    previous = date.max
    for day, age in zip(dates, ages(dates), strict=True):
        lifetime = max(days, MONTHLY_LIFETIME) if _begins_a_month(day, previous) else days
        keep_flags.append(age < lifetime)
        previous = day
    return keep_flags


def _begins_a_month(day: date, previous: date) -> bool:
    """A step back in time counts too, since a wrong clock may have missed the month's start."""
    return day < previous or day.replace(day=1) > previous
