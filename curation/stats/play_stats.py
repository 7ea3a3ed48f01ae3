"""Statistics from the counts of games played."""

import csv
import io
import math
from collections import Counter
from datetime import date
from typing import Any, NamedTuple

from django.db import transaction
from django.db.models import Sum

from game.banks.config import BankConfig
from game.days import clock
from game.models import Bank, Day, DayCount, RefusedWord, Word, WordCount
from game.models.counts import BEGUN, LOST
from game.models.days import local_date

TABLES = DayCount, WordCount, RefusedWord
MIN_GAMES = 3  # before a word's mean attempts are compared with its par
CHART_HEIGHT = 100


class Bar(NamedTuple):
    day: date
    begun: int
    finished: int
    heights: list[int]  # of the bars for begun and finished games


def exists() -> bool:
    return any(table.objects.exists() for table in TABLES)


@transaction.atomic
def erase() -> None:
    Bank.objects.lock(Bank.objects.configs())  # which waits for a write that is under way
    for table in TABLES:
        table.objects.all().delete()


def recent_games() -> Counter[str]:
    """By bank, the games that were begun in the last four weeks."""
    recent = DayCount.objects.filter(outcome=BEGUN, date__gt=local_date() - clock.AHEAD)
    return Counter(dict(recent.order_by().values_list("language").annotate(Sum("games"))))


def last_weeks(config: BankConfig) -> dict[str, Any]:
    """Returns the figures for the chart of the last four weeks' games."""
    today = clock.today(config)
    days = sorted(clock.days(today - clock.AHEAD + clock.ONE_DAY, today))
    begun = Counter[date]()
    finished = Counter[date]()
    outcomes = Counter[int]()
    for row in DayCount.objects.of(config).filter(date__range=(days[0], today)):
        if row.outcome == BEGUN:
            begun[row.date] += row.games
        else:
            finished[row.date] += row.games
        outcomes[row.outcome] += row.games
    most = max((begun | finished).values(), default=1)
    bars = []
    for day in days:
        heights = [math.ceil(CHART_HEIGHT * games / most) for games in (begun[day], finished[day])]
        bars.append(Bar(day, begun[day], finished[day], heights))
    return {
        "bars": bars,
        "most": most,
        "begun": begun.total(),
        "finished": finished.total(),
        "attempts": [(n if n < LOST else "×", outcomes[n]) for n in range(1, LOST + 1)],
        "commonest": max(1, *(outcomes[n] for n in range(1, LOST + 1))),
    }


def on_word(word: Word) -> dict[str, Any] | None:
    return WordCount.objects.filter(word=word).means("word").first()


def by_surprise(config: BankConfig) -> list[int]:
    """Returns word ids, starting with those whose mean attempts are furthest from their par."""
    pars = dict(Word.objects.of(config).exclude(par=None).values_list("id", "par"))
    means = WordCount.objects.of(config).means("word")
    comparable = [row for row in means if row["finished"] >= MIN_GAMES and row["word"] in pars]
    gaps = {row["word"]: abs(row["mean"] - pars[row["word"]]) for row in comparable}
    return sorted(gaps, key=lambda word_id: -gaps[word_id])


def past_days(config: BankConfig) -> str:
    """Returns past results as CSV for benchmarks.fit_par, except guests, which have no par."""
    past = Day.objects.of(config).filter(date__lt=clock.today(config), word__guest=False)
    words = dict(past.values_list("date", "word__text"))
    file = io.StringIO()
    writer = csv.writer(file)
    writer.writerow(["word", "mean_attempts", "games", "date"])
    for row in DayCount.objects.of(config).filter(daily=True).means("date"):
        if row["date"] in words:
            writer.writerow(
                [words[row["date"]], round(row["mean"], 3), row["finished"], row["date"]]
            )
    return file.getvalue()
