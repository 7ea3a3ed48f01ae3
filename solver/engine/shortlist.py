"""Cuts down the guesses to score, so that an answer comes quickly however many words fit."""

import numpy as np

from solver.engine.lexicon import PLACES, Ids, Lexicon, Numbers
from solver.engine.splits import least

BUDGET = 1_500_000  # candidates times guesses
FEWEST = 200


def shortlist(lexicon: Lexicon, candidates: Ids, allowed: Ids) -> Ids:
    """The guesses whose letters, each taken alone, tell the most. All of them, if they fit."""
    room = max(BUDGET // len(candidates), FEWEST)
    if room >= len(allowed):
        return allowed
    masks = lexicon.masks[:, candidates]
    anywhere = np.count_nonzero(masks, axis=1)[:, None] / len(candidates)
    here = np.column_stack([(masks >> place & 1).mean(axis=1) for place in PLACES])
    first_copy = _bits(here) + _bits(anywhere - here) + _bits(1 - anywhere)
    later_copy = _bits(here) + _bits(1 - here)

    letters = lexicon.letters[allowed]
    is_first = lexicon.own_masks[allowed] > 0
    bits = np.where(is_first, first_copy[letters, PLACES], later_copy[letters, PLACES]).sum(axis=1)
    return allowed[np.sort(least(np.rint(-bits * 2**20).astype(np.int64), room))]


def _bits(share: Numbers) -> Numbers:
    bits: Numbers = -share * np.log2(np.maximum(share, 1e-12))
    return bits
