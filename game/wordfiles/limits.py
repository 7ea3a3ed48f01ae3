"""How large a word file may be. Within these limits, importing one takes under 500 MB."""

import re
from pathlib import Path

from game.messages import gettext as _
from game.wordfiles.text import WordFileError, is_json

MAX_BYTES = 10 * 1024 * 1024
MAX_UNPACKED_BYTES = 6 * MAX_BYTES  # room for a full sheet of XML
MAX_ROWS = 200_000
MAX_CELLS = 2_000_000  # empty ones too


def bytes_of(path: Path) -> bytes:
    """The file's content, or enough of it for `check_size` to refuse."""
    with path.open("rb") as file:
        return file.read(MAX_BYTES + 1)


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise WordFileError(_("The file is larger than 10 MB. Split it into smaller files."))


def check_rows(count: int) -> None:
    if count > MAX_ROWS:
        raise WordFileError(_("The file has more than 200,000 rows. Split it into smaller files."))


def check_words(count: int) -> None:
    if count > MAX_ROWS:
        raise WordFileError(_("The file has more than 200,000 words. Split it into smaller files."))


def check_cells(count: int) -> None:
    if count > MAX_CELLS:
        raise WordFileError(
            _("The file has more than 2,000,000 cells, empty ones included. Split it.")
        )


def check_text(text: str) -> None:
    """Counts its cells before any is made, since each takes far more memory than its text."""
    brackets = text.count("[") + text.count("{")
    if is_json(text):  # whose spaces and lines divide nothing
        check_cells(brackets + text.count(",") + text.count(":"))
        return
    lines = max(text.count("\n"), text.count("\r"))
    gaps = sum(1 for _gap in re.finditer(" +", text))
    check_cells(brackets + lines + max(gaps, *map(text.count, ",;\t|")))
