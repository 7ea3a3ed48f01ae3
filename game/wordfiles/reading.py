"""Reads a word file, by its content and not by its name.

1. A reader for each format turns the bytes into lines of cells.
2. `table_rows` finds where the data starts, and which column is which.
3. `headwords` cuts each entry down to its word.

The caller takes the last step: it uses each row, sets it aside or refuses it.
"""

from game.banks.config import BankConfig
from game.messages import gettext as _
from game.wordfiles import delimited, json_form, limits, sifting, source_code, table_rows, workbooks
from game.wordfiles.headwords import with_headword
from game.wordfiles.rows import Instructions, WordFile
from game.wordfiles.text import WordFileError, decode, is_json

OLD_OFFICE, ZIP = b"\xd0\xcf\x11\xe0", b"PK\x03\x04"
NO_INSTRUCTIONS = Instructions()


def read(
    data: bytes, config: BankConfig, told: Instructions = NO_INSTRUCTIONS, *, sift: bool = False
) -> WordFile:
    """With `sift`, lines with no five-letter word are dropped before the rows are counted."""
    limits.check_size(len(data))
    if data.startswith(OLD_OFFICE):
        raise WordFileError(_("This is an old or password-protected Office file. Save it as xlsx."))
    if data.startswith(ZIP):
        file = table_rows.read(workbooks.read(data), "xlsx", config, told)
    else:
        text, encoding = decode(data, config.encodings)
        limits.check_text(text)
        file = _from_text(sifting.sift(text, config) if sift else text, config, told)
        file = file._replace(encoding=encoding)
    if told.roles and not file.layout:
        raise WordFileError(_("This file has no columns to choose among."))
    return file._replace(rows=[with_headword(row, config.dictionary) for row in file.rows])


def _from_text(text: str, config: BankConfig, told: Instructions) -> WordFile:
    if source_code.is_array(text):
        return WordFile("text", source_code.rows(text))
    if not is_json(text):
        return table_rows.read(delimited.read(text), "text", config, told)
    content = json_form.read(text)
    return table_rows.read(content, "json", config, told) if isinstance(content, list) else content
