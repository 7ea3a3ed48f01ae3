"""Prints the stored ranking as a table, CSV or JSON, and summarises it."""

import csv
import json
from collections import Counter
from collections.abc import Iterable, Iterator
from statistics import mean
from typing import Any

from django.core.management.base import OutputWrapper
from rich.console import RenderableType
from rich.table import Table

from game.banks.config import BankConfig
from game.models import Word
from game.play.judging import REPLAYED
from game.rules import MAX_ATTEMPTS, SOLVERS

COLUMNS = ("language", "word", *SOLVERS, "difficulty", "par")
EXTREMES = 8


def ranked_targets(config: BankConfig) -> list[Word]:
    """Returns the bank's ranked targets, hardest first."""
    return list(Word.objects.of(config).ranked().order_by("-difficulty", "-par", "text"))


def write(words: Iterable[Word], form: str, out: OutputWrapper) -> None:
    rows: list[list[Any]] = [
        [word.language, word.text, *(getattr(word, column) for column in COLUMNS[2:])]
        for word in words
    ]
    if form == "json":
        records = [dict(zip(COLUMNS, row, strict=True)) for row in rows]
        out.write(json.dumps(records, ensure_ascii=False, indent=1) + "\n")
        return
    lines = [COLUMNS, *([*row[:-2], f"{row[-2]:.2f}", f"{row[-1]:.2f}"] for row in rows)]
    if form == "csv":
        csv.writer(out, lineterminator="\n").writerows(lines)
        return
    for line in lines:  # rich would take longer over this table than the solvers did
        cells = (f"{cell:>{max(len(name), 5)}}" for cell, name in zip(line, COLUMNS, strict=True))
        out.write("  ".join(cells) + "\n")


def summary(config: BankConfig, words: list[Word]) -> Iterator[RenderableType]:
    title = f"{config.english_name}: {len(words):,} targets"
    if not words:
        yield title
        return
    table = Table("Solver", "Opener", "Mean", "Failures", title=title, title_justify="left")
    for solver in REPLAYED:
        games = [word.replays[solver] for word in words if word.replays and solver in word.replays]
        if games:
            opener = Counter(game[0] for game in games).most_common(1)[0][0]
            failures = sum(len(game) > MAX_ATTEMPTS for game in games)
            table.add_row(solver, opener, f"{mean(map(len, games)):.3f}", str(failures))
    yield table
    hardest = words[:EXTREMES]
    easiest = words[-EXTREMES:][::-1]
    for label, extremes in ("Hardest", hardest), ("Easiest", easiest):
        yield f"{label}: " + ", ".join(f"{word} {word.difficulty:.2f}" for word in extremes)
    flagged = [word.spelling for word in words if word.unsolvable]
    yield f"Solved within six by no solver: {', '.join(flagged) or 'none'}"
