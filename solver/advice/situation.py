"""A game after some rows. The tool and the review both ask here."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

import numpy as np

from game.rules import MAX_ATTEMPTS
from solver.advice import common_words, expected_guesses
from solver.advice.clues import Row
from solver.advice.expected_guesses import GuessValue
from solver.engine.buckets import buckets
from solver.engine.estimates import LARGEST
from solver.engine.lexicon import Ids, Numbers, decode, encode
from solver.engine.puzzle import Position
from solver.engine.targets_first import TargetsFirstPuzzle

T = TypeVar("T")
Book = dict[tuple[Row, ...], str]  # the next guess, after these rows
MOST_REMEMBERED = 5000


class Situation:
    def __init__(
        self,
        puzzle: TargetsFirstPuzzle,
        rows: tuple[Row, ...],
        hard: bool,
        extra: Ids,
        book: Book,
        openers: Mapping[str, int],
        memo: dict[Any, Any],
        handicaps: Numbers | None = None,
    ) -> None:
        lexicon, (candidates, allowed, _) = puzzle.lexicon, puzzle.start
        if len(extra := extra[~puzzle.is_target[extra]]):
            # In the order of use, like the targets. One that is never shown may not be in that.
            known = allowed[np.isin(allowed, extra)]
            unshown = np.setdiff1d(extra, known)
            candidates = np.concatenate([candidates, known, unshown])
            allowed = np.concatenate([allowed, unshown])
        for guess, feedback in rows:
            candidates = candidates[lexicon.feedback(candidates, guess) == encode(feedback)]
            allowed = lexicon.hard_moves(allowed, guess, encode(feedback)) if hard else allowed
        self.position = Position(candidates, allowed, min(len(rows), MAX_ATTEMPTS - 1))
        self.puzzle = puzzle.in_hard_mode() if hard else puzzle
        targets = candidates[puzzle.is_target[candidates]]
        if len(targets) > LARGEST:  # among so many, one more changes nothing
            self.position = self.position._replace(candidates=targets)
        elif len(targets) < len(candidates):
            self.puzzle, book = (
                TargetsFirstPuzzle(lexicon, self.position, puzzle.is_target, hard),
                {},
            )
        self.words = [lexicon.words[id] for id in candidates.tolist()]
        self._rows, self._book, self._openers, self._memo = rows, book, openers, memo
        self._handicaps = handicaps

    def best(self) -> list[GuessValue]:
        """Up to three guesses, the one to advise first."""
        return self._remembered(None, self._advised)

    def value_of(self, word: str) -> GuessValue:
        listed = {value.word: value for value in self.best()}
        return listed.get(word) or self._remembered(word, lambda: self._value_of(word))

    def openers(self) -> list[GuessValue]:
        """As `best`, but all that the ranking compared, if this is its start."""
        return self._remembered("", self._stored_openers)

    def _stored_openers(self) -> list[GuessValue]:
        size, first = len(self.position.candidates), next(iter(self._openers), None)
        is_ours = not (self._rows or self.puzzle.hard) and self._book.get(()) == first
        if not (first and is_ours and self._from_book(self.position.candidates, ()) is not None):
            return []
        return [GuessValue(word, total / size) for word, total in self._openers.items()]

    def _advised(self) -> list[GuessValue]:
        found = self._best()
        if self._handicaps is None or not self._rows:
            return found
        return common_words.first(self.puzzle, self.position, found, self._handicaps)

    def _best(self) -> list[GuessValue]:
        """While the rows follow the stored best play, its move leads."""
        if openers := self.openers():
            return openers[: expected_guesses.CHOICES]
        found = expected_guesses.best(self.puzzle, self.position)
        if (total := self._from_book(self.position.candidates, self._rows)) is None:
            return found
        move = GuessValue(self._book[self._rows], total / len(self.position.candidates))
        others = [v for v in found if v.word != move.word and v.expected >= move.expected]
        return [move, *(v for v in others if not (v.estimated or v.losing))][
            : expected_guesses.CHOICES
        ]

    def _value_of(self, word: str) -> GuessValue:
        best = self.best()[0]
        if listed := [value for value in self.openers() if value.word == word]:
            return listed[0]
        return expected_guesses.of(self.puzzle, self.position, word, best)

    def _from_book(self, candidates: Ids, rows: tuple[Row, ...]) -> int | None:
        """The stored games' total from here. None if they were made for other words."""
        lexicon = self.puzzle.lexicon
        if (guess := self._book.get(rows, "")) not in lexicon.place or len(rows) >= MAX_ATTEMPTS:
            return None
        if len(candidates) == 1:
            return 1 if lexicon.words[candidates[0]] == guess else None
        total = len(candidates)
        for code, bucket in buckets(candidates, lexicon.feedback(candidates, guess)).items():
            if (rest := self._from_book(bucket, (*rows, (guess, decode(code))))) is None:
                return None
            total += rest
        return total

    def _remembered(self, word: str | None, compute: Callable[[], T]) -> T:
        """Openers and second guesses repeat from player to player."""
        key = self._rows, self.puzzle.hard, hash(self.position.candidates.tobytes()), word
        found: T | None = self._memo.get(key)
        if found is None:
            if len(self._memo) > MOST_REMEMBERED:
                self._memo.clear()
            found = self._memo[key] = compute()
        return found
