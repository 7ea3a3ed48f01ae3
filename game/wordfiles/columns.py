"""Finds which column is which: as the caller says, by the header, or by what the cells hold."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from game.banks.config import BankConfig
from game.messages import Problem, gettext_noop
from game.messages import gettext as _
from game.wordfiles import guessing, limits
from game.wordfiles.rows import (
    COLUMNS,
    IGNORED,
    SPREADSHEET_ERROR,
    STATUS_NAMES,
    STATUSES,
    Column,
    Row,
    WordFile,
    unescape,
)
from game.wordfiles.text import WordFileError

SAMPLE = 50  # lines in which to look for a header
MOST_COLUMNS = 26
NAMES = {
    **{name: name for name in COLUMNS},
    **dict.fromkeys(("words", "слово", "слова"), "word"),
    **dict.fromkeys(("hints", "clue", "подсказка"), "hint"),
    "статус": "status",
    **dict.fromkeys(("ранг", "usage rank", "место по частоте"), "rank"),
}
# These name the words' column only where none of NAMES does.
OTHER_NAMES = {"answer", "answers", "solution", "lemma", "term", "token", "ответ", "лемма"}
ADVICE = gettext_noop("Add a first line that names the columns: word, status, hint, rank.")
UNCALCULATED, MERGED = "#FORMULA?", "#MERGED?"


class Line(NamedTuple):
    number: int
    cells: list[str]
    problem: str | None = None


class UnclearColumns(WordFileError):
    """Somebody must say what the columns are."""

    def __init__(self, message: str, columns: tuple[Column, ...]) -> None:
        super().__init__(message)
        self.columns = columns


def named_columns(cells: list[str]) -> dict[str, int]:
    """The columns that this line names, if it is a header."""
    titles = [cell.lower() for cell in cells[:MOST_COLUMNS]]
    columns = {NAMES[title]: place for place, title in enumerate(titles) if title in NAMES}
    others = [place for place, title in enumerate(titles) if title in OTHER_NAMES]
    if "word" not in columns and others:
        columns["word"] = others[0]
    # "words" and "ответ" can be played, so only another column's name makes them a header.
    if "word" in columns and (len(columns) > 1 or len(titles[columns["word"]]) != 5):
        return columns
    return {}


def interpret(
    lines: list[Line], config: BankConfig, roles: Sequence[str] = (), has_header: bool | None = None
) -> WordFile:
    """`roles` says what each column is. Those past its end are ignored."""
    header = None if has_header is False else _header(lines, config)
    if has_header:
        header = header or next(iter(lines), None)
    elif header and _has_a_word(header, roles, config):
        header = None
    lines = [line for line in lines if not header or line.number > header.number]
    limits.check_rows(len(lines))
    limits.check_words(max((len(line.cells) for line in lines), default=0))
    filled: guessing.Cells = {}
    for line in lines:
        for place, cell in enumerate(line.cells):
            if cell:
                filled.setdefault(place, []).append(cell)
    if not (header or roles) and _is_all_words(lines, filled, config):
        limits.check_words(sum(map(len, filled.values())))
        rows = [Row(_where(line), cell) for line in lines for cell in line.cells if cell]
        return WordFile("list", rows)

    titles = header.cells if header else []
    is_per_column = len(titles) > 1 or named_columns(titles)  # and not one title over them all
    width = len(titles) if is_per_column else max(filled, default=0) + 1
    cells = [filled.get(place, [""])[0][:40] for place in range(min(width, MOST_COLUMNS))]
    previews = [
        Column([*titles, *[""] * MOST_COLUMNS][place][:40], cell, IGNORED)
        for place, cell in enumerate(cells)
    ]
    filled = {place: column_cells for place, column_cells in filled.items() if place < MOST_COLUMNS}
    try:
        places = (
            _places_from_roles(roles, len(previews))
            if roles
            else _detect_places(header, filled, config)
        )
    except guessing.Unclear as unclear:
        raise UnclearColumns(str(unclear), tuple(previews)) from None
    role_at = {place: name for name, place in places.items()}
    columns = tuple(
        column._replace(role=role_at.get(place, IGNORED)) for place, column in enumerate(previews)
    )
    ignored = tuple(
        column.title or column.sample
        for column in columns
        if column.role == IGNORED and any(column[:2])
    )
    rows = [_row(line, places, width) for line in lines]
    return WordFile("table" if header or len(filled) > 1 else "list", rows, ignored, columns)


def _header(lines: list[Line], config: BankConfig) -> Line | None:
    for index, line in enumerate(lines[:SAMPLE]):
        if named_columns(line.cells) and not any(cell.isdecimal() for cell in line.cells):
            # Words above are data and not a title, and skipping them would lose them.
            above = [cell for other in lines[:index] for cell in other.cells[:1]]
            words = sum(config.is_word(config.normalise(cell)) for cell in above)
            is_plain = len(line.cells) == 1 and line.cells[0].lower() not in NAMES
            return None if words > 1 or (index and is_plain) else line
    # A header in other words still shows: it has text where the lines below have numbers.
    for first, *below in zip(*(line.cells for line in lines[:4]), strict=False):
        if below and not re.search(r"\d|^$", first) and all(re.match(r"\d", c) for c in below):
            column_names = {cell.lower() for cell in lines[0].cells} & {*NAMES, *OTHER_NAMES}
            has_word = any(config.is_word(config.normalise(c)) for c in lines[0].cells)
            is_as_wide = len(lines[0].cells) >= len(lines[1].cells)  # unlike a title
            return lines[0] if is_as_wide and (column_names or not has_word) else None
    return None


def _has_a_word(line: Line, roles: Sequence[str], config: BankConfig) -> bool:
    """In the column that is said to hold the words, and other than a name for that column."""
    cell = dict(zip(roles, line.cells, strict=False)).get("word", "").lower()
    return config.is_word(config.normalise(cell)) and cell not in {*NAMES, *OTHER_NAMES}


def _places_from_roles(roles: Sequence[str], width: int) -> dict[str, int]:
    places = {role: place for place, role in enumerate(roles) if role != IGNORED}
    if "word" not in places or len(places) < len(roles) - list(roles).count(IGNORED):
        raise guessing.Unclear(_("Choose one column for the word, and at most one for the rest."))
    if max(places.values()) >= width:
        raise guessing.Unclear(_("The file has no column {n}.").format(n=max(places.values()) + 1))
    return places


def _detect_places(
    header: Line | None, filled: guessing.Cells, config: BankConfig
) -> dict[str, int]:
    if header is None:
        return guessing.roles(filled, config)
    names = [NAMES[cell.lower()] for cell in header.cells if cell.lower() in NAMES]
    if len(set(names)) < len(names):
        raise guessing.Unclear(_("Line {n} names a column twice.").format(n=header.number))
    return named_columns(header.cells) or {"word": guessing.roles(filled, config)["word"]}


def _is_all_words(lines: list[Line], filled: guessing.Cells, config: BankConfig) -> bool:
    """Several to a line. Two columns could be a word and its synonym, so those do not count."""
    if len(filled) < (2 if len(lines) == 1 else 3):
        return False
    if any(set(column_cells) <= set(STATUSES) for column_cells in list(filled.values())[:4]):
        return False
    cells = [cell for column_cells in filled.values() for cell in column_cells]
    sample = cells[:: len(cells) // 10_000 + 1]
    words = sum(config.is_word(config.normalise(cell)) for cell in sample)
    return len(cells) > 2 and words > 0.9 * len(sample)


def _where(line: Line) -> str:
    return _("Line {n}").format(n=line.number)


def _row(line: Line, places: dict[str, int], width: int) -> Row:
    cells = line.cells + [""] * MOST_COLUMNS
    values, problem = {name: cells[place] for name, place in places.items()}, line.problem
    if len(line.cells) > width and not problem:
        problem = Problem(
            _("Too many cells"),
            _("The row has more cells than the header. Quote a hint that holds the delimiter."),
        )
    for name, cell in values.items():
        if cell[:1] == "#" and SPREADSHEET_ERROR.fullmatch(cell):
            sentence = _("Cell {cell} holds the error {error}.")
            if cell == UNCALCULATED:
                sentence = _("Cell {cell} holds a formula with no value. Open and save the file.")
            elif cell == MERGED:
                sentence = _("Cell {cell} is merged with the one above. Give it its own value.")
            address = f"{chr(ord('A') + places[name])}{line.number}"
            problem = Problem(_("A spreadsheet’s error"), sentence, cell=address, error=cell)
    status = values.get("status", "")
    return Row(
        where=_where(line),
        word=values["word"],
        status=STATUS_NAMES.get(status.lower(), status) or None,
        hint=unescape(values["hint"]) if "hint" in values else None,
        rank=values.get("rank"),
        problem=problem,
    )
