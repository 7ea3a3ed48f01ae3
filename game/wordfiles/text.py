"""Bytes to text."""

import json


class WordFileError(Exception):
    """The file cannot be read; the message says why."""


def decode(data: bytes, legacy_encoding: str | None = None) -> str:
    # Despite its module, this tells UTF-8, -16 and -32 apart in any text, with a BOM or not.
    encoding = json.detect_encoding(data)
    if encoding == "utf-8" and data[1:2] == data[3:4] == b"\x04":
        encoding = "utf-16-le"  # Cyrillic with no BOM has no zero bytes to give it away
    for attempt in [encoding, legacy_encoding] if encoding == "utf-8" else [encoding]:
        try:
            if attempt and "\0" not in (text := data.decode(attempt)):
                return text
        except UnicodeError:
            continue
    raise WordFileError("This is not text in a known encoding. Save it as UTF-8.")
