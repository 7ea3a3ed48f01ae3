"""How large a word file may be."""

from game.messages import gettext as _
from game.wordfiles.text import WordFileError

MAX_BYTES = 10 * 1024 * 1024
MAX_UNPACKED_BYTES = 6 * MAX_BYTES  # room for a full sheet of XML
MAX_ROWS = 200_000


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise WordFileError(_("The file is larger than 10 MB. Split it into smaller files."))


def check_rows(count: int) -> None:
    if count > MAX_ROWS:
        raise WordFileError(_("The file has more than 200,000 rows. Split it into smaller files."))
