"""Turns a table into rows, once it has found where the data starts and which column is which."""

from game.banks.config import BankConfig
from game.messages import Problem, gettext_noop
from game.messages import gettext as _
from game.wordfiles import columns, headings, limits, tables
from game.wordfiles.dictionaries import Dictionaries
from game.wordfiles.rows import (
    IGNORED,
    SPREADSHEET_ERROR,
    STATUS_NAMES,
    Column,
    Form,
    Instructions,
    Layout,
    Row,
    WordFile,
    unescape,
)
from game.wordfiles.tables import Line
from game.wordfiles.text import WordFileError

SAMPLE = 1000  # lines by which the columns are judged
MOST_COLUMNS = 26
ADVICE = gettext_noop("Add a first line that names the columns: word, status, hint, rank.")
CELL_PROBLEMS = {
    tables.UNCALCULATED: gettext_noop(
        "Cell {cell} holds a formula with no value. Open and save the file."
    ),
    tables.MERGED: gettext_noop("Cell {cell} is merged with the one above. Give it its own value."),
    tables.BOOLEAN: gettext_noop(
        "Cell {cell} holds a true or false value, not text. Type it with an apostrophe first."
    ),
}


class UnclearColumns(WordFileError):
    """Somebody must say what the columns are."""

    def __init__(self, message: str, layout: Layout) -> None:
        super().__init__(message)
        self.layout = layout


def read(table: list[Line], form: Form, config: BankConfig, told: Instructions) -> WordFile:
    dictionaries = Dictionaries(config)
    above = _lines_above_data(table, dictionaries, told)
    titles = _titles(above, dictionaries)
    # A list can repeat its heading row for each lesson.
    below = [line for line in table[len(above) :] if line.cells != titles]
    lines = [line for line in below if not line.is_comment]
    limits.check_rows(len(lines))
    limits.check_words(max((len(line.cells) for line in lines), default=0))
    cells = _sample(lines)
    layout = Layout(
        start=above[-1].number + 1 if above else 1,
        skipped=tuple(" · ".join(line.filled[:4])[:80] for line in above[-3:]),
    )
    where = _("Item {n}") if form == "json" else _("Line {n}")

    if not (titles or told.roles) and columns.is_grid(cells, len(lines), dictionaries):
        limits.check_words(sum(len(line.filled) for line in lines))
        rows = [Row(where.format(n=line.number), cell) for line in lines for cell in line.filled]
        return WordFile(form, rows, layout, comments=len(below) - len(lines))

    try:
        places = _places(titles, cells, dictionaries, told)
    except columns.Unclear as unclear:
        shown = _columns(titles, cells, dict(enumerate(told.roles)))
        raise UnclearColumns(str(unclear), layout._replace(columns=shown)) from None
    roles = {place: role for role, place in places.items()}
    layout = layout._replace(columns=_columns(titles, cells, roles))
    if titles and places["word"] > 0:  # then a "#" can begin a hint, or a row's number
        lines = [line for line in below if not line.is_comment or line.cell(places["word"])]
    rows = [_row(line, where, places, len(titles)) for line in lines]
    return WordFile(form, rows, layout, comments=len(below) - len(lines))


def _lines_above_data(
    lines: list[Line], dictionaries: Dictionaries, told: Instructions
) -> list[Line]:
    if told.start:
        return [line for line in lines if line.number < told.start]
    heading = headings.find(lines, dictionaries)
    if told.has_heading and not heading:
        heading = next((line for line in lines if not line.is_comment), None)
    return lines[: lines.index(heading) + 1] if heading else []


def _titles(above: list[Line], dictionaries: Dictionaries) -> list[str]:
    """The cells of the heading row, if there is one. A single cell is a title over all columns."""
    for line in reversed(above[: tables.TOP]):
        if len(line.filled) > 1 and headings.is_heading(line, dictionaries):
            return line.cells
    return []


def _places(
    titles: list[str], cells: columns.Cells, dictionaries: Dictionaries, told: Instructions
) -> columns.Places:
    if told.roles:
        return columns.from_roles(told.roles, _width(titles, cells))
    if not titles:
        return columns.by_cells(cells, dictionaries)
    kinds = {
        place: headings.kind_of(title, dictionaries.language)
        for place, title in enumerate(titles[:MOST_COLUMNS])
    }
    return columns.by_headings(dict.fromkeys(cells) | kinds, cells, dictionaries)


def _width(titles: list[str], cells: columns.Cells) -> int:
    headed = [place for place, title in enumerate(titles[:MOST_COLUMNS]) if title]
    return max([0, *cells, *headed]) + 1


def _sample(lines: list[Line]) -> columns.Cells:
    cells: columns.Cells = {}
    for line in lines[:: len(lines) // SAMPLE + 1]:
        for place, cell in enumerate(line.cells[:MOST_COLUMNS]):
            if cell:
                cells.setdefault(place, []).append(cell[:100])
    return cells


def _columns(titles: list[str], cells: columns.Cells, roles: dict[int, str]) -> tuple[Column, ...]:
    """The columns as a preview shows them."""
    width = _width(titles, cells)
    titles = titles + [""] * width
    return tuple(
        Column(titles[place][:40], cells.get(place, [""])[0][:40], roles.get(place, IGNORED))
        for place in range(width)
    )


def _row(line: Line, where: str, places: columns.Places, heading_width: int) -> Row:
    values = {role: line.cell(place) for role, place in places.items()}
    problem = line.problem
    if heading_width and any(line.cells[heading_width:]) and not problem:
        problem = Problem(
            _("Too many cells"),
            _("The row has more cells than the header. Quote a hint that holds the delimiter."),
        )
    for role, cell in values.items():
        if cell[:1] == "#" and SPREADSHEET_ERROR.fullmatch(cell):
            sentence = CELL_PROBLEMS.get(cell, gettext_noop("Cell {cell} holds the error {error}."))
            address = f"{chr(ord('A') + places[role])}{line.number}"
            problem = Problem(_("A spreadsheet’s error"), _(sentence), cell=address, error=cell)
    status = values.get("status", "")
    return Row(
        where=where.format(n=line.number),
        word=values["word"],
        status=STATUS_NAMES.get(status.lower(), status) or None,
        hint=unescape(values["hint"]) if "hint" in values else None,
        rank=values.get("rank"),
        entry=unescape(values["entry"]) if "entry" in values else None,
        problem=problem,
    )
