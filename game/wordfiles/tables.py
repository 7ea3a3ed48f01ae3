"""Delimited text, as lines of cells."""

import csv
import io
from collections.abc import Iterator
from itertools import islice

from game.languages import Language
from game.wordfiles import limits
from game.wordfiles.columns import SAMPLE, Line, named_columns
from game.wordfiles.text import WordFileError

DELIMITERS = ",;\t|"
ROOM_FOR_HEADING = 100  # rows


def from_text(text: str, language: Language) -> list[Line]:
    def is_word(cell: str) -> bool:
        return language.is_word(language.normalise(cell))

    def fit(delimiter: str) -> tuple[int, int, int]:
        """How much of a header this delimiter sets apart, how many words, and how many first."""
        sample = [line.cells for line in islice(_split(text[:20_000], delimiter), SAMPLE)]
        return (
            max((len(named_columns(cells)) for cells in sample), default=0),
            sum(any(map(is_word, cells)) for cells in sample),
            sum(is_word(cells[0]) for cells in sample),
        )

    return capped(_split(text, max(DELIMITERS, key=fit)))


def _split(text: str, delimiter: str) -> Iterator[Line]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
    number = 1
    try:
        for cells in reader:
            if line := line_of(number, cells):
                yield line
            number = reader.line_num + 1
    except csv.Error:
        raise WordFileError(f"Line {number} is far too long, or has an unclosed quote.") from None


def line_of(number: int, cells: list[str]) -> Line | None:
    cells = [cell.strip().strip("\ufeff\u200b") for cell in cells]
    while cells and not cells[-1]:
        cells.pop()
    return Line(number, cells) if cells else None


def capped(lines: Iterator[Line]) -> list[Line]:
    kept = list(islice(lines, limits.MAX_ROWS + ROOM_FOR_HEADING + 1))
    limits.check_rows(len(kept) - ROOM_FOR_HEADING)
    return kept
