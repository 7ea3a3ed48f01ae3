"""A quick estimate of best play, for positions that are too large to search."""

import numpy as np

from game.rules import MAX_ATTEMPTS
from solver.engine.buckets import bucket_sizes
from solver.engine.lexicon import WIN, Codes, Numbers

LARGEST = 300  # the most candidates that a position may have and still be searched in full
# Best play's mean guesses for a bucket of this size, measured on both shipped banks.
MEANS = {1: 1, 2: 1.5, 3: 1.74, 5: 1.93, 12: 2.15, 33: 2.41, 90: 2.64, 500: 2.99, 25_000: 4.2}


def estimates(codes: Codes, played: int) -> Numbers:
    """Per guess, an estimate of the total guesses that all the candidates will need."""
    sizes = np.arange(len(codes) + 1)
    attempts_left = MAX_ATTEMPTS - played - 1
    means = np.interp(np.log(np.maximum(sizes, 1)), np.log(list(MEANS)), list(MEANS.values()))
    totals = np.rint(sizes * np.minimum(means, attempts_left + 1) * 1000)
    if attempts_left == 1:
        totals = np.maximum(2 * sizes - 1, 0) * 1000
    sums = [totals.take(chunk[:, :WIN]).sum(axis=1) for chunk in bucket_sizes(codes)]
    estimated: Numbers = len(codes) + np.concatenate(sums) / 1000
    return estimated
