"""What rows of feedback say in plain terms, and where a guess or a colour goes against that."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import Literal, NamedTuple

from game.rules import ABSENT, CORRECT, WIN

Row = tuple[str, str]  # a guess and its feedback
KINDS = "absent", "not there", "too many", "there", "missing"  # of clue, the most wasteful first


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


def fits(guess: str, rows: Sequence[Row]) -> bool:
    return ignored(guess, rows) is None


def ignored(guess: str, rows: Sequence[Row]) -> Clue | None:
    """A clue that rules the guess out: of several, the one that wastes the most."""
    clues = [clue for row in rows for clue in _broken(guess, row)]
    return min(clues, key=lambda clue: KINDS.index(clue.kind), default=None)


def _broken(guess: str, row: Row) -> Iterator[Clue]:
    """Yields the clues of this row that the guess goes against."""
    earlier_guess, feedback = row
    for place, (letter, mark) in enumerate(zip(earlier_guess, feedback, strict=True)):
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
        first_guess, first_marks = first
        second_guess, second_marks = second
        tiles = zip(first_guess, first_marks, second_guess, second_marks, strict=True)
        for place, (a, mark_a, b, mark_b) in enumerate(tiles):
            if a != b and mark_a == mark_b == CORRECT:
                return Clash("place", a, (i, j), place, b)
            if a == b and (mark_a == CORRECT) != (mark_b == CORRECT):
                return Clash("colour", a, (i, j) if mark_a == CORRECT else (j, i), place)
        for letter in first_guess:
            for more, fewer, numbers in (first, second, (i, j)), (second, first, (j, i)):
                at_least, _ = _copies(letter, more)
                _, at_most = _copies(letter, fewer)
                if at_least > at_most:
                    return Clash("count", letter, numbers, at_most)
    return None


def _copies(letter: str, row: Row) -> tuple[int, int]:
    """Returns the fewest and the most copies of the letter that the answer can have."""
    guess, feedback = row
    marks = [mark for other, mark in zip(guess, feedback, strict=True) if other == letter]
    least = len(marks) - marks.count(ABSENT)
    if ABSENT in marks or feedback == WIN:
        return least, least
    return least, len(guess)
