"""The solver tool: which words fit some rows, and what to play next."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import numpy as np

from game.rules import score
from solver.advice import clues, common_words, unlisted_answers
from solver.advice.clues import Row
from solver.advice.expected_guesses import GuessValue
from solver.advice.situation import Book, Situation
from solver.engine.buckets import least
from solver.engine.lexicon import PLACES, Ids, Lexicon, encode
from solver.engine.targets_first import TargetsFirstPuzzle
from solver.engine.vocabulary import Vocabulary

MAX_CANDIDATES = 200
MAX_LIKELY = 20
MAX_LETTERS = 15
NO_ALTERNATIVE = 0.4  # a guess that is so many guesses behind the suggestion is not offered
UNRANKED = 2**31
# The chance that a word which is not a target is the answer, where a target's chance is 1.
PLAUSIBLE = 0.03  # a common word
UNLIKELY = 0.0006  # any other word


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
        openers: Mapping[str, int] | None = None,
    ) -> None:
        """`books` holds stored best play, keyed by hard mode. `openers` holds total guesses."""
        self.vocabulary = vocabulary
        self.books = books or {}
        self.openers = openers or {}
        # A former target may now be hidden, but its games can still be reviewed.
        self.lexicon = Lexicon([*vocabulary.ranks, *former_targets])
        self.playable = self.lexicon.ids(vocabulary.ranks)
        self.puzzle = TargetsFirstPuzzle.of(self.lexicon, vocabulary.targets, vocabulary.usage)
        if vocabulary.config.has_base:  # a site can have many such banks, each with little play
            self.puzzle.matrix.is_kept = False
        self._rank = np.array(
            [vocabulary.ranks.get(word) or UNRANKED for word in self.lexicon.words], np.int64
        )
        self._handicaps = common_words.handicap(self._rank)
        self._cache: dict[Any, Any] = {}
        self._last_including: Adviser | None = None

    def situation(self, rows: Sequence[Row], *, hard: bool, also: Iterable[str] = ()) -> Situation:
        """`also` are words to count as possible answers, though they are no targets."""
        return Situation(
            self.puzzle,
            tuple(rows),
            hard=hard,
            extra_answers=self.lexicon.ids(also),
            book=self.books.get(hard, {}),
            opener_totals=self.openers,
            cache=self._cache,
            handicaps=self._handicaps,
        )

    def including(self, word: str) -> "Adviser":
        """Returns an adviser that accepts this word as an answer, even if the bank lacks it."""
        if word in self.lexicon.place:
            return self
        last = self._last_including  # kept, since everybody reviews a day's pinned name
        if last is None or word not in last.lexicon.place:
            last = Adviser(self.vocabulary, [word], self.books, self.openers)
            self._last_including = last
        return last

    def is_rare(self, word: str) -> bool:
        """Whether it is no target. A player's guess may be a word that the bank does not list."""
        place = self.lexicon.place.get(word)
        return place is None or not self.puzzle.is_target[place]

    def advise(self, rows: Sequence[Row], *, hard: bool) -> dict[str, Any]:
        """Returns the words that fit the rows, and the guesses to play next."""
        fitting = self.playable
        emptied_by = None
        for number, (guess, feedback) in enumerate(rows, 1):
            fitting = fitting[self.lexicon.feedback(fitting, guess) == encode(feedback)]
            if not len(fitting):
                emptied_by = number
                break

        targets = fitting[self.puzzle.is_target[fitting]]
        others = fitting[~self.puzzle.is_target[fitting]]
        others = others[least(self._rank[others], unlisted_answers.MOST_WORDS)]
        plausible = list(filter(self.vocabulary.is_common, self._words(others)))
        choices = self._choices(rows, hard, others, len(plausible)) if len(fitting) else []
        choices = [c for c in choices if c.expected < choices[0].expected + NO_ALTERNATIVE]
        counts = np.count_nonzero(self.lexicon.masks[:, fitting], axis=1)
        return {
            "total": len(fitting),
            "answers": len(targets),
            "candidates": self._words(fitting[:MAX_CANDIDATES]),
            "likely": self._words(targets[least(self._rank[targets], MAX_LIKELY)]),
            "plausible": plausible[:MAX_LIKELY],
            "suggestion": choices[0].word if choices else None,
            "alternatives": [
                {
                    "word": choice.word,
                    "expectedGuesses": round(choice.expected, 3),
                    "estimated": choice.estimated,
                    "rare": self.is_rare(choice.word),
                }
                for choice in choices
            ],
            "letterFrequencies": [
                {"letter": self.lexicon.alphabet[letter], "count": int(counts[letter])}
                for letter in least(-counts, MAX_LETTERS)
                if counts[letter]
            ],
            "emptiedBy": emptied_by,
        }

    def _choices(
        self, rows: Sequence[Row], hard: bool, others: Ids, common_count: int
    ) -> list[GuessValue]:
        """Returns the guesses to advise.

        `others` are the words that fit but are not targets, commonest first. The first
        `common_count` of them are common words.
        """
        situation = self.situation(rows, hard=hard)
        others_matter = rows and common_count and len(situation.words) <= unlisted_answers.FEW
        if situation.words and not others_matter:
            return situation.best()
        weights = np.where(np.arange(len(others)) < common_count, PLAUSIBLE, UNLIKELY)
        return unlisted_answers.best(situation, others, weights, self._handicaps)

    def clash(self, rows: Sequence[Row]) -> clues.Clash | None:
        """Why no word fits: two rows that disagree, or else the tile that is likeliest wrong."""
        if clash := clues.clash(rows):
            return clash
        digits = 3 ** np.array(PLACES)[:, None]
        wrong = [
            self.lexicon.feedback(self.playable, guess) // digits % 3 != encode(marks) // digits % 3
            for guess, marks in rows
        ]
        if not wrong:
            return None
        tiles = np.concatenate(wrong)  # per tile and word, whether the word contradicts the tile
        is_near = tiles.sum(axis=0) == 1
        weights = np.where(self.puzzle.is_target[self.playable], 1000, 1)
        if not is_near.any():
            return None
        row, place = divmod(int((tiles[:, is_near] @ weights[is_near]).argmax()), len(PLACES))
        return clues.Clash("slip", rows[row][0][place], (row + 1,), place)

    def _words(self, ids: Ids) -> list[str]:
        return [self.lexicon.words[word_id] for word_id in ids.tolist()]
