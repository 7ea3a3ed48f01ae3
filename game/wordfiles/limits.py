"""How large a word file may be. Within these limits, importing one takes under 500 MB."""

from game.messages import gettext as _
from game.wordfiles.text import WordFileError

MAX_BYTES = 10 * 1024 * 1024
MAX_UNPACKED_BYTES = 6 * MAX_BYTES  # room for a full sheet of XML
MAX_ROWS = 200_000
MAX_CELLS = 2_000_000  # empty ones too
DIVIDERS = ",;\t| [{"  # each of these can begin a cell, in some format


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
    lines = max(text.count("\n"), text.count("\r"))
    check_cells(lines + max(map(text.count, DIVIDERS)))
