"""A pair of word lists, and playing all their targets at once as one decision tree."""

import copy
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple, Self

import numpy as np

from solver.engine import matrix
from solver.engine.buckets import buckets
from solver.engine.lexicon import Codes, Ids, Lexicon, Numbers
from solver.engine.shortlist import shortlist

WORTH_A_SHORTLIST = 300_000  # with fewer cells, scoring them all is quicker than a shortlist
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
        self.matrix = matrix.FeedbackMatrix(self.lexicon, self.start.candidates, self.lexicon.all)

    def in_hard_mode(self) -> Self:
        hard_puzzle = copy.copy(self)
        hard_puzzle.hard = True
        return hard_puzzle

    def codes(self, candidates: Ids, guesses: Ids) -> Codes:
        """The feedback, with a row for each candidate and a column for each guess."""
        return self.matrix.codes(candidates, guesses)

    def column(self, candidates: Ids, guess: int) -> Codes:
        """The codes of one guess."""
        return self.matrix.column(candidates, guess)

    def tiers(self, position: Position, width: int | None = None) -> list[Tier]:
        """Returns the groups of guesses that best play scores in turn, to try `width` of each."""
        candidates, allowed, _ = position
        if not width or len(candidates) * len(allowed) < WORTH_A_SHORTLIST:
            return [(0, lambda: allowed)]
        return [(0, lambda: shortlist(self.lexicon, candidates, allowed, SCORED_PER_TRY * width))]

    def measure(self, measure: Callable[[Codes], Any], candidates: Ids, guesses: Ids) -> Numbers:
        """A measure of each guess's codes, taken for as many guesses at a time as memory allows."""
        step = matrix.KEPT_CELLS // len(candidates)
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
            if len(candidates) == 2 and guess == candidates[0]:  # common, and needs no scoring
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
