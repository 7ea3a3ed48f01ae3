"""The solvers, as whole processes."""

import random
import sys

from benchmarks.context import Context
from benchmarks.report import cost_of, show
from game.rules import obeys_hard_mode, score

FOUR_SOLVERS = """
import os, sys
os.environ["OPENBLAS_NUM_THREADS"] = "1"
from solver.engine.puzzle import Puzzle
from solver.engine.strategies import STRATEGIES
puzzle = Puzzle(*(open(path).read().split() for path in sys.argv[1:]), vowels="aeiou")
for name, strategy in STRATEGIES.items():
    lengths = [len(game) for game in puzzle.play(strategy).values()]
    print(name, sum(lengths) / len(lengths), sum(n > 6 for n in lengths))
"""
BARE_START = "import os; os.environ['OPENBLAS_NUM_THREADS'] = '1'; import numpy"
DODDLE = """
import sys, time
from doddle import Doddle
from doddle.enums import SolverType
engine = Doddle(size=5, solver_type=SolverType.ENTROPY, lazy_eval=False)
ready = time.process_time()
for word in sys.argv[1:]:
    engine(answer=word)
print(ready, (time.process_time() - ready) / len(sys.argv[1:]))
"""
RANKING = """
import os, random, sys, time
os.environ["OPENBLAS_NUM_THREADS"] = "1"
from benchmarks.context import shipped
from solver.engine.ranking import PIECES, compute
from solver.engine.vocabulary import Vocabulary
russian = shipped("ru")
targets = random.Random(0).sample(sorted(russian.ranks), int(sys.argv[1]))
vocabulary = Vocabulary(russian.config, tuple(targets), russian.ranks)
start = time.process_time()
results = {piece: compute(piece, vocabulary) for piece in PIECES}
print(time.process_time() - start, sum(map(len, results["entropy"].values())))
"""


def solvers(context: Context) -> None:
    """the four solvers and best play, on one pair of lists"""
    targets, guesses = context.lists
    if not context.classic:
        print("  These are our own lists. For the published figures, add --classic FOLDER.")
    four = cost_of(sys.executable, "-c", FOUR_SOLVERS, targets, guesses, runs=5)
    show("All four: CPU", four.cpu, "s")
    show("All four: memory", four.memory, "MB", most=150)
    for name, mean, failures in map(str.split, four.output.splitlines()):
        show(f"{name}: mean attempts", float(mean), most=3.47 if name == "entropy" else None)
        show(f"{name}: over six", int(failures), most=0 if name == "entropy" else None)

    command = [sys.executable, "-m", "solver.engine", "--targets", targets, "--guesses", guesses]
    command += ["--strategy", "optimal", "--opener", "salet"]
    for hard, name, optimum in (False, "Best play", 7920), (True, "Hard mode, width 200", 8122):
        flags = ["--hard", "--width", "200"] if hard else []
        cost = cost_of(*command, *flags, runs=1 if hard else 5)
        lengths = _replay(
            cost.output, targets.read_text().split(), guesses.read_text().split(), hard
        )
        show(f"{name}: guesses", sum(lengths), most=optimum if context.classic else None)
        show(f"{name}: longest game", max(lengths), most=5 if context.classic and not hard else 6)
        show(f"{name}: CPU", cost.cpu, "s")
        if not hard:  # a baseline that needs no other program
            bare_start = cost_of(sys.executable, "-c", BARE_START, runs=5)
            show(f"{name}: that over a start with NumPy", cost.cpu / bare_start.cpu, "x", most=4)


def _replay(output: str, targets: list[str], guesses: list[str], hard: bool) -> list[int]:
    """Returns the games' lengths. Raises if a guess is illegal, or relies on unseen feedback."""
    games = [line.split(",") for line in output.split()]
    legal = {*targets, *guesses}
    choices: dict[tuple[tuple[str, str], ...], str] = {}
    for target, game in zip(targets, games, strict=True):
        rows = [(guess, score(guess, target)) for guess in game]
        for played, guess in enumerate(game):
            before = tuple(rows[:played])
            is_fair = (
                guess in legal and choices.setdefault(before, guess) == guess and game[-1] == target
            )
            if not is_fair or (hard and not all(obeys_hard_mode(guess, *row) for row in before)):
                raise RuntimeError(f"Illegal play: {game}")
    return [len(game) for game in games]


def beside_doddle(context: Context) -> None:
    """the entropy solver beside doddle's, which has the classic lists built in"""
    if not (context.doddle and context.classic):
        print("  Skipped: it needs --classic FOLDER and --doddle PYTHON.")
        return
    targets, guesses = context.lists
    words = targets.read_text().split()
    theirs = cost_of(context.doddle, "-c", DODDLE, *random.Random(0).sample(words, 20))
    start, each = map(float, theirs.output.split()[-2:])
    command = [sys.executable, "-m", "solver.engine", "--targets", targets, "--guesses", guesses]
    ours = cost_of(*command, "--strategy", "entropy", runs=3)
    show("doddle: CPU to start", start, "s")
    show("doddle: CPU per word, over 20 words", each, "s")
    show("doddle: memory", theirs.memory, "MB")
    show("Fivefold: CPU for every target, start included", ours.cpu, "s")
    show("Fivefold: memory", ours.memory, "MB")
    show(
        "doddle's CPU for every target, projected, over ours",
        (start + each * len(words)) / ours.cpu,
        "x",
    )


def scaling(context: Context) -> None:
    """a full ranking of 1,500 and of 15,000 random targets, among the same Russian guesses"""
    small = cost_of(sys.executable, "-c", RANKING, 1500, runs=3)
    large = cost_of(sys.executable, "-c", RANKING, 15_000)
    small_cpu, small_guesses = map(float, small.output.split())
    large_cpu, large_guesses = map(float, large.output.split())
    show("15,000 targets: CPU", large_cpu, "s")
    show("15,000 targets: memory", large.memory, "MB", most=500)
    # Ten times the targets are more than ten times the work, since each takes more guesses.
    show("Growth in CPU", large_cpu / small_cpu, "x", most=round(large_guesses / small_guesses, 1))
    show("Growth in memory", large.memory / small.memory, "x", most=10)
