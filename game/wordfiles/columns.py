"""Finds which column is which: by the header or, with none, by what the cells hold."""

from collections.abc import Callable
from typing import NamedTuple

from game.languages import Language
from game.wordfiles.rows import COLUMNS, STATUSES, Row, WordFile, unescape
from game.wordfiles.text import WordFileError

SAMPLE = 50  # lines in which to look for a header
NAMES = {
    **{name: name for name in COLUMNS},
    **dict.fromkeys(("words", "слово", "слова"), "word"),
    **dict.fromkeys(("hints", "clue", "подсказка"), "hint"),
    "статус": "status",
    "ранг": "rank",
}
ADVICE = f"Add a first line that names the columns: {', '.join(COLUMNS)}."


class Line(NamedTuple):
    number: int
    cells: list[str]


def named_columns(cells: list[str]) -> dict[str, int]:
    """The columns that this line names, if it is a header."""
    names = [NAMES.get(cell.lower()) for cell in cells]
    columns = {name: place for place, name in enumerate(names) if name}
    # "words" and "слово" can be played, so only another column's name makes them a header.
    if "word" in columns and (len(columns) > 1 or cells[columns["word"]].lower() == "word"):
        return columns
    return {}


def interpret(lines: list[Line], language: Language) -> WordFile:
    header = _header(lines, language)
    if header:
        columns, width = named_columns(header.cells), len(header.cells)
        ignored = tuple(cell for cell in header.cells if cell and cell.lower() not in NAMES)
        lines = [line for line in lines if line.number > header.number]
    else:
        columns, ignored = _infer(lines, language), ()
        width = max(columns.values()) + 1
    rows = [_row(line, columns, width) for line in lines]
    return WordFile("table" if header or width > 1 else "list", rows, ignored)


def _header(lines: list[Line], language: Language) -> Line | None:
    for index, line in enumerate(lines[:SAMPLE]):
        if columns := named_columns(line.cells):
            if sum(cell.lower() in NAMES for cell in line.cells) > len(columns):
                raise WordFileError(f"Line {line.number} names a column twice. Keep one of them.")
            # Words above are data and not a title, and skipping them would lose them.
            above = [cell for other in lines[:index] for cell in other.cells[:1]]
            if sum(language.is_word(language.normalise(cell)) for cell in above) > 1:
                return None
            return line
    return None


def _infer(lines: list[Line], language: Language) -> dict[str, int]:
    filled: dict[int, list[str]] = {}
    for line in lines:
        for place, cell in enumerate(line.cells):
            if cell:
                filled.setdefault(place, []).append(cell)
    if len(filled) <= 1:
        return {"word": min(filled, default=0)}

    def mostly(test: Callable[[str], bool]) -> list[int]:
        found = [p for p, cells in filled.items() if 2 * sum(map(test, cells)) > len(cells)]
        for place in found:
            del filled[place]
        return sorted(found)

    statuses = mostly(lambda cell: cell.lower() in STATUSES)
    ranks = mostly(str.isdigit)
    words = mostly(lambda cell: language.is_word(language.normalise(cell)))
    hints = sorted(filled)
    beginnings = tuple(status[:3] for status in STATUSES)
    for place in () if statuses else hints:
        if all(cell.lower().startswith(beginnings) for cell in filled[place]):
            raise WordFileError(f"Column {place + 1} could hold hints, or statuses. {ADVICE}")
    if words == [0, 2] and statuses == [1]:  # the order of an export settles it
        words, hints = [0], [2, *hints]
    if not words:
        raise WordFileError(f"No column holds five-letter {language.english_name} words. {ADVICE}")
    if ranks and not statuses and not hints:
        raise WordFileError(f"Column {ranks[0] + 1} could hold ranks, or other numbers. {ADVICE}")
    found = {"word": words, "status": statuses, "hint": hints, "rank": ranks}
    for name, places in found.items():
        if len(places) > 1:
            first, second = (place + 1 for place in places[:2])
            raise WordFileError(f"Columns {first} and {second} could both be the {name}. {ADVICE}")
    return {name: places[0] for name, places in found.items() if places}


def _row(line: Line, columns: dict[str, int], width: int) -> Row:
    cells = line.cells + [""] * (width - len(line.cells))
    said = {name: cells[place] for name, place in columns.items()}
    problem = "The row has more cells than the header. Quote a hint that holds the delimiter."
    return Row(
        where=f"Line {line.number}",
        word=said["word"],
        status=said.get("status") or None,
        hint=unescape(said["hint"]) if "hint" in said else None,
        rank=said.get("rank"),
        problem=problem if len(cells) > width else None,
    )
