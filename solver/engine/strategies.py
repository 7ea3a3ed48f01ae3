"""The four ranking solvers. Each picks a guess; ties go to the first in the alphabet."""

import numpy as np

from game.rules import SOLVERS
from solver.engine.buckets import FEW, uncertainty
from solver.engine.lexicon import MASKS, PLACES, SHARES, Ids, Numbers
from solver.engine.puzzle import Position, Puzzle, Strategy

LIKELIEST = 200  # guesses that are scored first; the others must be able to match their best
ROUNDING = 1e-3  # bits


def entropy(puzzle: Puzzle, position: Position) -> int:
    """Any legal guess with the most information; ties go to candidates."""
    candidates, allowed, _ = position
    if len(candidates) <= FEW:
        # Nothing beats a candidate that tells all the others apart.
        candidate_scores = uncertainty(puzzle.codes(candidates, candidates))
        if candidate_scores.min() == 0:
            return int(candidates[candidate_scores.argmin()])
    else:
        allowed = _contenders(puzzle, candidates, allowed)
    scores = 2 * puzzle.measure(uncertainty, candidates, allowed)
    scores[np.isin(allowed, candidates, kind="table")] -= 1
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


def _contenders(puzzle: Puzzle, candidates: Ids, allowed: Ids) -> Ids:
    """Returns the guesses that could be the most informative.

    A guess tells no more than the sum of what its letters tell, which rules most guesses out.
    """
    lexicon = puzzle.lexicon
    size = len(candidates)
    mask_counts = np.array(
        [np.bincount(row, minlength=MASKS) for row in lexicon.masks[:, candidates]]
    )
    # By letter and by its places in a guess: the candidates that answer as each one does.
    alike = np.einsum("lt,tug->lug", mask_counts, SHARES[:, None, :] == SHARES[None, :, :])
    bits = np.einsum("lu,lug->lg", mask_counts / size, np.log2(size / np.maximum(alike, 1)))
    upper_bounds = bits.take(lexicon.letters * MASKS + lexicon.own_masks).sum(axis=1)[allowed]
    likeliest = allowed[np.sort(np.argsort(-upper_bounds)[:LIKELIEST])]
    best_bits = (
        np.log2(size) - uncertainty(puzzle.codes(candidates, likeliest)).min() / size / 2**20
    )
    contenders: Ids = allowed[upper_bounds >= best_bits - ROUNDING]
    return contenders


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


# Each solver's name is the name of its function above.
STRATEGIES: dict[str, Strategy] = {name: globals()[name] for name in SOLVERS}
