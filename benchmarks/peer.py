"""Best play beside Alex Selby's C++ search, which holds the proven optima."""

import sys
from statistics import median

from benchmarks.context import Context
from benchmarks.report import cost_of, show

# Our flags, his, the optimum, and the most that we may take of his time.
RUNS = {
    "Best play": ("", "-n10", 7920, 0.35),
    "Hard mode, width 200": ("--hard --width 200", "-H", 8122, 0.4),
    "Hard mode, width 1000": ("--hard --width 1000", "-H", 8122, None),
}


def beside_selby(context: Context) -> None:
    """best play from SALET on the classic lists, as whole processes, median of nine rounds"""
    if not (context.selby and context.classic):
        print("  Skipped: it needs --classic FOLDER and --selby PROGRAM.")
        return
    targets, guesses = context.lists
    ours = [sys.executable, "-m", "solver.engine", "--targets", targets, "--guesses", guesses]
    ours += ["--strategy", "optimal", "--opener", "salet"]
    his = [context.selby, "-a", guesses, "-h", targets, "-w", "salet"]
    for name, (our_flags, his_flag, optimum, most) in RUNS.items():
        rounds = [(cost_of(*ours, *our_flags.split()), cost_of(*his, his_flag)) for _ in range(9)]
        if str(optimum) not in rounds[0][1].output:
            raise RuntimeError(f"{context.selby} did not find {optimum}")
        games = rounds[0][0].output.split()
        show(f"{name}: guesses", sum(game.count(",") + 1 for game in games), most=optimum)
        show(f"{name}: his CPU", median(b.cpu for _a, b in rounds), "s")
        show(f"{name}: ours over his", median(a.cpu / b.cpu for a, b in rounds), "x", most=most)
