"""Reads a word file by its content, since a file's name proves nothing."""

from typing import IO

from game.languages import Language
from game.wordfiles import columns, json_form, limits, tables, workbooks
from game.wordfiles.rows import WordFile
from game.wordfiles.text import WordFileError, decode


def read(file: IO[bytes], language: Language) -> WordFile:
    data = file.read(limits.MAX_BYTES + 1)
    limits.check_size(len(data))
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise WordFileError("This is an old or password-protected Office file. Save it as xlsx.")
    if data.startswith(b"PK\x03\x04"):
        words = columns.interpret(workbooks.from_xlsx(data), language)._replace(form="xlsx")
    elif (text := decode(data, language.legacy_encoding)).lstrip().startswith(("{", "[")):
        words = json_form.read(text)
    else:
        words = columns.interpret(tables.from_text(text, language), language)
    limits.check_rows(len(words.rows))
    return words
