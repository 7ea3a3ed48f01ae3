"""What a word file holds, whatever its format. None means that the file does not say."""

import re
from typing import Literal, NamedTuple

COLUMNS = ("word", "status", "hint", "rank", "entry")
IGNORED = "-"
ROLES = *COLUMNS, IGNORED
STATUSES = ("target", "guess", "hidden", "rejected")
# Also as the Russian admin shows them, for one word or for many.
STATUS_NAMES = {
    **{status: status for status in STATUSES},
    **dict.fromkeys(("ответ", "ответы"), "target"),
    **dict.fromkeys(("допустимое", "допустимые"), "guess"),
    **dict.fromkeys(("скрытое", "скрытые"), "hidden"),
    **dict.fromkeys(("отклонённое", "отклонённые", "отклоненное", "отклоненные"), "rejected"),
}

SPREADSHEET_ERROR = re.compile(r"#(?:N/A|Н/Д|NV|[^\W\d]{3,11}(?:/0)?[!?])")
# A spreadsheet runs a cell that starts with = + - or @ as a formula, unless an apostrophe comes
# first. One that separates by semicolons or tabs starts a cell after each of those too. A cell
# such as #N/A needs one as well, or it would be read back as an error. Apostrophes that are
# already there get one more, so that reading can always take exactly one off.
_SPECIAL = rf"(?='*(?:[=+\-@]|{SPREADSHEET_ERROR.pattern}$))"
_ESCAPE = re.compile(rf"""(^|[;\t][ "]*){_SPECIAL}""")
_UNESCAPE = re.compile(rf"""(^|[;\t][ "]*)'{_SPECIAL}""")

Form = Literal["text", "xlsx", "json"]


class Row(NamedTuple):
    where: str  # for messages: "Line 3"
    word: str
    status: str | None = None
    hint: str | None = None
    rank: str | None = None
    entry: str | None = None  # the word as the list wrote it, such as "der Tisch, -e"
    problem: str | None = None


class Column(NamedTuple):
    title: str  # from the heading row, if there is one
    sample: str
    role: str  # one of ROLES


class Layout(NamedTuple):
    """Where a table's data starts, and which column is which."""

    start: int = 1  # the number of the first row of data
    skipped: tuple[str, ...] = ()  # the text of the last few rows above it
    columns: tuple[Column, ...] = ()


class WordFile(NamedTuple):
    form: Form
    rows: list[Row]
    layout: Layout | None = None
    ignored_keys: tuple[str, ...] = ()  # of JSON
    encoding: str = ""
    comments: int = 0  # the lines that were skipped as such


class Instructions(NamedTuple):
    """What the owner says of a table. The reader finds out the rest."""

    roles: tuple[str, ...] = ()  # of the first columns. Any further ones are ignored.
    start: int | None = None  # the number of the first row of data
    has_heading: bool = False  # if no heading row is recognised, the first row is one


def escape(cell: str) -> str:
    return _ESCAPE.sub(r"\1'", cell)


def unescape(cell: str) -> str:
    return _UNESCAPE.sub(r"\1", cell)
