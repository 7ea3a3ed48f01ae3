"""Advice for a game played anywhere, whose answer may be a word that is no target here.

The search takes all its candidates to be equally likely, so it still values the targets alone.
The other words weigh less, and what they cost is estimated.
"""

import numpy as np

from game.rules import MAX_ATTEMPTS
from solver.advice.expected_guesses import CHOICES, GuessValue
from solver.advice.situation import Situation
from solver.engine.lexicon import WIN, Ids, Numbers

FEW = 20  # targets, up to which other words are weighed too
MOST_WORDS, TRIED = 40, 6
LOSS = 10  # guesses that it is worth to avoid one
# The guesses that a word still takes, by how many likelier words gave the same feedback.
FURTHER = np.interp(np.arange(MOST_WORDS), [0, 1, 2, 6, MOST_WORDS], [1, 2, 2.3, 2.8, 3.3])


def best(
    situation: Situation, others: Ids, weights: Numbers, handicaps: Numbers
) -> list[GuessValue]:
    """`others` fit too, likeliest first. `weights` are their chances, where a target's is 1."""
    lexicon, (targets, _allowed, played) = situation.puzzle.lexicon, situation.position
    size = len(targets)
    words = np.concatenate([targets, others])[:MOST_WORDS]
    weights = np.concatenate([np.ones(size), weights])[:MOST_WORDS]
    target_advice = situation.best() if size else []
    pool = situation.puzzle.target_moves(situation.position) if size else situation.position.allowed
    guesses = np.unique(
        np.concatenate([words, pool, lexicon.ids(value.word for value in target_advice)])
    )
    needed, lost = _outlook(lexicon.matrix(words, guesses), MAX_ATTEMPTS - played - 1)
    # Of equals, one that can win.
    penalties = weights.sum() * (handicaps[guesses] + 0.1 * ~np.isin(guesses, words))
    rough = weights @ (needed + LOSS * lost) + penalties

    promising = [
        lexicon.words[word_id] for word_id in guesses[np.argsort(rough, kind="stable")[:TRIED]]
    ]
    scored = []
    for word in dict.fromkeys([*(value.word for value in target_advice), *promising]):
        on_targets = situation.value_of(word) if size else GuessValue(word, 0)
        if not size or on_targets.losing <= target_advice[0].losing:
            column = np.searchsorted(guesses, lexicon.place[word])
            total = size * on_targets.expected + weights[size:] @ needed[size:, column]
            losses = size * on_targets.losing + weights[size:] @ lost[size:, column]
            value = GuessValue(word, total / weights.sum(), losses / weights.sum(), estimated=True)
            scored.append((total + LOSS * losses + penalties[column], value))
    return [value for _score, value in sorted(scored)[:CHOICES]]


def _outlook(codes: Numbers, attempts_left: int) -> tuple[Numbers, Numbers]:
    """By word and guess: the guesses that the word takes, and its chance of being lost."""
    ahead = np.stack([(codes[:row] == codes[row]).sum(axis=0) for row in range(len(codes))])
    needed = 1 + np.minimum(FURTHER[ahead], attempts_left + 1)
    lost = (ahead >= attempts_left) * 0.5 ** max(
        attempts_left - 1, 0
    )  # a spare attempt may still tell them apart
    return np.where(codes == WIN, 1, needed), np.where(codes == WIN, 0, lost)
