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
    files,
    greedy,
    large,
    load,
    many,
    pages,
    peer,
    report,
    requests,
    reviews,
    school,
)
from benchmarks.context import Context

BENCHMARKS = {
    "solvers": engine.solvers,
    "selby": peer.beside_selby,
    "doddle": engine.beside_doddle,
    "scaling": engine.scaling,
    "tenfold": large.tenfold,
    "start": commands.start,
    "ranking": commands.ranking,
    "import": commands.importing,
    "files": files.at_the_limits,
    "bulk": commands.bulk,
    "bot": commands.bot,
    "page": pages.first_load,
    "history": pages.long_history,
    "guess": requests.guess_rate,
    "waitress": requests.waitress,
    "advice": requests.advice,
    "coach": coach.reviews,
    "following": coach.following,
    "reviews": reviews.timed,
    "edits": edits.saves,
    "banks": many.fifty_banks,
    "languages": many.twelve_languages,
    "load": load.whole_games,
    "greedy": greedy.beside_players,
    "school": school.lesson,
}
QUICK = "solvers", "selby", "scaling", "ranking", "page", "guess", "reviews"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", help=f"default: all of {', '.join(BENCHMARKS)}")
    parser.add_argument("--classic", type=Path, help="a folder with the classic word lists")
    parser.add_argument("--doddle", type=Path, help="the Python of an environment with doddle")
    parser.add_argument("--selby", type=Path, help="Alex Selby's program, built")
    parser.add_argument("--quick", action="store_true", help=f"only {', '.join(QUICK)}")
    options = parser.parse_args()
    if unknown := set(options.names) - set(BENCHMARKS):
        sys.exit(f"There is no benchmark named {unknown.pop()}.")
    with tempfile.TemporaryDirectory() as folder:
        classic = options.classic.resolve() if options.classic else None
        selby = options.selby.resolve() if options.selby else None
        context = Context(Path(folder), classic, options.doddle, selby)
        default_names = QUICK if options.quick else BENCHMARKS
        for name in options.names or default_names:
            print(f"{name}: {BENCHMARKS[name].__doc__}", flush=True)
            BENCHMARKS[name](context)
    sys.exit(f"Missed: {'; '.join(report.missed)}" if report.missed else 0)


main()
