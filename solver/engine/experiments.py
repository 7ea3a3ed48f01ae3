"""Loads a strategy that a user wrote, and compares openers, for `python -m solver.engine`."""

import pkgutil
from collections.abc import Callable
from contextlib import suppress

import numpy as np

from solver.engine.estimates import estimates
from solver.engine.optimal import NoSolution
from solver.engine.puzzle import Games, Position, Puzzle, Strategy

MOST_GUESSES = 100


class BadStrategy(Exception):
    """A user's strategy cannot be loaded or has broken the rules. The message says which."""


def load(name: str) -> Strategy:
    """Imports MODULE:FUNCTION as a strategy whose guesses, words or word ids, are checked."""
    try:
        function = pkgutil.resolve_name(name)
    except (ImportError, AttributeError, ValueError, SyntaxError) as error:
        raise BadStrategy(f"--strategy: {name} cannot be loaded: {error}") from None
    if not callable(function):
        raise BadStrategy(f"--strategy: {name} is not a function.")

    def strategy(puzzle: Puzzle, position: Position) -> int:
        if position.played >= MOST_GUESSES:
            raise BadStrategy(f"{name} has made {MOST_GUESSES} guesses, and gets no nearer.")
        choice = function(puzzle, position)
        guess = puzzle.lexicon.place.get(choice) if isinstance(choice, str) else choice
        if not isinstance(guess, int | np.integer) or guess not in position.allowed:
            raise BadStrategy(f"{name} chose {choice!r}, which is not an allowed guess.")
        return int(guess)

    return strategy


def openers(puzzle: Puzzle, count: int, play: Callable[[str], Games]) -> list[tuple[str, int]]:
    """Returns the best openers with their total guesses. Only the likeliest are played out."""
    candidates, allowed, _ = puzzle.start
    estimated = puzzle.measure(lambda codes: estimates(codes, 0), candidates, allowed)
    totals = {}
    for guess in allowed[np.argsort(estimated, kind="stable")].tolist():
        with suppress(NoSolution):
            word = puzzle.lexicon.words[guess]
            totals[word] = sum(map(len, play(word).values()))
        if len(totals) == 2 * count + 20:
            break
    return sorted(totals.items(), key=lambda pair: (pair[1], pair[0]))[:count]
