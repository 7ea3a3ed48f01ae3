"""The feedback of every guess against every target, worked out once where it fits in memory."""

from functools import cached_property

import numpy as np

from solver.engine.lexicon import Codes, Ids, Lexicon, Scorer

KEPT_CELLS = 10**8  # a larger matrix is not kept, and its parts are worked out when needed
NARROW = 32  # under a 32nd of the columns, taking single cells beats taking whole rows first


class FeedbackMatrix:
    """A row for each target and a column for each guess. It is built on first use."""

    def __init__(self, lexicon: Lexicon, targets: Ids, guesses: Ids) -> None:
        self.lexicon = lexicon
        self.targets = targets
        self.guesses = guesses
        self.is_kept = len(targets) * len(guesses) <= KEPT_CELLS
        self._row_of = _places(lexicon, targets)
        self._column_of = _places(lexicon, guesses)

    @cached_property
    def _cells(self) -> Codes:
        return self.lexicon.matrix(self.targets, self.guesses)

    @cached_property
    def _scorer(self) -> Scorer:
        return Scorer(self.lexicon, self.targets, self.guesses)

    def codes(self, targets: Ids, guesses: Ids) -> Codes:
        """Returns a part of the matrix. A full set of targets or guesses must be in its order."""
        width = len(self.guesses)
        rows = self._row_of[targets]
        columns = None if len(guesses) == width else self._column_of[guesses]
        if not self.is_kept:
            return self._scorer.codes(rows, columns)
        if columns is not None and len(columns) * NARROW < width:
            return self._cells.take(rows[:, None] * width + columns)
        cells = self._cells if len(rows) == len(self.targets) else self._cells[rows]
        return cells if columns is None else cells.take(columns, axis=1)

    def column(self, targets: Ids, guess: int) -> Codes:
        """The codes of one guess."""
        if not self.is_kept:
            return self.lexicon.feedback(targets, self.lexicon.words[guess])
        codes: Codes = self._cells[:, self._column_of[guess]][self._row_of[targets]]
        return codes


def _places(lexicon: Lexicon, ids: Ids) -> Ids:
    """Returns an array that maps a word's id to its index in `ids`."""
    places = np.zeros(len(lexicon.words), np.intp)
    places[ids] = np.arange(len(ids))
    return places
