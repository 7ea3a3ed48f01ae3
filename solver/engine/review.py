"""A finished game, judged guess by guess."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import mean
from typing import Any

import numpy as np

from game.rules import score
from solver.engine.adviser import Adviser
from solver.engine.clues import Row
from solver.engine.lexicon import CODES, WIN, Numbers, encode
from solver.engine.situation import Situation
from solver.engine.yardstick import LARGEST, Value

TOP = 99
EVEN = 50
STEEPNESS = 1.8  # a tenth of a guess behind is 83, and half a guess is 40
REMAINING = 20


@dataclass
class Turn:
    guess: str
    feedback: str
    earlier: tuple[Row, ...]
    before: list[str]  # the possible answers, commonest first
    after: list[str]
    outcomes: Numbers  # for each of `before`, the words that the guess would have left
    best_outcomes: Numbers
    own: Value
    best: Value
    is_plausible: bool  # no target, but common and fitting, so judged as a possible answer
    best_is_rare: bool
    is_surprise: bool = False  # the answer is outside the list, so no guess was sure to win

    @property
    def behind(self) -> float:
        """In guesses. A share of the winning chances that it throws away counts double."""
        thrown = max(self.own.losing - self.best.losing, 0) / (1 - self.best.losing)
        return round(max(self.own.expected - self.best.expected, 0) + 2 * thrown, 6)

    @property
    def risks_a_sure_win(self) -> bool:
        is_sure = not (self.best.losing or self.best.estimated or self.is_surprise)
        return bool(self.own.losing and is_sure)

    @property
    def skill(self) -> int:
        return min(round(TOP * math.exp(-STEEPNESS * self.behind)), TOP - bool(self.behind))

    @property
    def has_luck(self) -> bool:
        return bool(self.outcomes.min() < self.outcomes.max())

    @property
    def luck(self) -> int:
        """The share of the possible answers that would have left more words; ties count half."""
        left, usual = len(self.after), self.outcomes.mean()
        luck = round(TOP * (np.mean(self.outcomes > left) + np.mean(self.outcomes == left) / 2))
        # The mean is shown beside it, and a few large buckets can pull that the other way.
        return (
            EVEN if left == usual else max(luck, EVEN + 1) if left < usual else min(luck, EVEN - 1)
        )


def turns(
    adviser: Adviser, target: str, guesses: Sequence[str], *, hard: bool, surprise: bool = False
) -> list[Turn]:
    """A `surprise` answer is one that nobody could count on, so misses are judged without it."""
    adviser, rows, found = adviser.including(target), tuple[Row, ...](), []
    for guess in guesses:
        feedback = score(guess, target)
        situation = adviser.situation(rows, hard=hard, also=[target])
        before, also = situation.words, [target]
        if surprise and guess != target and len(before) > 1:
            situation, also = adviser.situation(rows, hard=hard), []
        best = situation.best()[0]
        fits = all(score(earlier, guess) == marks for earlier, marks in rows)
        is_plausible = fits and guess not in before and adviser.vocabulary.is_common(guess)
        if is_plausible and len(before) < LARGEST:
            own = _as_if_possible(
                adviser.situation(rows, hard=hard, also=[*also, guess]), guess, best
            )
        else:
            own = situation.value_of(guess)
        if surprise and before == [target]:
            own = best = Value(guess, best.expected, best.losing, best.estimated)
        ids = np.array([adviser.lexicon.place[word] for word in before])
        codes, best_codes = (adviser.lexicon.feedback(ids, word) for word in (guess, best.word))
        after = [before[i] for i in np.flatnonzero(codes == encode(feedback)) if guess != target]
        found.append(
            Turn(
                *(guess, feedback, rows, before, after, _outcomes(codes), _outcomes(best_codes)),
                *(own, best, is_plausible, adviser.is_rare(best.word) and best.word != target),
                is_surprise=surprise,
            )
        )
        rows += ((guess, feedback),)
    return found


def _as_if_possible(wider: Situation, guess: str, best: Value) -> Value:
    """As far behind the best as it would be, were it one of the answers."""
    own, rival = wider.value_of(guess), wider.best()[0]
    expected = best.expected + max(own.expected - rival.expected, 0)
    return Value(
        guess, expected, min(best.losing + max(own.losing - rival.losing, 0), 1), own.estimated
    )


def _outcomes(codes: Numbers) -> Numbers:
    left = np.bincount(codes, minlength=CODES)
    left[WIN] = 0
    outcomes: Numbers = left[codes]
    return outcomes


def report(played: Sequence[Turn], target: str) -> dict[str, Any]:
    """The figures. Each headline is the mean of the rows that have one."""
    return {
        "skill": round(mean(turn.skill for turn in played)),
        "luck": round(mean([turn.luck for turn in played if turn.has_luck] or [EVEN])),
        "rows": [
            {
                "guess": turn.guess,
                "colors": list(turn.feedback),
                "before": len(turn.before),
                "after": len(turn.after),
                "expectedAfter": round(float(turn.outcomes.mean()), 2),
                "skill": turn.skill,
                "luck": turn.luck,
                "hasLuck": turn.has_luck,
                "best": turn.best.word,
                "bestColors": list(score(turn.best.word, target)),
                "bestIsRare": turn.best_is_rare,
                "expectedGuesses": round(turn.own.expected, 3),
                "bestExpectedGuesses": round(turn.best.expected, 3),
                "estimated": turn.own.estimated or turn.best.estimated,
                "remaining": turn.after[:REMAINING],
            }
            for turn in played
        ],
    }


def review(adviser: Adviser, target: str, guesses: Sequence[str], *, hard: bool) -> dict[str, Any]:
    return report(turns(adviser, target, guesses, hard=hard), target)
