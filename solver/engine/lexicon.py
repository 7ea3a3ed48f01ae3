"""Words as arrays, and feedback for many of them at once.

Feedback is a code from 0 to 242: five base-3 digits, the first letter's lowest.
"""

from collections.abc import Iterable
from functools import cached_property, reduce
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.rules import ABSENT, CORRECT, PRESENT, WORD_LENGTH

Ids = NDArray[np.intp]  # words, by their place in a lexicon
Codes = NDArray[np.uint8]
Numbers = NDArray[Any]

MARKS = ABSENT + PRESENT + CORRECT
CODES = 3**WORD_LENGTH
WIN = CODES - 1
PLACES = range(WORD_LENGTH)
MASKS = 2**WORD_LENGTH
DEMANDS_KEPT = 100  # cached results of `_meets_demand`, each of which takes a byte per word
CHUNK = 2**18  # cells worked on at a time, so that they stay in the processor's cache
_FEEDBACK = ["".join(MARKS[code // 3**place % 3] for place in PLACES) for code in range(CODES)]


def encode(feedback: str) -> int:
    return int(sum(MARKS.index(mark) * 3**place for place, mark in enumerate(feedback)))


def decode(code: int) -> str:
    return _FEEDBACK[code]


def _share(in_target: int, in_guess: int) -> int:
    """One letter's part of a code. It depends only on where the two words hold that letter."""
    unmatched = (in_target & ~in_guess).bit_count()
    code = 0
    for place in PLACES:
        if (in_guess & in_target) >> place & 1:
            code += 2 * 3**place
        elif in_guess >> place & 1 and unmatched:
            code += 3**place
            unmatched -= 1
    return code


SHARES = np.array(
    [[_share(in_target, in_guess) for in_guess in range(MASKS)] for in_target in range(MASKS)],
    np.uint8,
)


class Lexicon:
    """Words in alphabetical order, so that no result depends on the order they came in."""

    def __init__(self, words: Iterable[str]) -> None:
        self.words = sorted(set(words))
        self.place = {word: place for place, word in enumerate(self.words)}
        self.all: Ids = np.arange(len(self.words))
        points = np.frombuffer("".join(self.words).encode("utf-32-le"), np.uint32)
        is_used = np.bincount(points) > 0
        alphabet = np.flatnonzero(is_used)
        letters = (np.cumsum(is_used) - 1)[points]
        self.alphabet = [chr(point) for point in alphabet]
        self.letters: Numbers = letters.reshape(-1, WORD_LENGTH)
        # masks[letter, word] has a bit for each place where the word holds the letter.
        self.masks = np.zeros((len(alphabet), len(self.words)), np.uint8)
        for place in PLACES:
            self.masks[self.letters[:, place], self.all] |= 1 << place
        # A word's own masks, each at its letter's first place and zero at the repeats.
        word_masks = self.masks[self.letters, self.all[:, None]]
        self.own_masks: Numbers = np.where(
            word_masks % (1 << np.arange(WORD_LENGTH)) == 0, word_masks, 0
        )
        self._demands: dict[tuple[str, int, int], Numbers] = {}

    @cached_property
    def roles(self) -> Numbers:
        """Per place and word, its cell in a table by first or later copy, place and letter."""
        rows = (self.own_masks == 0) * WORD_LENGTH + np.arange(WORD_LENGTH)
        return np.ascontiguousarray((rows * len(self.alphabet) + self.letters).T)

    def ids(self, words: Iterable[str]) -> Ids:
        return np.array(sorted({self.place[word] for word in words}), np.intp)

    def matrix(self, targets: Ids, guesses: Ids) -> Codes:
        """The code of every guess (a column) against every target (a row)."""
        return Scorer(self, targets, guesses).codes(np.arange(len(targets)))

    def pairs(self, targets: Ids, guesses: Ids) -> Codes:
        """The code of each guess against the target beside it."""
        cells = self.letters.take(targets, axis=0) * len(self.words) + guesses[:, None]
        return self._codes(targets, self.masks.take(cells))

    def feedback(self, targets: Ids, guess: str) -> Codes:
        """The codes of one guess, which need not be in the lexicon."""
        masks = self._masks_of(guess)
        return self._codes(targets, masks.take(self.letters.take(targets, axis=0)))

    def hard_moves(self, allowed: Ids, guess: str, code: int) -> Ids:
        """Returns those of the allowed words that hard mode still allows after this feedback."""
        fixed = dict.fromkeys(guess, 0)  # by letter, a bit for each place where it is correct
        copies = dict.fromkeys(guess, 0)
        for place, (letter, mark) in enumerate(zip(guess, decode(code), strict=True)):
            if mark == CORRECT:
                fixed[letter] |= 1 << place
            if mark != ABSENT:
                copies[letter] += 1
        demands = [
            self._meets_demand(letter, fixed[letter], count)
            for letter, count in copies.items()
            if count
        ]
        if not demands:
            return allowed
        return allowed.compress(reduce(np.logical_and, demands).take(allowed))

    def _meets_demand(self, letter: str, fixed: int, copies: int) -> Numbers:
        """Per word, whether it has the letter in the `fixed` places, and enough copies of it."""
        key = letter, fixed, copies
        meets = self._demands.get(key)
        if meets is None:
            if len(self._demands) >= DEMANDS_KEPT:
                self._demands.clear()
            if letter in self.alphabet:
                masks = self.masks[self.alphabet.index(letter)]
            else:
                masks = np.zeros_like(self.masks[0])
            meets = (masks & fixed == fixed) & (np.bitwise_count(masks) >= copies)
            self._demands[key] = meets
        return meets

    def _masks_of(self, word: str) -> Codes:
        masks = dict.fromkeys(self.alphabet, 0)
        for place in PLACES:
            if word[place] in masks:
                masks[word[place]] |= 1 << place
        return np.array(list(masks.values()), np.uint8)

    def _codes(self, targets: Ids, guess_masks: Codes) -> Codes:
        shares = SHARES.take(self.own_masks.take(targets, axis=0) * np.intp(MASKS) + guess_masks)
        codes: Codes = shares @ np.ones(WORD_LENGTH, np.uint8)
        return codes


class Scorer:
    """Works out any part of a matrix of codes, without storing the whole matrix.

    It stores a few hundred rows of shares, and a target's row of codes is the sum of five of them.
    Each is one letter's share, for the targets that hold that letter in the same places.
    """

    def __init__(self, lexicon: Lexicon, targets: Ids, guesses: Ids) -> None:
        keys = lexicon.letters[targets] * MASKS + lexicon.own_masks[targets]
        kinds, parts = np.unique(keys.ravel(), return_inverse=True)
        letters, masks = np.divmod(kinds, MASKS)
        self.parts = parts.reshape(-1, WORD_LENGTH)
        self.shares = np.empty((len(kinds), len(guesses)), np.uint8)
        for letter in set(letters.tolist()):
            is_letter = letters == letter
            self.shares[is_letter] = SHARES[masks[is_letter]].take(
                lexicon.masks[letter, guesses], axis=1
            )

    def codes(self, rows: Ids, columns: Ids | None = None) -> Codes:
        """Returns the codes in these rows and columns. By default, all the columns."""
        parts = self.parts[rows]
        shares = self.shares
        if columns is not None and parts.size * len(columns) < CHUNK:
            cells = shares.take(parts.T[:, :, None] * shares.shape[1] + columns)
            summed: Codes = cells.sum(axis=0, dtype=np.uint8)
            return summed
        if columns is not None:
            kinds, parts = np.unique(parts, return_inverse=True)
            shares = np.stack([shares[kind].take(columns) for kind in kinds])
        codes = np.empty((len(rows), shares.shape[1]), np.uint8)
        step = CHUNK // 2 // max(shares.shape[1], 1) + 1
        for start in range(0, len(rows), step):
            chunk = codes[start : start + step]
            first, *others = parts[start : start + step].T
            shares.take(first, axis=0, out=chunk, mode="clip")  # the default would copy it twice
            for part in others:
                chunk += shares[part]
        return codes
