"""Plays every target of any word lists, and prints one game a line."""

import argparse
import gc
import os
import sys
from pathlib import Path
from typing import NoReturn

# The engine does no linear algebra, and idle BLAS threads burn processor time on import.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
gc.set_threshold(100_000)  # imports and searches make many objects, and hardly any cycles

import numpy as np

from game.rules import MAX_ATTEMPTS
from game.wordfiles.text import WordFileError
from solver.engine import experiments, word_lists
from solver.engine.optimal import DEFAULT_WIDTH, NoSolution, best_play
from solver.engine.puzzle import Games, Puzzle
from solver.engine.strategies import STRATEGIES

BUILT_IN = [*STRATEGIES, "optimal"]


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{message}\n")


def parser() -> Parser:
    parser = Parser(prog="python -m solver.engine", description=__doc__)
    parser.add_argument("--targets", type=Path, required=True, help="any word file")
    parser.add_argument("--guesses", type=Path, required=True, help="the targets count too")
    parser.add_argument("--strategy", help=f"{', '.join(BUILT_IN)}, or MODULE:FUNCTION")
    parser.add_argument("--openers", type=int, metavar="N", help="print the best N openers instead")
    parser.add_argument("--opener", help="the first guess")
    parser.add_argument("--hard", action="store_true", help="play in hard mode")
    parser.add_argument(
        "--width", type=int, default=DEFAULT_WIDTH, help="guesses that optimal tries per position"
    )
    return parser


def play(options: argparse.Namespace) -> None:
    targets = word_lists.read(options.targets, ("target",))
    guesses = word_lists.read(options.guesses, ("target", "guess"))
    vowels = "".join(config.vowels for config in word_lists.CONFIGS)
    puzzle = Puzzle(targets, guesses, vowels=vowels, hard=options.hard)
    opener = word_lists.normalise(options.opener) if options.opener else None
    if not targets:
        raise WordFileError(f"{options.targets} holds no words.")
    if opener and opener not in puzzle.lexicon.place:
        raise WordFileError(f"--opener: {opener!r} is in neither list.")

    name = options.strategy or "optimal"
    strategy = STRATEGIES.get(name) if name in BUILT_IN else experiments.load(name)

    def games_from(first: str | None) -> Games:
        if strategy:
            return puzzle.play(strategy, first)
        return best_play(puzzle, first, width=options.width)

    if options.openers:
        for word, total in experiments.openers(puzzle, options.openers, games_from):
            print(f"{word},{total}")
        return
    print_games(games_from(opener), targets)


def print_games(games: Games, targets: list[str]) -> None:
    """Prints one game a line, in the order of the targets, and a summary on standard error."""
    print("\n".join(",".join(games[target]) for target in dict.fromkeys(targets)), flush=True)
    lengths = [len(game) for game in games.values()]
    print(
        f"{len(games)} targets, {sum(lengths)} guesses, mean {sum(lengths) / len(games):.4f}, "
        f"at most {max(lengths)}, {sum(n > MAX_ATTEMPTS for n in lengths)} over six",
        file=sys.stderr,
    )


def main() -> None:
    gc.freeze()  # the garbage collector can then skip everything that was imported
    # Once it has freed a block this large, glibc reuses smaller ones and stops mapping each anew.
    np.empty(2**24, np.uint8)
    options = parser().parse_args()
    if options.width < 1:
        sys.exit("--width must be at least 1.")
    if options.openers is not None and (options.openers < 1 or options.opener):
        sys.exit("--openers must be at least 1, and cannot go with --opener.")
    if not (options.strategy or options.openers):
        sys.exit("--strategy or --openers is required.")
    if options.strategy and options.strategy not in BUILT_IN and ":" not in options.strategy:
        sys.exit(f"--strategy: invalid choice. Use {', '.join(BUILT_IN)}, or MODULE:FUNCTION.")
    try:
        play(options)
    except BrokenPipeError:
        os._exit(1)  # the reader has gone, so there is nobody to flush to
    except (OSError, WordFileError, NoSolution, experiments.BadStrategy) as error:
        sys.exit(str(error))


main()
