"""A board of hidden words, and how one is laid out."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import NamedTuple

SIZE = 12
LENGTHS = range(4, 7)
WORDS_PER_LENGTH = 2
CROSSING_CHANCE = 0.7
TRIES = 50  # at a layout with a crossing, which words with no letter in common cannot have

Cell = tuple[int, int]  # row and column, from the top left


class Placement(NamedTuple):
    word: str
    row: int
    column: int
    down: bool

    def cell(self, step: int) -> Cell:
        return (self.row + step, self.column) if self.down else (self.row, self.column + step)

    @property
    def cells(self) -> list[Cell]:
        return [self.cell(step) for step in range(len(self.word))]


class Board(NamedTuple):
    placements: tuple[Placement, ...]
    marks_starts: bool = False  # the easier option

    @property
    def letters(self) -> dict[Cell, str]:
        return {
            cell: letter
            for placement in self.placements
            for cell, letter in zip(placement.cells, placement.word, strict=True)
        }


def generate(
    words: Mapping[int, Sequence[str]], random: Random, *, crossing: bool = False
) -> tuple[Placement, ...]:
    """Lays out two words of each length. `words` is by length."""
    board_words = [
        word
        for length in reversed(LENGTHS)
        for word in random.sample(words[length], WORDS_PER_LENGTH)
    ]
    for _ in range(TRIES):
        board = Board(())
        for word in board_words:
            board = Board((*board.placements, _place(word, board, random, crossing)))
        if not crossing or len(board.letters) < sum(map(len, board_words)):
            break
    return board.placements


def _place(word: str, board: Board, random: Random, crossing: bool) -> Placement:
    """A random place for the word, which with `crossing` is likely to cross another word."""
    letters = board.letters
    spots = []
    if crossing and random.random() < CROSSING_CHANCE:
        spots = [
            Placement(word, row - step, column, down)
            if down
            else Placement(word, row, column - step, down)
            for (row, column), letter in letters.items()
            for step in range(len(word))
            for down in (False, True)
            if word[step] == letter
        ]
        random.shuffle(spots)
    for spot in spots:
        if _fits(spot, board, letters):
            return spot
    # There is always room: five words and their margins cannot block all the places for a sixth.
    numbers = range(2 * SIZE * SIZE)
    anywhere = (
        Placement(word, number // SIZE % SIZE, number % SIZE, number >= SIZE * SIZE)
        for number in random.sample(numbers, len(numbers))
    )
    return next(
        spot
        for spot in anywhere
        if letters.keys().isdisjoint(spot.cells) and _fits(spot, board, letters)
    )


def _fits(spot: Placement, board: Board, letters: dict[Cell, str]) -> bool:
    """Whether the word stays on the board and touches others only where it crosses them."""
    cells = spot.cells
    if min(cells[0]) < 0 or max(cells[-1]) >= SIZE:
        return False
    if spot.cell(-1) in letters or spot.cell(len(cells)) in letters:
        return False
    for other in board.placements:
        overlaps = other.down == spot.down and not set(cells).isdisjoint(other.cells)
        if overlaps or other.cells[-1] == cells[-1] or other.cells[0] == cells[0]:
            return False  # each word needs radar marks of its own
    for (row, column), letter in zip(cells, spot.word, strict=True):
        if (row, column) in letters:
            if letters[row, column] != letter:
                return False
        elif spot.down:
            if (row, column - 1) in letters or (row, column + 1) in letters:
                return False
        elif (row - 1, column) in letters or (row + 1, column) in letters:
            return False
    return True
