"""Of guesses that are nearly equal, the one that more people know is the better advice."""

import numpy as np

from solver.advice import expected_guesses
from solver.advice.expected_guesses import GuessValue
from solver.engine.estimates import estimates
from solver.engine.lexicon import Numbers
from solver.engine.puzzle import Position
from solver.engine.shortlist import shortlist
from solver.engine.targets_first import TargetsFirstPuzzle

RARITY, RAREST = 0.1, 5000  # the guesses that the rarest word must save, and its usage rank
TRIED = 4


def handicap(ranks: Numbers) -> Numbers:
    """In guesses: by how much a word must beat the commonest of all to be advised."""
    handicaps: Numbers = RARITY * np.minimum(ranks, RAREST) / RAREST
    return handicaps


def first(
    puzzle: TargetsFirstPuzzle, position: Position, values: list[GuessValue], handicaps: Numbers
) -> list[GuessValue]:
    """The best guesses, led by a commoner word if one is nearly as good and as safe."""
    best, words, size = values[0], puzzle.lexicon.words, len(position.candidates)
    best_id = puzzle.lexicon.place[best.word]
    # A guess that can win gives way only to another that can.
    rivals = (
        position.candidates if best_id in position.candidates else puzzle.target_moves(position)
    )
    rivals = rivals[handicaps[rivals] < handicaps[best_id]]
    if size <= 2 or not len(rivals) or not puzzle.is_target[best_id]:
        return values

    rivals = np.append(shortlist(puzzle.lexicon, position.candidates, rivals), best_id)
    rough = estimates(puzzle.codes(position.candidates, rivals), position.played) / size
    rough += handicaps[rivals] - rough[-1] - handicaps[best_id]
    lead, lowest = best, best.expected + handicaps[best_id]
    for place in np.argsort(rough[:-1], kind="stable")[:TRIED].tolist():
        rival_handicap = handicaps[rivals[place]]
        if value := expected_guesses.if_below(
            puzzle, position, words[rivals[place]], best, lowest - rival_handicap
        ):
            lead, lowest = value, value.expected + rival_handicap
    others = [
        other for other in values if other.word != lead.word and other.expected >= lead.expected
    ]
    return values if lead is best else [lead, *others][: expected_guesses.CHOICES]
