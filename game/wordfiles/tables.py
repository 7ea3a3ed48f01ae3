"""Delimited text and xlsx, as lines of cells."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from itertools import islice

from game.languages import Language
from game.wordfiles import limits
from game.wordfiles.columns import SAMPLE, Line, named_columns
from game.wordfiles.text import WordFileError

DELIMITERS = ",;\t|"
ROOM_FOR_HEADING = 100  # rows
_SHEET_ROW = re.compile(rb"<(?:\w+:)?row[ >]")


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

    return _capped(_split(text, max(DELIMITERS, key=fit)))


def from_xlsx(data: bytes) -> list[Line]:
    import openpyxl  # slow to import, and rarely needed

    try:
        _check_unpacked(data)
        with warnings.catch_warnings(action="ignore"):  # about styles, which do not matter
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            sheets = {}
            for sheet in book.worksheets:
                sheet.reset_dimensions()  # some programs record them wrongly
                rows = sheet.iter_rows(values_only=True)
                if sheet.sheet_state == "visible" and (lines := _capped(_sheet_lines(rows))):
                    sheets[sheet.title] = lines
    except WordFileError:
        raise
    except Exception:  # openpyxl raises whatever its zip and XML readers do
        raise WordFileError("The file is damaged, or is not an xlsx workbook.") from None
    if len(sheets) > 1:
        raise WordFileError(f"The workbook has several sheets ({', '.join(sheets)}). Keep one.")
    return next(iter(sheets.values()), [])


def _split(text: str, delimiter: str) -> Iterator[Line]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
    number = 1
    try:
        for cells in reader:
            if line := _line(number, cells):
                yield line
            number = reader.line_num + 1
    except csv.Error:
        raise WordFileError(f"Line {number} is far too long, or has an unclosed quote.") from None


def _sheet_lines(rows: Iterable[tuple[object, ...]]) -> Iterator[Line]:
    for number, values in enumerate(rows, 1):
        limits.check_rows(number // 10)  # a sheet can claim any number of empty rows
        if line := _line(number, ["" if value is None else str(value) for value in values]):
            yield line


def _line(number: int, cells: list[str]) -> Line | None:
    cells = [cell.strip().strip("\ufeff\u200b") for cell in cells]
    while cells and not cells[-1]:
        cells.pop()
    return Line(number, cells) if cells else None


def _capped(lines: Iterator[Line]) -> list[Line]:
    kept = list(islice(lines, limits.MAX_ROWS + ROOM_FOR_HEADING + 1))
    limits.check_rows(len(kept) - ROOM_FOR_HEADING)
    return kept


def _check_unpacked(data: bytes) -> None:
    """Refuses a huge workbook before the slow work of parsing it."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(part.file_size for part in archive.infolist()) > limits.MAX_UNPACKED_BYTES:
            raise WordFileError("The workbook unpacks to more than 60 MB. Split it.")
        for name in archive.namelist():
            if "worksheets/" in name:
                with archive.open(name) as sheet:
                    rows = len(_SHEET_ROW.findall(sheet.read(limits.MAX_UNPACKED_BYTES)))
                limits.check_rows(rows - 1)
