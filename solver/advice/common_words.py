"""Of guesses that are nearly equal, the one that more people know is the better advice."""

import numpy as np

from solver.advice import expected_guesses
from solver.advice.expected_guesses import GuessValue
from solver.engine.estimates import estimates
from solver.engine.lexicon import Numbers
from solver.engine.puzzle import Position
from solver.engine.shortlist import shortlist
from solver.engine.targets_first import TargetsFirstPuzzle

RARITY = 0.1  # the largest handicap, in guesses
RAREST = 5000  # the usage rank from which a word has the largest handicap
TRIED = 4  # commoner words that get a search


def handicap(ranks: Numbers) -> Numbers:
    """Per word, the guesses that it must save over the commonest word to be advised instead."""
    handicaps: Numbers = RARITY * np.minimum(ranks, RAREST) / RAREST
    return handicaps


def first(
    puzzle: TargetsFirstPuzzle, position: Position, values: list[GuessValue], handicaps: Numbers
) -> list[GuessValue]:
    """Returns the best guesses, led by a commoner word if one is nearly as good and as safe."""
    best = values[0]
    best_id = puzzle.lexicon.place[best.word]
    size = len(position.candidates)
    # A guess that can win gives way only to another that can.
    can_win = best_id in position.candidates
    rivals = position.candidates if can_win else puzzle.target_moves(position)
    rivals = rivals[handicaps[rivals] < handicaps[best_id]]
    if size <= 2 or not len(rivals) or not puzzle.is_target[best_id]:
        return values

    # Estimate how far each rival is behind the best guess, which goes last in the array.
    rivals = np.append(shortlist(puzzle.lexicon, position.candidates, rivals), best_id)
    behind = estimates(puzzle.codes(position.candidates, rivals), position.played) / size
    behind += handicaps[rivals] - behind[-1] - handicaps[best_id]

    leader = best
    to_beat = best.expected + handicaps[best_id]
    for index in np.argsort(behind[:-1], kind="stable")[:TRIED].tolist():
        rival = rivals[index]
        word = puzzle.lexicon.words[rival]
        value = expected_guesses.if_below(puzzle, position, word, best, to_beat - handicaps[rival])
        if value:
            leader = value
            to_beat = value.expected + handicaps[rival]
    if leader is best:
        return values
    others = [
        other for other in values if other.word != leader.word and other.expected >= leader.expected
    ]
    return [leader, *others][: expected_guesses.CHOICES]
