"""A file as lines of cells, before anything is known of what they mean."""

from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from game.wordfiles import limits
from game.wordfiles.rows import SPREADSHEET_ERROR

TOP = 50  # the lines in which a heading row is looked for
# What a workbook's cell is read as, where its value would mislead.
UNCALCULATED, MERGED, BOOLEAN = "#FORMULA?", "#MERGED?", "#BOOLEAN?"


class Line(NamedTuple):
    number: int
    cells: list[str]
    problem: str | None = None

    def cell(self, place: int) -> str:
        return self.cells[place] if place < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def is_comment(self) -> bool:
        first = self.cells[0]
        return first.startswith(("#", "//")) and not SPREADSHEET_ERROR.fullmatch(first)


def lines_of(lines: Iterable[Line]) -> list[Line]:
    """The lines that are not blank, with their cells trimmed. It stops at the limit on rows."""
    trimmed = (
        Line(number, [cell.strip().strip("\ufeff\u200b") for cell in cells], problem)
        for number, cells, problem in lines
    )
    filled = (line for line in trimmed if any(line.cells))
    first_lines = list(islice(filled, limits.MAX_ROWS + TOP + 1))
    limits.check_rows(len(first_lines) - TOP)
    return first_lines
