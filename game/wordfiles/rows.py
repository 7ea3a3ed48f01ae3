"""What a word file holds, whatever its format. None means that the file does not say."""

import re
from typing import Literal, NamedTuple

COLUMNS = ("word", "status", "hint", "rank")
IGNORED = "-"
STATUSES = ("target", "guess", "hidden", "rejected")

# A spreadsheet runs such a cell as a formula, unless an apostrophe comes first. Apostrophes
# that are already there get one more, so that reading can always take exactly one off.
_FORMULA = re.compile(r"'*[=+\-@]")

Form = Literal["list", "table", "xlsx", "json"]


class Row(NamedTuple):
    where: str  # for messages: "Line 3"
    word: str
    status: str | None = None
    hint: str | None = None
    rank: str | None = None
    problem: str | None = None


class Column(NamedTuple):
    title: str  # from the header, if there is one
    sample: str
    role: str  # one of COLUMNS, or IGNORED


class WordFile(NamedTuple):
    form: Form
    rows: list[Row]
    ignored_columns: tuple[str, ...] = ()
    columns: tuple[Column, ...] = ()
    encoding: str = ""
    comments: int = 0  # the lines that were skipped as such


def escape(cell: str) -> str:
    return f"'{cell}" if _FORMULA.match(cell) else cell


def unescape(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell
