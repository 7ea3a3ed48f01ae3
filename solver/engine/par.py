"""Par: the attempts that people are expected to need, from simulated players and word features."""

from collections.abc import Mapping, Sequence

import numpy as np

from game.rules import MAX_ATTEMPTS
from solver.engine.lexicon import CODES, PLACES, Lexicon, Numbers

PLAYERS = 200
SEED = 5

# From benchmarks/fit_par.py, in the order of `features`.
INTERCEPT = 1.226
COEFFICIENTS = (0.762, -0.05, -0.131)


def par(
    targets: Sequence[str], known: Mapping[str, int], openers: Sequence[str]
) -> dict[str, float]:
    """`known` holds the words that players know, the targets among them, with their usage rank."""
    values = INTERCEPT + features(targets, known, openers) @ np.array(COEFFICIENTS)
    return dict(zip(targets, np.clip(values, 1, MAX_ATTEMPTS + 1).round(2).tolist(), strict=True))


def features(targets: Sequence[str], known: Mapping[str, int], openers: Sequence[str]) -> Numbers:
    """Returns a row per target: simulated attempts, typicality of letters, and neighbours."""
    lexicon = Lexicon(known)
    # By Zipf's law, frequency falls as a power of rank; the offset flattens the very top.
    usage = -1.5 * np.log(np.array([known[word] for word in lexicon.words]) + 30.0)
    repeats = len(PLACES) - np.count_nonzero(lexicon.own_masks, axis=1)
    cells = lexicon.letters * len(PLACES) + PLACES
    typicality = np.log(np.bincount(cells.ravel())[cells]).sum(axis=1)
    columns = [
        _simulate(lexicon, usage, repeats, openers),
        # Centred, so that a larger alphabet or word list does not shift it.
        typicality - typicality.mean(),
        np.log1p(_neighbours(lexicon)),
    ]
    return np.column_stack(columns)[[lexicon.place[target] for target in targets]]


def _simulate(
    lexicon: Lexicon, usage: Numbers, repeats: Numbers, openers: Sequence[str]
) -> Numbers:
    """Mean attempts of players who each have their own taste, and always play a word that fits."""
    random = np.random.default_rng(SEED)
    holds = lexicon.masks > 0
    commonness = holds.mean(axis=1) @ holds
    commonness = (commonness - commonness.mean()) / (commonness.std() or 1)
    taste = 0.25 * usage - repeats + 0.5 * commonness
    popular = [word for word in openers if word in lexicon.place]

    attempts = np.zeros(len(lexicon.words))
    favourite = np.empty(len(lexicon.words) * CODES, np.intp)
    for player in range(PLAYERS):
        # Every known word is played as an answer at once, the player's favourites first.
        unsolved = np.argsort(-(taste + random.gumbel(size=len(taste))))
        opener = unsolved[0]
        if popular and player % 2:
            opener = lexicon.place[popular[player // 2 % len(popular)]]
        guesses = np.full(len(unsolved), opener)
        attempts += 1
        for _ in range(MAX_ATTEMPTS):
            missed = guesses != unsolved
            unsolved, guesses = unsolved[missed], guesses[missed]
            attempts[unsolved] += 1
            # Answers with the same guess and feedback fit together; the favourite is played next.
            groups = guesses * CODES + lexicon.pairs(unsolved, guesses)
            favourite[groups[::-1]] = unsolved[::-1]  # of several writes to a cell, the last stays
            guesses = favourite[groups]
    return attempts / PLAYERS


def _neighbours(lexicon: Lexicon) -> Numbers:
    """Per word, how many others differ from it in one letter."""
    weights = len(lexicon.alphabet) ** np.arange(len(PLACES))
    counts = np.zeros(len(lexicon.words), np.intp)
    for place in PLACES:
        rest = lexicon.letters @ np.where(np.arange(len(PLACES)) == place, 0, weights)
        _, group, sizes = np.unique(rest, return_inverse=True, return_counts=True)
        counts += sizes[group] - 1
    return counts
