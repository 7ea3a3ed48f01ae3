"""Measures Fivefold: see docs/performance.md."""

import argparse
import sys
import tempfile
from pathlib import Path

from benchmarks import (
    coach,
    commands,
    edits,
    engine,
    greedy,
    large,
    load,
    many,
    pages,
    release,
    report,
    requests,
)
from benchmarks.context import Context

BENCHMARKS = {
    "solvers": engine.solvers,
    "doddle": engine.beside_doddle,
    "scaling": engine.scaling,
    "tenfold": large.tenfold,
    "start": commands.start,
    "ranking": commands.ranking,
    "import": commands.importing,
    "bulk": commands.bulk,
    "bot": commands.bot,
    "page": pages.first_load,
    "history": pages.long_history,
    "guess": requests.guess_rate,
    "waitress": requests.waitress,
    "advice": requests.advice,
    "coach": coach.reviews,
    "following": coach.following,
    "reviews": release.reviews,
    "searches": release.searches,
    "edits": edits.saves,
    "banks": many.fifty_banks,
    "load": load.whole_games,
    "greedy": greedy.beside_players,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", help=f"default: all of {', '.join(BENCHMARKS)}")
    parser.add_argument("--classic", type=Path, help="a folder with the classic word lists")
    parser.add_argument("--doddle", type=Path, help="the Python of an environment with doddle")
    options = parser.parse_args()
    if unknown := set(options.names) - set(BENCHMARKS):
        sys.exit(f"There is no benchmark named {unknown.pop()}.")
    with tempfile.TemporaryDirectory() as folder:
        context = Context(
            Path(folder), options.classic and options.classic.resolve(), options.doddle
        )
        for name in options.names or BENCHMARKS:
            print(f"{name}: {BENCHMARKS[name].__doc__}", flush=True)
            BENCHMARKS[name](context)
    sys.exit(f"Missed: {'; '.join(report.missed)}" if report.missed else 0)


main()
