"""Prints the stored ranking as a table, CSV or JSON, and summarises it."""

import csv
import json
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from statistics import mean
from typing import Any

from django.core.management.base import OutputWrapper
from rich.console import RenderableType
from rich.table import Table

from game.banks.config import BankConfig
from game.models import Word
from game.play.judging import REPLAYED
from game.rules import MAX_ATTEMPTS, SOLVERS
from solver.ranking.hardness import Hardness

COLUMNS = ("language", "word", *SOLVERS, "difficulty", "par", "why")
ORDERS = {"difficulty": ("-difficulty", "-par", "text"), "par": ("-par", "-difficulty", "text")}
EXTREMES = 8

Record = dict[str, Any]  # by column


def ranked_targets(config: BankConfig, order: str) -> list[Word]:
    """Returns the bank's ranked targets, hardest first."""
    return list(Word.objects.of(config).ranked().order_by(*ORDERS[order]))


def records(config: BankConfig, words: Iterable[Word]) -> Iterator[Record]:
    hardness = Hardness(config)
    for word in words:
        figures = {column: getattr(word, column) for column in COLUMNS[2:-1]}
        yield {"language": word.language, "word": word.text, **figures, "why": hardness.why(word)}


def write(records: list[Record], form: str, out: OutputWrapper) -> None:
    if form == "json":
        out.write(json.dumps(records, ensure_ascii=False, indent=1) + "\n")
        return
    rows = ([f"{v:.2f}" if isinstance(v, float) else v for v in r.values()] for r in records)
    lines: list[Sequence[Any]] = [COLUMNS, *rows]
    if form == "csv":
        csv.writer(out, lineterminator="\n").writerows(lines)
        return
    widths = [max(len(name), 5) for name in COLUMNS]
    for *cells, why in lines:  # rich would take longer over this table than the solvers did
        aligned = (f"{cell:>{width}}" for cell, width in zip(cells, widths, strict=False))
        out.write("  ".join([*aligned, why]).rstrip() + "\n")


def summary(config: BankConfig, words: list[Word], order: str) -> Iterator[RenderableType]:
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
        yield f"{label}: " + ", ".join(f"{word} {getattr(word, order):.2f}" for word in extremes)
    flagged = [word.spelling for word in words if word.unsolvable]
    yield f"Solved within six by no solver: {', '.join(flagged) or 'none'}"
