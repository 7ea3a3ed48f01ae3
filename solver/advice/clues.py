"""What rows of feedback say in plain terms, and where a guess or a colour goes against that."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import Literal, NamedTuple

from game.rules import ABSENT, CORRECT, WIN

Row = tuple[str, str]  # a guess and its feedback


class Clue(NamedTuple):
    kind: Literal["absent", "too many", "not there", "there", "missing"]
    letter: str
    place: int = 0


class Clash(NamedTuple):
    kind: Literal["place", "colour", "count", "slip"]
    letter: str
    rows: tuple[int, ...]  # from 1
    place: int = 0
    other: str = ""  # the second letter that claims the place


def ignored(guess: str, rows: Sequence[Row]) -> Clue | None:
    """A clue that rules the guess out: of several, the one that wastes the most."""
    order = "absent", "not there", "too many", "there", "missing"
    clues = [clue for row in rows for clue in _broken(guess, row)]
    return min(clues, key=lambda clue: order.index(clue.kind), default=None)


def _broken(guess: str, row: Row) -> Iterator[Clue]:
    for place, (letter, mark) in enumerate(zip(*row, strict=True)):
        least, most = _copies(letter, row)
        if guess.count(letter) > most:
            yield Clue("too many" if most else "absent", letter)
        elif mark == CORRECT and guess[place] != letter:
            yield Clue("there", letter, place)
        elif mark != CORRECT and guess[place] == letter:
            yield Clue("not there", letter, place)
        elif guess.count(letter) < least:
            yield Clue("missing", letter, least)


def clash(rows: Sequence[Row]) -> Clash | None:
    """Two rows that cannot both be right, whatever the word."""
    for (i, first), (j, second) in combinations(enumerate(rows, 1), 2):
        for place, (a, mark_a, b, mark_b) in enumerate(zip(*first, *second, strict=True)):
            if a != b and mark_a == mark_b == CORRECT:
                return Clash("place", a, (i, j), place, b)
            if a == b and (mark_a == CORRECT) != (mark_b == CORRECT):
                return Clash("colour", a, (i, j) if mark_a == CORRECT else (j, i), place)
        for letter in first[0]:
            for more, fewer, numbers in (first, second, (i, j)), (second, first, (j, i)):
                if _copies(letter, more)[0] > _copies(letter, fewer)[1]:
                    return Clash("count", letter, numbers, _copies(letter, fewer)[1])
    return None


def _copies(letter: str, row: Row) -> tuple[int, int]:
    """The fewest and the most that the answer can have."""
    marks = [mark for other, mark in zip(*row, strict=True) if other == letter]
    least = len(marks) - marks.count(ABSENT)
    return least, least if ABSENT in marks or row[1] == WIN else len(row[0])
