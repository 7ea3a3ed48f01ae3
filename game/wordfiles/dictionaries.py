"""Asks the languages' word lists about a file's cells."""

from collections.abc import Iterable
from functools import cache

from game.banks import languages
from game.banks.config import BankConfig
from game.rules import WORD_LENGTH
from game.wordfiles import headwords


class Dictionaries:
    """For one reading of one file. It loads a language's words only if it needs them."""

    def __init__(self, config: BankConfig) -> None:
        self.config = config
        self.language = config.dictionary
        self._words_of = cache(languages.listed_words)

    def headword(self, cell: str) -> str:
        return headwords.headword(cell, self.language)

    def is_playable(self, cell: str) -> bool:
        """Whether the cell is five letters and no more. With no keyboard yet, any will do."""
        text = self.config.normalise(cell[: headwords.LONGEST])
        if self.config.alphabet:
            return self.config.is_word(text)
        return len(text) == WORD_LENGTH and text.isalpha()

    def known(self, cells: Iterable[str]) -> set[str]:
        """The cells' headwords that the bank's language has."""
        return (
            self._among(self._five_letter_words(cells), self.language) if self.language else set()
        )

    def foreign(self, cells: list[str]) -> set[str]:
        """The cells' headwords in another language, if it has most of them, and more than ours."""
        words = self._five_letter_words(cells)
        if not self.language or len(self._among(words, self.language)) == len(words):
            return set()
        # Ours comes first, so that it wins a tie.
        codes = sorted(languages.known(), key=lambda code: code != self.language)
        best = max(codes, key=lambda code: len(self._among(words, code)))
        matches = self._among(words, best)
        return matches if best != self.language and len(matches) > len(words) / 2 else set()

    def _five_letter_words(self, cells: Iterable[str]) -> set[str]:
        words = (self.config.spell(self.headword(cell)) for cell in cells)
        return {word for word in words if len(word) == WORD_LENGTH}

    def _among(self, words: set[str], code: str) -> set[str]:
        normalise = languages.get(code).config.normalise
        return {word for word in words if normalise(word) in self._words_of(code)}
