"""The state of a game after some rows, and the value of guesses in it."""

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
Book = dict[tuple[Row, ...], str]  # stored best play: the next guess after these rows
MOST_CACHED = 5000


class Situation:
    """The solver tool and the review both get their figures here, so that they agree."""

    def __init__(
        self,
        puzzle: TargetsFirstPuzzle,
        rows: tuple[Row, ...],
        *,
        hard: bool,
        extra_answers: Ids,
        book: Book,
        opener_totals: Mapping[str, int],
        cache: dict[Any, Any],
        handicaps: Numbers,
    ) -> None:
        """`extra_answers` count as possible answers, even if they are not targets.

        `book` and `opener_totals` come from the stored ranking. All the situations of one adviser
        share a `cache`. `handicaps` is described in `common_words.handicap`.
        """
        self.rows = rows
        self._book = book
        self._opener_totals = opener_totals
        self._cache = cache
        self._handicaps = handicaps
        self.puzzle = puzzle.in_hard_mode() if hard else puzzle
        self.position = _position_after(self.puzzle, rows, extra_answers)

        candidates = self.position.candidates
        self.words = [puzzle.lexicon.words[word_id] for word_id in candidates.tolist()]
        targets = candidates[puzzle.is_target[candidates]]
        extras = len(candidates) - len(targets)
        if len(targets) > LARGEST and extras <= MAX_ATTEMPTS:
            # Among so many targets a few more answers change nothing, so the search ignores them.
            self.position = self.position._replace(candidates=targets)
        elif extras:
            # Neither the bank's matrix nor its book has those words.
            self.puzzle = TargetsFirstPuzzle(puzzle.lexicon, self.position, puzzle.is_target, hard)
            self.puzzle.matrix.is_kept = (
                len(candidates) <= LARGEST
            )  # an estimate needs little of it
            self._book = {}

    def best(self) -> list[GuessValue]:
        """Returns up to three good guesses. The first is the one to advise."""
        return self._cached(("best",), self._advised)

    def best_target(self) -> GuessValue:
        """Returns the best guess among the targets and the possible answers."""
        if self.puzzle.is_target[self.puzzle.lexicon.place[self.best()[0].word]]:
            return self.best()[0]
        position = self.position._replace(allowed=self.puzzle.target_moves(self.position))
        return self._cached(("target",), lambda: expected_guesses.best(self.puzzle, position)[0])

    def value_of(self, word: str) -> GuessValue:
        """Returns the value of any guess."""
        for value in self.best():
            if value.word == word:
                return value
        return self._cached(("value", word), lambda: self._value_of(word))

    def openers(self) -> list[GuessValue]:
        """Returns the ranking's best openers, or none if they do not apply to this situation."""
        return self._cached(("openers",), self._stored_openers)

    def _stored_openers(self) -> list[GuessValue]:
        if self.rows or self.puzzle.hard or not self._opener_totals:
            return []
        # The totals hold only if the book opens with the best of them, and covers these targets.
        best_opener = next(iter(self._opener_totals))
        candidates = self.position.candidates
        if self._book.get(()) != best_opener or self._book_total(candidates, ()) is None:
            return []
        return [
            GuessValue(word, total / len(candidates)) for word, total in self._opener_totals.items()
        ]

    def _advised(self) -> list[GuessValue]:
        """Returns the best guesses. After the opener, a commoner word may be put first."""
        values = self._best_play()
        if not self.rows:
            return values
        return common_words.first(self.puzzle, self.position, values, self._handicaps)

    def _best_play(self) -> list[GuessValue]:
        """Returns the best guesses. While the rows follow the book, its guess comes first."""
        if openers := self.openers():
            return openers[: expected_guesses.CHOICES]
        searched = expected_guesses.best(self.puzzle, self.position)
        total = self._book_total(self.position.candidates, self.rows)
        if total is None:
            return searched
        stored = GuessValue(self._book[self.rows], total / len(self.position.candidates))
        alternatives = [
            value
            for value in searched
            if value.word != stored.word
            and value.expected >= stored.expected
            and not (value.estimated or value.losing)
        ]
        return [stored, *alternatives][: expected_guesses.CHOICES]

    def _value_of(self, word: str) -> GuessValue:
        best = self.best()[0]
        for value in self.openers():
            if value.word == word:
                return value
        return expected_guesses.of(self.puzzle, self.position, word, beside=best)

    def _book_total(self, candidates: Ids, rows: tuple[Row, ...]) -> int | None:
        """Returns the guesses that the book needs from here, or None if it misses a candidate."""
        lexicon = self.puzzle.lexicon
        guess = self._book.get(rows, "")
        if guess not in lexicon.place or len(rows) >= MAX_ATTEMPTS:
            return None
        if len(candidates) == 1:
            return 1 if lexicon.words[candidates[0]] == guess else None
        total = len(candidates)
        for code, bucket in buckets(candidates, lexicon.feedback(candidates, guess)).items():
            row = guess, decode(code)
            bucket_total = self._book_total(bucket, (*rows, row))
            if bucket_total is None:
                return None
            total += bucket_total
        return total

    def _cached(self, question: tuple[str, ...], compute: Callable[[], T]) -> T:
        """Computes a result once, since openers and second guesses repeat from player to player."""
        key = self.rows, self.puzzle.hard, hash(self.position.candidates.tobytes()), question
        result: T | None = self._cache.get(key)
        if result is None:
            if len(self._cache) > MOST_CACHED:
                self._cache.clear()
            result = compute()
            self._cache[key] = result
        return result


def _position_after(
    puzzle: TargetsFirstPuzzle, rows: tuple[Row, ...], extra_answers: Ids
) -> Position:
    """Returns the answers that fit the rows, and the guesses that are still legal."""
    candidates, allowed, _played = puzzle.start
    non_targets = extra_answers[~puzzle.is_target[extra_answers]]
    if len(non_targets):
        # Taking them from `allowed` puts the commonest first. Hidden words are not in it.
        displayable = allowed[np.isin(allowed, non_targets)]
        hidden = np.setdiff1d(non_targets, displayable)
        candidates = np.concatenate([candidates, displayable, hidden])
        allowed = np.concatenate([allowed, hidden])
    for guess, feedback in rows:
        code = encode(feedback)
        candidates = candidates[puzzle.lexicon.feedback(candidates, guess) == code]
        if puzzle.hard:
            allowed = puzzle.lexicon.hard_moves(allowed, guess, code)
    # Some games allow more than six rows. Each later one is treated as the last attempt.
    return Position(candidates, allowed, min(len(rows), MAX_ATTEMPTS - 1))
