"""Bytes to text."""

from game.messages import gettext as _


class WordFileError(Exception):
    """The file cannot be read; the message says why."""


def decode(data: bytes, legacy_encoding: str | None = None) -> tuple[str, str]:
    """The text, and the encoding that it was taken to be in."""
    import chardet  # here, since the engine imports this module and seldom needs that one

    legacy = legacy_encoding or "utf-8"
    choices = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", legacy]
    detected = chardet.detect(
        data, max_bytes=len(data) + 1, include_encodings=choices, no_match_encoding=legacy
    )
    try:
        text, name = data.decode(detected["encoding"] or ""), str(detected["encoding"]).upper()
        return text, "UTF-8" if text.encode() == data else name.removesuffix(
            "-SIG"
        )  # ASCII is both
    except (LookupError, UnicodeError):
        raise WordFileError(_("This is not text in a known encoding. Save it as UTF-8.")) from None
