"""A finished game, judged guess by guess by the words that each could be expected to leave."""

import math
from collections.abc import Sequence
from statistics import mean
from typing import Any

import numpy as np

from game.rules import score
from solver.engine.adviser import Adviser
from solver.engine.lexicon import CODES, WIN, Ids, Numbers, encode
from solver.engine.shortlist import shortlist
from solver.engine.splits import buckets_and_pairs

TOP = 99


def review(adviser: Adviser, target: str, guesses: Sequence[str], *, hard: bool) -> dict[str, Any]:
    lexicon = adviser.lexicon
    # Common words count beside the targets, since a player cannot know our list.
    candidates = np.union1d(adviser.known, lexicon.ids([target]))
    allowed = np.union1d(adviser.playable, candidates)
    rows: list[dict[str, Any]] = []
    for guess in guesses:
        feedback = score(guess, target)
        code, codes = encode(feedback), lexicon.feedback(candidates, guess)
        left = np.bincount(codes, minlength=CODES)
        left[WIN] = 0
        outcomes = left[codes]  # the words left, for each answer that there might have been
        total = int(outcomes.sum())
        best, best_total = _best(adviser, candidates, allowed)
        if total <= best_total and lexicon.place.get(guess, -1) in allowed:
            best = guess
        rows.append(
            {
                "guess": guess,
                "colors": list(feedback),
                "before": len(candidates),
                "after": int(left[code]),
                "expectedAfter": round(total / len(candidates), 2),
                "skill": _skill(len(candidates), total, best_total),
                "luck": _luck(outcomes, int(left[code])),
                "best": best,
            }
        )
        candidates = candidates[codes == code]
        if hard:
            allowed = lexicon.hard_moves(allowed, guess, code)

    # An opener is a habit more than a skill, and with one word left there is no luck.
    return {
        "skill": round(mean(row["skill"] for row in rows[1:] or rows)),
        "luck": round(mean(row["luck"] for row in [r for r in rows if r["before"] > 1] or rows)),
        "rows": rows,
    }


def _best(adviser: Adviser, candidates: Ids, allowed: Ids) -> tuple[str, int]:
    """The best guess, and the words that it leaves, summed over every possible answer."""
    guesses = shortlist(adviser.lexicon, candidates, allowed) if len(candidates) > 2 else candidates
    _, pairs = buckets_and_pairs(adviser.lexicon.matrix(candidates, guesses))
    totals = len(candidates) + 2 * pairs - np.isin(guesses, candidates)
    return adviser.lowest(guesses, totals), int(totals.min())


def _skill(size: int, total: int, best_total: int) -> int:
    """A guess's expected progress as a share of the best guess's. Only the best gets the top."""
    if total <= best_total:
        return TOP

    def progress(total: int) -> float:
        return math.log((size + 1) / (total / size + 1))

    return min(int(TOP * progress(total) / progress(best_total)), TOP - 1)


def _luck(outcomes: Numbers, actual: int) -> int:
    """The share of the possible answers that would have left more words; ties count half."""
    return round(TOP * float(np.mean(outcomes > actual) + np.mean(outcomes == actual) / 2))
