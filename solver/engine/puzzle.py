"""A pair of word lists, and playing all their targets at once as one decision tree."""

import copy
from collections.abc import Callable, Iterable
from functools import cached_property
from typing import Any, NamedTuple, Self

import numpy as np

from solver.engine.buckets import buckets
from solver.engine.lexicon import Codes, Ids, Lexicon, Numbers, Scorer
from solver.engine.shortlist import shortlist

KEPT_CELLS = 10**8  # a larger matrix is not kept, and its parts are worked out when needed
WORTH_A_SHORTLIST = 300_000  # cells: fewer are scored sooner than a shortlist is made
SCORED_PER_TRY = 100

Games = dict[str, list[str]]  # per target, the guesses played, ending with the target


class Position(NamedTuple):
    candidates: Ids
    allowed: Ids  # the legal guesses, which only hard mode narrows
    played: int = 0


Tier = tuple[int, Callable[[], Ids]]  # what any of these guesses costs extra, and the guesses
Strategy = Callable[["Puzzle", Position], int]


class Puzzle:
    def __init__(
        self, targets: Iterable[str], guesses: Iterable[str], *, vowels: str, hard: bool = False
    ) -> None:
        targets = list(targets)
        self.lexicon = Lexicon([*targets, *guesses])
        self.start = Position(self.lexicon.ids(targets), self.lexicon.all)
        self.is_vowel = np.array([letter in vowels for letter in self.lexicon.alphabet])
        self.hard = hard
        self._row = np.zeros(len(self.lexicon.words), np.intp)
        self._row[self.start.candidates] = np.arange(len(self.start.candidates))

    @cached_property
    def _matrix(self) -> Codes:
        return self.lexicon.matrix(self.start.candidates, self.lexicon.all)

    @cached_property
    def _scorer(self) -> Scorer:
        return Scorer(self.lexicon, self.start.candidates, self.lexicon.all)

    def in_hard_mode(self) -> Self:
        twin = copy.copy(self)
        twin.hard = True
        return twin

    def codes(self, candidates: Ids, guesses: Ids) -> Codes:
        """Part of the matrix of all targets by all guesses, which is built on first use."""
        width = len(self.lexicon.words)
        if len(self.start.candidates) * width > KEPT_CELLS:
            return self._scorer.codes(
                self._row[candidates], None if len(guesses) == width else guesses
            )
        if len(guesses) * 32 < width:
            return self._matrix.take(self._row[candidates][:, None] * width + guesses)
        everything = len(candidates) == len(self._matrix)
        rows = self._matrix if everything else self._matrix[self._row[candidates]]
        return rows if len(guesses) == width else rows.take(guesses, axis=1)

    def column(self, candidates: Ids, guess: int) -> Codes:
        """The codes of one guess."""
        if len(self.start.candidates) * len(self.lexicon.words) > KEPT_CELLS:
            return self.codes(candidates, np.array([guess]))[:, 0]
        codes: Codes = self._matrix[:, guess][self._row[candidates]]
        return codes

    def tiers(self, position: Position, width: int | None = None) -> list[Tier]:
        """The guesses for best play to score, in turn, when it will try `width` of them."""
        candidates, allowed, _ = position
        if not width or len(candidates) * len(allowed) < WORTH_A_SHORTLIST:
            return [(0, lambda: allowed)]
        return [(0, lambda: shortlist(self.lexicon, candidates, allowed, SCORED_PER_TRY * width))]

    def measure(self, measure: Callable[[Codes], Any], candidates: Ids, guesses: Ids) -> Numbers:
        """A measure of each guess's codes, taken for as many guesses at a time as memory allows."""
        step = KEPT_CELLS // len(candidates)
        parts = (guesses[start : start + step] for start in range(0, len(guesses), step))
        return np.concatenate([measure(self.codes(candidates, part)) for part in parts], axis=-1)

    def after(self, position: Position, guess: int, code: int, candidates: Ids) -> Position:
        allowed = position.allowed
        if self.hard:
            allowed = self.lexicon.hard_moves(allowed, self.lexicon.words[guess], code)
        return Position(candidates, allowed, position.played + 1)

    def play(self, strategy: Strategy, opener: str | None = None) -> Games:
        """Chooses a guess for a set of candidates, splits the set by feedback, and recurses."""
        words = self.lexicon.words
        games: Games = {}

        def descend(position: Position, path: list[str]) -> None:
            candidates = position.candidates
            if opener and not path:
                guess = self.lexicon.place[opener]
            elif len(candidates) <= 2:
                guess = int(candidates[0])
            else:
                guess = strategy(self, position)
            path = [*path, words[guess]]
            if guess in candidates:
                games[words[guess]] = path
            if len(candidates) == 2 and guess == candidates[0]:  # most positions, and no work
                games[words[candidates[1]]] = [*path, words[candidates[1]]]
                return
            codes = self.column(candidates, guess)
            for code, bucket in buckets(candidates, codes).items():
                if len(bucket) == 1:
                    games[words[bucket[0]]] = [*path, words[bucket[0]]]
                else:
                    descend(self.after(position, guess, code, bucket), path)

        if len(self.start.candidates):
            descend(self.start, [])
        return dict(sorted(games.items()))
