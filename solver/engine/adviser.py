"""The solver tool: which words fit some rows, and what to play next."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import numpy as np

from game.rules import MAX_ATTEMPTS, score
from solver.engine.lexicon import Ids, Lexicon, Numbers, encode
from solver.engine.shortlist import shortlist
from solver.engine.splits import least, uncertainty
from solver.engine.vocabulary import Vocabulary

MAX_CANDIDATES = 200
MAX_LIKELY = 20
MAX_LETTERS = 15
UNRANKED = 2**31

Row = tuple[str, str]  # a guess and its feedback
Book = dict[tuple[Row, ...], str]  # the next guess, after these rows


def book_of(games: Iterable[Sequence[str]]) -> Book:
    """The decision tree behind one solver's games."""
    book: Book = {}
    for game in games:
        rows = tuple((guess, score(guess, game[-1])) for guess in game[:-1])
        book |= {rows[:played]: guess for played, guess in enumerate(game)}
    return book


class Adviser:
    def __init__(
        self,
        vocabulary: Vocabulary,
        former_targets: Iterable[str] = (),
        books: Mapping[bool, Book] | None = None,
    ) -> None:
        """`books` holds best play, by whether it is for hard mode."""
        # A former target may be unfit to show, but its games can still be reviewed.
        self.lexicon = Lexicon([*vocabulary.ranks, *former_targets])
        self.playable = self.lexicon.ids(vocabulary.ranks)
        self.known = self.lexicon.ids(vocabulary.known)
        self._is_target = np.isin(self.lexicon.all, self.lexicon.ids(vocabulary.targets))
        self._rank = np.array(
            [vocabulary.ranks.get(w) or UNRANKED for w in self.lexicon.words], np.int64
        )
        self._books = books or {}

    def advise(self, rows: Sequence[Row], *, hard: bool) -> dict[str, Any]:
        fitting = allowed = self.playable
        emptied_by = None
        for number, (guess, feedback) in enumerate(rows, 1):
            code = encode(feedback)
            fitting = fitting[self.lexicon.feedback(fitting, guess) == code]
            if hard:
                allowed = self.lexicon.hard_moves(allowed, guess, code)
            if not len(fitting):
                emptied_by = number
                break

        targets = fitting[self._is_target[fitting]]
        aim = targets if len(targets) else fitting
        counts = np.count_nonzero(self.lexicon.masks[:, fitting], axis=1)
        return {
            "total": len(fitting),
            "candidates": self._words(fitting[:MAX_CANDIDATES]),
            "likely": self._words(targets[least(self._rank[targets], MAX_LIKELY)]),
            "suggestion": self._books.get(hard, {}).get(tuple(rows))
            or self._suggest(aim, allowed, last=len(rows) >= MAX_ATTEMPTS - 1),
            "letterFrequencies": [
                {"letter": self.lexicon.alphabet[letter], "count": int(counts[letter])}
                for letter in least(-counts, MAX_LETTERS)
                if counts[letter]
            ],
            "emptiedBy": emptied_by,
        }

    def lowest(self, guesses: Ids, scores: Numbers) -> str:
        """The guess with the lowest score; of equals, the commonest word."""
        tied = guesses[scores == scores.min()]
        return self.lexicon.words[int(tied[self._rank[tied].argmin()])]

    def _suggest(self, candidates: Ids, allowed: Ids, *, last: bool) -> str | None:
        if not len(candidates):
            return None
        if last or len(candidates) <= 2:  # a guess that cannot win would be wasted
            return self.lowest(candidates, np.zeros(len(candidates)))
        guesses = shortlist(self.lexicon, candidates, allowed)
        scores = 2 * uncertainty(self.lexicon.matrix(candidates, guesses))
        return self.lowest(guesses, scores - np.isin(guesses, candidates))

    def _words(self, ids: Ids) -> list[str]:
        return [self.lexicon.words[id] for id in ids.tolist()]
