"""Plays every target of any word lists, and prints one game a line."""

import argparse
import os
import sys
from pathlib import Path
from typing import NoReturn

# The engine does no linear algebra, and idle BLAS threads burn processor time on import.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from game.languages import LANGUAGES
from game.rules import MAX_ATTEMPTS, WORD_LENGTH
from game.wordfiles.text import WordFileError, decode
from solver.engine.optimal import DEFAULT_WIDTH, NoSolution, best_play
from solver.engine.puzzle import Puzzle
from solver.engine.strategies import STRATEGIES


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{message}\n")


def normalise(text: str) -> str:
    for language in LANGUAGES.values():
        text = language.normalise(text)
    return text


def read(path: Path) -> list[str]:
    try:
        words = [normalise(line) for line in decode(path.read_bytes()).splitlines()]
    except WordFileError as error:
        raise WordFileError(f"{path}: {error}") from None
    for number, word in enumerate(words, 1):
        if word and (len(word) != WORD_LENGTH or not word.isalpha()):
            raise WordFileError(
                f"{path}, line {number}: {word[:30]!r} is not a word of five letters."
            )
    return [word for word in words if word]


def parser() -> Parser:
    parser = Parser(prog="python -m solver.engine", description=__doc__)
    parser.add_argument("--targets", type=Path, required=True, help="a word per line")
    parser.add_argument("--guesses", type=Path, required=True, help="the targets count too")
    parser.add_argument("--strategy", choices=[*STRATEGIES, "optimal"], required=True)
    parser.add_argument("--opener", help="the first guess")
    parser.add_argument("--hard", action="store_true", help="play in hard mode")
    parser.add_argument(
        "--width", type=int, default=DEFAULT_WIDTH, help="guesses that optimal tries per position"
    )
    return parser


def play(options: argparse.Namespace) -> None:
    targets, guesses = read(options.targets), read(options.guesses)
    vowels = "".join(language.vowels for language in LANGUAGES.values())
    puzzle = Puzzle(targets, guesses, vowels=vowels, hard=options.hard)
    opener = options.opener and normalise(options.opener)
    if not targets:
        raise WordFileError(f"{options.targets} holds no words.")
    if opener and opener not in puzzle.lexicon.place:
        raise WordFileError(f"--opener: {opener!r} is in neither list.")

    if options.strategy == "optimal":
        games = best_play(puzzle, opener, width=options.width)
    else:
        games = puzzle.play(STRATEGIES[options.strategy], opener)
    print("\n".join(",".join(games[target]) for target in dict.fromkeys(targets)), flush=True)
    lengths = [len(game) for game in games.values()]
    print(
        f"{len(games)} targets, {sum(lengths)} guesses, mean {sum(lengths) / len(games):.4f}, "
        f"at most {max(lengths)}, {sum(n > MAX_ATTEMPTS for n in lengths)} over six",
        file=sys.stderr,
    )


def main() -> None:
    options = parser().parse_args()
    if options.width < 1:
        sys.exit("--width must be at least 1.")
    try:
        play(options)
    except BrokenPipeError:
        os._exit(1)  # the reader has gone, so there is nobody to flush to
    except (OSError, WordFileError, NoSolution) as error:
        sys.exit(str(error))


main()
