"""The independent pieces of a ranking, and what they add up to."""

from typing import Any

from game.rules import BEST_PLAY, MAX_ATTEMPTS
from solver.engine import openers
from solver.engine.optimal import NoSolution
from solver.engine.par import par
from solver.engine.strategies import STRATEGIES
from solver.engine.vocabulary import Vocabulary

BEST_HARD_PLAY = "optimal_hard"
PAR = "par"
PIECES = (PAR, BEST_PLAY, BEST_HARD_PLAY, *STRATEGIES)  # slowest first, to even out the workers
FAILURE = 10  # what more than six attempts count as
# A search's work for each target. The first just lets the largest bank play every target once. Hard
# mode gets less, because a bank that is too dense for it uses up the whole budget and gets nothing.
SEARCH_BUDGETS = {BEST_PLAY: 40_000, BEST_HARD_PLAY: 10_000}

Result = dict[str, Any]  # by target
OPENERS = "openers"  # in best play's result, beside the targets


def compute(piece: str, vocabulary: Vocabulary) -> Result:
    """Works out one piece of a ranking."""
    targets = vocabulary.targets
    if not targets:
        return {}
    if piece == PAR:
        return par(targets, vocabulary.known, vocabulary.config.popular_openers)
    if piece in STRATEGIES:
        return vocabulary.puzzle.play(STRATEGIES[piece])
    puzzle = vocabulary.targets_first
    if piece == BEST_HARD_PLAY:
        puzzle = puzzle.in_hard_mode()
    try:
        games, best_openers = openers.plan(puzzle, SEARCH_BUDGETS[piece] * len(targets))
    except NoSolution:
        return {}  # the ranking is still worth having without this replay
    return {**games, OPENERS: best_openers}


def combine(target: str, results: dict[str, Result]) -> dict[str, Any]:
    """A target's ranking, by the names of the fields that store it."""
    attempts = {solver: len(results[solver][target]) for solver in STRATEGIES}
    counted = [n if n <= MAX_ATTEMPTS else FAILURE for n in attempts.values()]
    return {
        **attempts,
        "difficulty": round(sum(counted) / len(counted), 2),
        "par": results[PAR][target],
        "unsolvable": min(attempts.values()) > MAX_ATTEMPTS,
        "replays": {
            piece: results[piece][target]
            for piece in PIECES
            if piece != PAR and target in results[piece]
        },
    }
