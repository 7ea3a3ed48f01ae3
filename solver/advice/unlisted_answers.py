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
MOST_WORDS = 40  # possible answers that are weighed
TRIED = 6  # guesses that are valued in full, besides the advice for the targets alone
LOSS = 10  # a lost game counts as this many extra guesses
# The guesses that a word still takes, by how many likelier words gave the same feedback.
FURTHER = np.interp(np.arange(MOST_WORDS), [0, 1, 2, 6, MOST_WORDS], [1, 2, 2.3, 2.8, 3.3])


def best(
    situation: Situation, others: Ids, weights: Numbers, handicaps: Numbers
) -> list[GuessValue]:
    """Returns up to three guesses, best first, when the answer may be one of `others`.

    Those fit the rows too, likeliest first. `weights` are their chances, where a target's is 1.
    """
    lexicon = situation.puzzle.lexicon
    targets, allowed, played = situation.position
    size = len(targets)
    words = np.concatenate([targets, others])[:MOST_WORDS]
    weights = np.concatenate([np.ones(size), weights])[:MOST_WORDS]
    if size:
        target_advice = situation.best()
        pool = situation.puzzle.target_moves(situation.position)
    else:
        target_advice = []
        pool = allowed
    advised_words = [value.word for value in target_advice]
    guesses = np.unique(np.concatenate([words, pool, lexicon.ids(advised_words)]))
    needed, lost = _outlook(lexicon.matrix(words, guesses), MAX_ATTEMPTS - played - 1)
    # Of equal guesses, prefer a commoner word, and one that can win.
    penalties = weights.sum() * (handicaps[guesses] + np.where(np.isin(guesses, words), 0, 0.1))
    rough_scores = weights @ (needed + LOSS * lost) + penalties

    promising = guesses[np.argsort(rough_scores, kind="stable")[:TRIED]]
    promising_words = [lexicon.words[word_id] for word_id in promising]
    scored = []
    for word in dict.fromkeys(advised_words + promising_words):
        on_targets = situation.value_of(word) if size else GuessValue(word, 0)
        if size and on_targets.losing > target_advice[0].losing:
            continue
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
    # A spare attempt may still tell them apart.
    lost = (ahead >= attempts_left) * 0.5 ** max(attempts_left - 1, 0)
    return np.where(codes == WIN, 1, needed), np.where(codes == WIN, 0, lost)
