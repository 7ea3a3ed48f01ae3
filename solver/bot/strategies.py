"""How the bot chooses among the words that it knows."""

from abc import ABC, abstractmethod
from bisect import insort
from collections import defaultdict
from itertools import takewhile

import numpy as np

from game.banks.config import BankConfig
from game.rules import MAX_ATTEMPTS, score
from solver.advice.clues import Row
from solver.bot.dictionary import Dictionary
from solver.engine.buckets import uncertainty
from solver.engine.lexicon import Lexicon, encode
from solver.engine.shortlist import shortlist

Rows = tuple[Row, ...]
SHORTLIST = 4


class Strategy(ABC):
    def __init__(self, dictionary: Dictionary, config: BankConfig) -> None:
        self.dictionary = dictionary
        self.config = config
        self._edition: int | None = None

    def choose(self, rows: Rows) -> str | None:
        """The next guess, or None if no known word fits."""
        if self._edition != self.dictionary.edition:
            self._edition = self.dictionary.edition
            self.study()
        return self.pick(rows)

    @abstractmethod
    def study(self) -> None:
        """Prepares for the dictionary as it is now."""

    @abstractmethod
    def pick(self, rows: Rows) -> str | None: ...


class Fitting:
    """The words that fit some rows, most points first, and how the guesses so far split them.

    Games open alike, so each split is worked out once and then kept up to date.
    """

    def __init__(self) -> None:
        self.words: list[tuple[int, str]] = []  # with their points, negated
        self._splits: dict[str, defaultdict[str, Fitting]] = {}

    def add(self, entry: tuple[int, str]) -> None:
        insort(self.words, entry)
        for guess, split in self._splits.items():
            split[score(guess, entry[1])].add(entry)

    def after(self, guess: str, feedback: str) -> "Fitting":
        if guess not in self._splits:
            split = self._splits[guess] = defaultdict(Fitting)
            for entry in self.words:
                split[score(guess, entry[1])].words.append(entry)
        return self._splits[guess][feedback]


class LetterPoints(Strategy):
    """Of the four fitting words with the commonest letters, the highest in the dictionary."""

    _studied: frozenset[str] = frozenset()

    def study(self) -> None:
        words = frozenset(self.dictionary.words)
        if not self._studied or not self._studied <= words:
            self._all = Fitting()
            self._studied = frozenset()
        for word in words - self._studied:
            self._all.add((-points(word, self.config), word))
        self._studied = words

    def pick(self, rows: Rows) -> str | None:
        fitting = self._all
        place = self.dictionary.place
        for guess, feedback in rows:
            fitting = fitting.after(guess, feedback)
        if not fitting.words:
            return None
        # Of words with equal points, those higher in the dictionary count as the better.
        cutoff, _ = fitting.words[:SHORTLIST][-1]
        best = takewhile(lambda entry: entry[0] <= cutoff, fitting.words)
        finalists = sorted((negated_points, place[word], word) for negated_points, word in best)[
            :SHORTLIST
        ]
        return min(finalists, key=lambda entry: entry[1])[2]


class Entropy(Strategy):
    """The engine's most informative guess, with the dictionary as both its word lists."""

    def study(self) -> None:
        self._lexicon = Lexicon(self.dictionary.words)
        self._by_use = np.array([self._lexicon.place[word] for word in self.dictionary.words])
        self._choices: dict[Rows, str | None] = {}

    def pick(self, rows: Rows) -> str | None:
        if rows not in self._choices:
            self._choices[rows] = self._most_informative(rows)
        return self._choices[rows]

    def _most_informative(self, rows: Rows) -> str | None:
        lexicon = self._lexicon
        fitting = self._by_use
        for guess, feedback in rows:
            fitting = fitting[lexicon.feedback(fitting, guess) == encode(feedback)]
        if len(fitting) <= 2 or len(rows) == MAX_ATTEMPTS - 1:  # it must be able to win
            return lexicon.words[fitting[0]] if len(fitting) else None
        guesses = shortlist(lexicon, fitting, self._by_use)
        scores = 2 * uncertainty(lexicon.matrix(fitting, guesses))
        scores[np.isin(guesses, fitting)] -= 1  # ties go to a guess that can win
        return lexicon.words[int(guesses[scores.argmin()])]


STRATEGIES: dict[str, type[Strategy]] = {"letters": LetterPoints, "entropy": Entropy}


def points(word: str, config: BankConfig) -> int:
    """Sums the shares of a word's letters, in whole hundredths so that equal sums tie exactly."""
    return sum(round(100 * config.letter_shares.get(letter, 0)) for letter in set(word))
