"""A finished game, judged guess by guess."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import mean
from typing import Any

import numpy as np

from game.rules import score
from solver.advice.adviser import Adviser
from solver.advice.clues import Row
from solver.advice.expected_guesses import GuessValue
from solver.engine.lexicon import CODES, WIN, Numbers, encode

TOP = 99
EVEN = 50
STEEPNESS = 1.8  # a tenth of a guess behind is 83, and half a guess is 40
REMAINING = 20
SAME = 0.01  # guesses, under which two figures may be shown alike
RISK = 0.05  # of the winning chances, under which nobody would call a guess risky


@dataclass
class Turn:
    guess: str
    feedback: str
    earlier: tuple[Row, ...]
    before: list[str]  # the possible answers, commonest first
    after: list[str]
    outcomes: Numbers  # for each of `before`, the words that the guess would have left
    best_outcomes: Numbers
    guess_value: GuessValue
    best: GuessValue
    is_plausible: bool  # no target, but common and fitting, so counted among the answers
    best_is_rare: bool
    is_surprise: bool = False  # the answer is outside the list, so no guess was sure to win

    @property
    def behind(self) -> float:
        """In guesses, by the two figures that are shown."""
        gap = round(self.guess_value.expected - self.best.expected, 6)
        return gap if gap >= SAME else 0

    @property
    def is_risky(self) -> bool:
        """Whether it gave up a share of the winning chances that the best guess had."""
        given_up = (self.guess_value.losing - self.best.losing) / (1 - self.best.losing)
        return given_up >= RISK and not self.is_surprise

    @property
    def risks_a_sure_win(self) -> bool:
        return self.is_risky and not (self.best.losing or self.best.estimated)

    @property
    def skill(self) -> int:
        return round(TOP * math.exp(-STEEPNESS * self.behind))

    @property
    def has_luck(self) -> bool:
        return bool(self.outcomes.min() < self.outcomes.max())

    @property
    def luck(self) -> int:
        """The share of the possible answers that would have left more words; ties count half."""
        left, mean_left = len(self.after), self.outcomes.mean()
        luck = round(TOP * (np.mean(self.outcomes > left) + np.mean(self.outcomes == left) / 2))
        # The mean is shown beside it, and a few large buckets can pull that the other way.
        if left == mean_left:
            return EVEN
        return max(luck, EVEN + 1) if left < mean_left else min(luck, EVEN - 1)


def turns(
    adviser: Adviser, target: str, guesses: Sequence[str], *, hard: bool, surprise: bool = False
) -> list[Turn]:
    """A `surprise` answer is one that nobody could count on, so misses are judged without it."""
    adviser, judged = adviser.including(target), []
    played = tuple((guess, score(guess, target)) for guess in guesses)
    counted = _counted(adviser, played)
    for number, (guess, feedback) in enumerate(played):
        rows = played[:number]
        situation = adviser.situation(rows, hard=hard, also={target, *counted})
        before = situation.words
        if surprise and guess != target and len(before) > 1:
            situation = adviser.situation(rows, hard=hard, also=counted - {target})
        guess_value, best = situation.value_of(guess), situation.best()[0]
        if surprise and before == [target]:
            guess_value = best = best._replace(word=guess)
        elif (
            guess_value.expected < best.expected
            and guess_value.losing <= best.losing
            and not guess_value.estimated
        ):
            # The advice was a commoner word, or the search had not tried this one.
            best = guess_value
        ids = np.array([adviser.lexicon.place[word] for word in before])
        codes, best_codes = (adviser.lexicon.feedback(ids, word) for word in (guess, best.word))
        after = [before[i] for i in np.flatnonzero(codes == encode(feedback)) if guess != target]
        is_plausible = guess in counted and guess in before and guess != target
        best_is_rare = adviser.is_rare(best.word) and best.word not in (guess, *before)
        judged.append(
            Turn(
                guess=guess,
                feedback=feedback,
                earlier=rows,
                before=before,
                after=after,
                outcomes=_outcomes(codes),
                best_outcomes=_outcomes(best_codes),
                guess_value=guess_value,
                best=best,
                is_plausible=is_plausible,
                best_is_rare=best_is_rare,
                is_surprise=surprise,
            )
        )
    return judged


def _counted(adviser: Adviser, played: Sequence[Row]) -> set[str]:
    """A player cannot know our list. So a common word that they tried as the answer is one.

    It is so from the start of the game, or the answers left would grow from one row to the next.
    """
    return {
        guess
        for number, (guess, _feedback) in enumerate(played)
        if number
        and adviser.vocabulary.is_common(guess)
        and adviser.is_rare(guess)
        and all(score(earlier, guess) == marks for earlier, marks in played[:number])
    }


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
                "expectedGuesses": round(turn.guess_value.expected, 3),
                "bestExpectedGuesses": round(turn.best.expected, 3),
                "estimated": turn.guess_value.estimated or turn.best.estimated,
                "remaining": turn.after[:REMAINING],
            }
            for turn in played
        ],
    }
