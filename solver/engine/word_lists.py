"""Reads any word file as a list of words for the engine."""

import re
from pathlib import Path

from game.banks import languages
from game.banks.config import BankConfig
from game.rules import WORD_LENGTH
from game.wordfiles.limits import MAX_ROWS
from game.wordfiles.rows import Row
from game.wordfiles.text import WordFileError

CONFIGS = [languages.get(code).config for code in languages.FIRST]
# The engine plays words of any language, and so of no alphabet in particular.
ANY_LANGUAGE = BankConfig(encodings=tuple(config.encodings[0] for config in CONFIGS))
PLAIN = re.compile(r"(?:[a-zа-яё]{5}(?:\r?\n|\Z))++")


def normalise(text: str) -> str:
    for config in CONFIGS:
        text = config.normalise(text)
    return text


def read(path: Path, statuses: tuple[str, ...]) -> list[str]:
    """Returns the file's words. If it gives statuses, only the words with one of `statuses`."""
    data = path.read_bytes()
    text = data.decode(errors="replace")
    if PLAIN.fullmatch(text) and text.count("\n") < MAX_ROWS:
        return normalise(text).split()  # the importer would take longer than the search
    rows = _rows(path, data)
    if any(row.status for row in rows):
        rows = [row for row in rows if (row.status or "guess") in statuses]
    words = [normalise(row.word) for row in rows]
    for row, word in zip(rows, words, strict=True):
        if row.problem or len(word) != WORD_LENGTH or not word.isalpha():
            problem = row.problem or f"{word[:30]!r} is not a word of five letters."
            raise WordFileError(f"{path}, {row.where.lower()}: {problem}")
    return words


def _rows(path: Path, data: bytes) -> list[Row]:
    from game.wordfiles import reading, table_rows  # a plain list need not wait for their libraries

    try:
        return reading.read(data, ANY_LANGUAGE).rows
    except table_rows.UnclearColumns as error:
        raise WordFileError(f"{path}: {error} {table_rows.ADVICE}") from None
    except WordFileError as error:
        raise WordFileError(f"{path}: {error}") from None
