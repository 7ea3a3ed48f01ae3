"""Bytes to text."""

import chardet


class WordFileError(Exception):
    """The file cannot be read; the message says why."""


def decode(data: bytes, legacy_encoding: str | None = None) -> str:
    legacy = legacy_encoding or "utf-8"
    choices = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", legacy]
    found = chardet.detect(
        data, max_bytes=len(data) + 1, include_encodings=choices, no_match_encoding=legacy
    )
    try:
        return data.decode(found["encoding"] or "")
    except (LookupError, UnicodeError):
        raise WordFileError("This is not text in a known encoding. Save it as UTF-8.") from None
