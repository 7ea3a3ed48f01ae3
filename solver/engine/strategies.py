"""The four ranking solvers. Each picks a guess; ties go to the first in the alphabet."""

import numpy as np

from game.rules import SOLVERS
from solver.engine.lexicon import PLACES, Ids, Numbers
from solver.engine.puzzle import Position, Puzzle, Strategy
from solver.engine.splits import FEW, uncertainty


def entropy(puzzle: Puzzle, position: Position) -> int:
    """Any legal guess with the most information; ties go to candidates."""
    candidates, allowed, _ = position
    if len(candidates) <= FEW:
        # Nothing beats a candidate that tells all the others apart.
        own = uncertainty(puzzle.codes(candidates, candidates))
        if own.min() == 0:
            return int(candidates[own.argmin()])
    scores = 2 * puzzle.measure(uncertainty, candidates, allowed)
    scores[np.searchsorted(allowed, candidates)] -= 1
    return int(allowed[scores.argmin()])


def frequency(puzzle: Puzzle, position: Position) -> int:
    """The candidate whose letters are commonest among the candidates, anywhere and in place."""
    candidates = position.candidates
    return _best(candidates, _presence(puzzle, candidates) + _placement(puzzle, candidates))


def vowel_first(puzzle: Puzzle, position: Position) -> int:
    """The candidate with the most distinct vowels, then with the commonest letters."""
    candidates = position.candidates
    vowels = np.count_nonzero(puzzle.lexicon.masks[:, candidates][puzzle.is_vowel], axis=0)
    presence = _presence(puzzle, candidates)
    return _best(candidates, vowels * (presence.max() + 1) + presence)


def greedy(puzzle: Puzzle, position: Position) -> int:
    """The candidate with the most correct letters to be expected."""
    return _best(position.candidates, _placement(puzzle, position.candidates))


STRATEGIES: dict[str, Strategy] = {name: globals()[name] for name in SOLVERS}


def _best(candidates: Ids, scores: Numbers) -> int:
    return int(candidates[scores.argmax()])


def _presence(puzzle: Puzzle, candidates: Ids) -> Numbers:
    """Per candidate, summed over its distinct letters: how many candidates hold that letter."""
    holds = puzzle.lexicon.masks[:, candidates] > 0
    scores: Numbers = holds.sum(axis=1) @ holds
    return scores


def _placement(puzzle: Puzzle, candidates: Ids) -> Numbers:
    """Per candidate, summed over its places: how many candidates have its letter there."""
    cells = puzzle.lexicon.letters[candidates] * len(PLACES) + PLACES
    scores: Numbers = np.bincount(cells.ravel())[cells].sum(axis=1)
    return scores
