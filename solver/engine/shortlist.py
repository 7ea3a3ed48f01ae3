"""Cuts down the guesses to score, so that an answer comes quickly however many words fit."""

import numpy as np

from solver.engine.buckets import least
from solver.engine.lexicon import PLACES, Ids, Lexicon, Numbers

BUDGET = 1_500_000  # candidates times guesses
FEWEST = 200
PLACE_BITS = np.array([1 << place for place in PLACES], np.uint8)[:, None, None]


def shortlist(lexicon: Lexicon, candidates: Ids, allowed: Ids, count: int | None = None) -> Ids:
    """Returns up to `count` guesses: those whose letters, each taken alone, tell the most."""
    if not count:
        count = max(BUDGET // len(candidates), FEWEST)
    if count >= len(allowed):
        return allowed
    masks = lexicon.masks.take(candidates, axis=1)
    anywhere = np.count_nonzero(masks, axis=1) / len(candidates)
    here = np.count_nonzero(masks & PLACE_BITS, axis=2) / len(candidates)
    first_copy = _bits(here) + _bits(anywhere - here) + _bits(1 - anywhere)
    later_copy = _bits(here) + _bits(1 - here)

    bits = np.array([first_copy, later_copy]).take(lexicon.roles.take(allowed, axis=1)).sum(axis=0)
    return allowed[np.sort(least(np.rint(-bits * 2**20).astype(np.int64), count))]


def _bits(share: Numbers) -> Numbers:
    bits: Numbers = -share * np.log2(np.maximum(share, 1e-12))
    return bits
