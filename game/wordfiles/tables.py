"""Delimited text, as lines of cells."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from itertools import islice

from game.banks.config import BankConfig
from game.messages import Problem
from game.messages import gettext as _
from game.wordfiles import limits
from game.wordfiles.columns import SAMPLE, Line, named_columns
from game.wordfiles.rows import IGNORED, SPREADSHEET_ERROR
from game.wordfiles.text import WordFileError

DELIMITERS = ",;\t|"
ROOM_FOR_HEADING = 100  # rows
LONGEST_CELL = 50  # lines


def without_comments(text: str, roles: Sequence[str] = ()) -> tuple[str, int]:
    """Excel's "sep=;" counts as one. The lines keep their numbers."""
    count, (end, places) = 0, _columns_named(text)
    # Where the columns are named, a cell is a cell. But no word starts with such a sign.
    is_table, word_is_first = len(roles or places) > 1, [*roles, *places, "word"][0] == "word"

    def drop(comment: re.Match[str]) -> str:
        nonlocal count
        cells = _cells(comment[0])
        is_row = places and comment.start() >= end and len(cells) > 1 and not word_is_first
        # "#" also heads a column of row numbers.
        if is_row or named_columns(cells) or SPREADSHEET_ERROR.fullmatch(cells[0]):
            return comment[0]
        count += 1
        return ""

    text = re.sub(r"(?:^|(?<=[\r\n])) {0,8}(?:#|//|sep=)[^\r\n]*", drop, text)
    remark = r"(?:^|(?<=[\r\n]))(\w{1,30})[ \t]{1,30}(?:#|//) [^\r\n]*"  # after a word alone
    return text if is_table else re.sub(remark, r"\1", text), count


def _cells(line: str) -> list[str]:
    return [cell.strip(' "') for cell in re.split(f"[{DELIMITERS}]", line.strip())]


def _columns_named(text: str) -> tuple[int, list[str]]:
    """Where the header ends, if there is one, and what it says each column is."""
    for line in islice(re.finditer(r"[^\r\n]+", text[:20_000]), SAMPLE):
        if named := named_columns(cells := _cells(line[0])):
            role_at = {place: role for role, place in named.items()}
            return line.end(), [role_at.get(place, IGNORED) for place in range(len(cells))]
    return 0, []


def from_text(text: str, config: BankConfig) -> list[Line]:
    return capped(_split(text, delimiter_of(text, config)))


def delimiter_of(text: str, config: BankConfig) -> str:
    def is_word(cell: str) -> bool:
        return config.is_word(config.normalise(cell))

    def sample(delimiter: str) -> list[list[str]]:
        return [line.cells for line in islice(_split(text[:20_000], delimiter), 10 * SAMPLE)]

    def fit(delimiter: str) -> tuple[int, int, int, int]:
        """How much of a header it sets apart, how many words, how many first, and any cells."""
        lines = sample(delimiter)
        return (
            max((len(named_columns(cells)) for cells in lines[:SAMPLE]), default=0),
            sum(any(map(is_word, cells)) for cells in lines),
            sum(is_word(cells[0]) for cells in lines),
            sum(len(cells) > 1 for cells in lines),
        )

    best = max(DELIMITERS, key=fit)
    header, with_word, _first, split = fit(best)
    # Hints are full of spaces, so those count only where nothing else finds the words.
    spaced = [cells for cells in sample(" ") if len(cells) > 1]
    words = sum(is_word(cell) for cells in spaced for cell in cells)
    by_spaces = not header and words > 2 * with_word and len(spaced) > 2 * split
    return " " if by_spaces else best


def _split(text: str, delimiter: str) -> Iterator[Line]:
    def parse(source_lines: list[str], strict: bool = False) -> tuple[list[str], int]:
        reader = csv.reader(source_lines, delimiter=delimiter, skipinitialspace=True, strict=strict)
        return next(reader), reader.line_num

    lines, done = io.StringIO(text, newline="").readlines(), 0
    while done < len(lines):
        first, number, problem = lines[done], done + 1, None
        if first.isspace():
            done += 1
            continue
        try:
            cells, span = parse(lines[done : done + (LONGEST_CELL if '"' in first else 1)])
        except csv.Error:
            raise WordFileError(_("Line {n} is far too long.").format(n=number)) from None
        try:
            if span > 1 or first.count('"') % 2:
                parse(lines[done : done + span], strict=True)
        except csv.Error:  # so the lines after it are rows of their own
            cells, span = parse([first])
            problem = Problem(_("An unclosed quote"), _("A quote opens here and is not closed."))
        if line := line_of(number, cells):
            yield line._replace(problem=problem) if problem else line
        done += span


def line_of(number: int, cells: list[str]) -> Line | None:
    cells = [cell.strip().strip("\ufeff\u200b") for cell in cells]
    while cells and not cells[-1]:
        cells.pop()
    return Line(number, cells) if cells else None


def capped(lines: Iterator[Line]) -> list[Line]:
    first_lines = list(islice(lines, limits.MAX_ROWS + ROOM_FOR_HEADING + 1))
    limits.check_rows(len(first_lines) - ROOM_FOR_HEADING)
    return first_lines
