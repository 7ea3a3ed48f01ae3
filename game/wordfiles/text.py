"""Bytes to text."""

import re
from collections.abc import Sequence

from game.messages import gettext as _

UNICODE = "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"
# A Mac's letters, less those that are Windows' dashes and quotes, which would mislead chardet.
MAC_LETTERS = re.compile(rb"[\x81\x83\x86-\x8b\x8d-\x90\x98-\x9b\x9d-\x9f]|[a-z]\x8c")
BRACKETED_TITLE = re.compile(r"\s*\[[^\"\[\]{\r\n]+\]\s*\S")  # as "[Unit 3]", with more after it


class WordFileError(Exception):
    """The file cannot be read; the message says why."""


def decode(data: bytes, encodings: Sequence[str] = ()) -> tuple[str, str]:
    """The text, and the name of its encoding: one of Unicode's, or one of `encodings`."""
    import chardet  # here, since the engine imports this module and seldom needs that one

    if not MAC_LETTERS.search(data):
        encodings = [name for name in encodings if name != "mac-roman"]
    encoding = chardet.detect(
        data,
        max_bytes=len(data) + 1,
        include_encodings=[*UNICODE, *encodings],
        no_match_encoding=encodings[0] if encodings else "utf-8",
    )["encoding"]
    try:
        text = data.decode(encoding or "")
    except (LookupError, UnicodeError):
        raise WordFileError(_("This is not text in a known encoding. Save it as UTF-8.")) from None
    is_utf_8 = text.encode() == data  # which includes ASCII, whatever that was taken for
    return text, "UTF-8" if is_utf_8 else str(encoding).upper().removesuffix("-SIG")


def is_json(text: str) -> bool:
    return text.lstrip().startswith(("{", "[")) and not BRACKETED_TITLE.match(text)
