"""Best play that guesses targets, since people know those. Any other word is called rare."""

import copy
from collections.abc import Iterable, Mapping
from typing import NamedTuple, Self

import numpy as np

from solver.engine.lexicon import Codes, Ids, Lexicon, Numbers
from solver.engine.matrix import FeedbackMatrix
from solver.engine.optimal import DEFAULT_WIDTH
from solver.engine.puzzle import Position, Puzzle, Tier
from solver.engine.shortlist import shortlist

# The search compares one number: the guesses, plus a surcharge for each rare word that is played
# and each game that is lost. Each surcharge is larger than any sum of the smaller parts, so the
# search first avoids losing, then rare words, and only then saves guesses.
RARE = 10**6
LOSS = 10**11
FEW = 100  # with up to this many words, the search tries every guess


class Cost(NamedTuple):
    """The search's one number, taken apart. Each part is a sum over all the candidates' games."""

    losses: int
    rare_words: int
    guesses: int

    @classmethod
    def of(cls, total: int) -> Self:
        losses, rest = divmod(total, LOSS)
        rare_words, guesses = divmod(rest, RARE)
        return cls(losses, rare_words, guesses)


class TargetsFirstPuzzle(Puzzle):
    def __init__(self, lexicon: Lexicon, start: Position, is_target: Numbers, hard: bool) -> None:
        """Of equal guesses the search takes the earlier, so give the commonest first."""
        self.lexicon = lexicon
        self.start = start
        self.hard = hard
        self.is_target = is_target.copy()
        self.is_target[start.candidates] = True
        self._targets = start.allowed[self.is_target[start.allowed]]
        self.matrix = FeedbackMatrix(lexicon, start.candidates, self._targets)

    @classmethod
    def of(cls, lexicon: Lexicon, targets: Iterable[str], usage: Mapping[str, int]) -> Self:
        """`usage` holds every word that may be played, with its place from the commonest."""
        is_target = np.isin(lexicon.all, lexicon.ids(targets))
        allowed = lexicon.ids(usage)
        allowed = allowed[
            np.argsort(
                [usage[lexicon.words[word_id]] for word_id in allowed.tolist()], kind="stable"
            )
        ]
        return cls(lexicon, Position(allowed[is_target[allowed]], allowed), is_target, hard=False)

    def without_rare_words(self) -> Self:
        targets_only = copy.copy(self)
        targets_only.start = self.start._replace(allowed=self._targets)
        return targets_only

    def codes(self, candidates: Ids, guesses: Ids) -> Codes:
        """Its matrix has only the targets as columns. Rare words are scored when they are tried."""
        if self.is_target[guesses].all():
            return self.matrix.codes(candidates, guesses)
        return self.lexicon.matrix(candidates, guesses)

    def column(self, candidates: Ids, guess: int) -> Codes:
        if self.is_target[guess]:
            return self.matrix.column(candidates, guess)
        return self.lexicon.feedback(candidates, self.lexicon.words[guess])

    def target_moves(self, position: Position) -> Ids:
        """Returns the legal guesses that are targets."""
        allowed = position.allowed
        return allowed[self.is_target[allowed]] if self.hard else self._targets

    def tiers(self, position: Position, width: int | None = None) -> list[Tier]:
        candidates, allowed, _ = position
        return [
            (0, lambda: self.target_moves(position)),
            (
                RARE,
                lambda: shortlist(self.lexicon, candidates, allowed[~self.is_target[allowed]]),
            ),
        ]


def width_for(puzzle: TargetsFirstPuzzle) -> int:
    """On small lists every guess is tried, so that the results are exact."""
    return FEW if len(puzzle.start.allowed) <= FEW else DEFAULT_WIDTH
