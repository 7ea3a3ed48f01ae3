"""How well guesses split candidates into buckets of equal feedback.

`codes` has a row per candidate and a column per guess. Scores are integers, so that ties
fall the same way on every platform.
"""

from collections import defaultdict
from collections.abc import Iterator

import numpy as np

from solver.engine.lexicon import CHUNK, CODES, WIN, Codes, Ids, Numbers

# Up to this many candidates, comparing rows is faster than counting buckets.
FEW = 64  # in `uncertainty`
FEW_PAIRS = 96  # in `buckets_and_pairs`
ABOVE = np.tri(FEW_PAIRS, k=-1, dtype=bool)[:, :, None]


def buckets(candidates: Ids, codes: Codes) -> dict[int, Ids]:
    """The candidates by the feedback that one guess gives them, the win left out."""
    return {code: np.array(group) for code, group in groups(candidates, codes).items()}


def groups(candidates: Ids, codes: Codes) -> dict[int, list[int]]:
    """The same as `buckets`, but with lists, which are quicker to make than arrays."""
    by_code: dict[int, list[int]] = defaultdict(list)
    for candidate, code in zip(candidates.tolist(), codes.tolist(), strict=True):
        by_code[code].append(candidate)
    by_code.pop(WIN, None)
    return by_code


def uncertainty(codes: Codes) -> Numbers:
    """Per guess, the sum of size * log(size) over its buckets: least is most informative."""
    sizes = np.arange(len(codes) + 1)
    weights = np.rint(sizes * np.log2(np.maximum(sizes, 1)) * 2**20).astype(np.int64)
    total: Numbers
    if len(codes) > FEW:
        total = np.concatenate([weights.take(chunk).sum(axis=1) for chunk in bucket_sizes(codes)])
    else:
        total = np.diff(weights).astype(np.int32).take(_repeats(codes)).sum(axis=0)
    return total


def buckets_and_pairs(codes: Codes) -> tuple[Numbers, Numbers]:
    """Per guess, the number of buckets, and of pairs of candidates that share one."""
    if len(codes) > FEW_PAIRS:
        parts = [
            (
                (sizes > 0).view(np.uint8).sum(axis=1, dtype=np.uint8),
                np.einsum("ij,ij->i", sizes, sizes),
            )
            for sizes in bucket_sizes(codes)
        ]
        counts, squares = np.concatenate(parts, axis=1)
        return counts, (squares - len(codes)) // 2
    repeats = _repeats(codes)
    counts = (repeats == 0).view(np.uint8).sum(axis=0, dtype=np.uint8)
    return counts.astype(np.int64), repeats.sum(axis=0, dtype=np.uint16).astype(np.int64)


def least(scores: Numbers, count: int) -> Ids:
    """The indexes of the `count` lowest scores, lowest first. Ties go to the earlier index."""
    # A key holds a score and its index, so that a fast, unstable sort breaks ties by index.
    keys = scores * len(scores) + np.arange(len(scores))
    if count < len(keys):
        keys = np.partition(keys, count)[:count]
    places: Ids = np.sort(keys) % len(scores)
    return places


def _repeats(codes: Codes) -> Codes:
    """Per cell, how many cells above it hold the same code."""
    size, width = codes.shape
    if size * codes.size <= CHUNK // 4:  # then the calls below would cost more than the work
        pairs = (codes[:, None] == codes) & ABOVE[:size, :size]
        at_once: Codes = pairs.view(np.uint8).sum(axis=1, dtype=np.uint8)
        return at_once
    if codes.size > 2 * CHUNK:
        return np.hstack([_repeats(half) for half in np.array_split(codes, 2, axis=1)])
    # Compare each row with the one above, then two above, and so on. Flat arrays are fastest.
    cells = codes.ravel()
    repeats = np.zeros(codes.size, np.uint8)
    for gap in range(width, codes.size, width):
        repeats[gap:] += (cells[gap:] == cells[:-gap]).view(np.uint8)
    return repeats.reshape(size, width)


def bucket_sizes(codes: Codes) -> Iterator[Numbers]:
    """Bucket sizes, a row per guess, for a few guesses at a time."""
    step = min(CHUNK // len(codes) + 1, 128)
    offsets = np.arange(step) * CODES
    for start in range(0, codes.shape[1], step):
        chunk = codes[:, start : start + step]
        width = chunk.shape[1]
        cells = (chunk + offsets[:width]).ravel()
        yield np.bincount(cells, minlength=width * CODES).reshape(width, CODES)
