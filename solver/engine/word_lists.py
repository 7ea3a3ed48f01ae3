"""Reads any word file as a list of words for the engine."""

import io
import re
from pathlib import Path

from game.banks import languages
from game.rules import WORD_LENGTH
from game.wordfiles.limits import MAX_ROWS
from game.wordfiles.rows import Row
from game.wordfiles.text import WordFileError

CONFIGS = [languages.get(code).config for code in languages.FIRST]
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
        rows = [row for row in rows if (row.status or "guess").lower() in statuses]
    words = [normalise(row.word) for row in rows]
    for row, word in zip(rows, words, strict=True):
        if row.problem or len(word) != WORD_LENGTH or not word.isalpha():
            problem = row.problem or f"{word[:30]!r} is not a word of five letters."
            raise WordFileError(f"{path}, {row.where.lower()}: {problem}")
    return words


def _rows(path: Path, data: bytes) -> list[Row]:
    """Reads the file as English and as Russian, and returns the rows that hold the most words."""
    from game.wordfiles import reading  # a plain list need not wait for its libraries

    readings = []
    errors = []
    for config in CONFIGS:
        try:
            rows = reading.read(io.BytesIO(data), config).rows
        except WordFileError as error:
            errors.append(error)
            continue
        word_count = sum(config.is_word(config.normalise(row.word)) for row in rows)
        if word_count == len(rows):
            return rows
        readings.append((word_count, rows))
    if not readings:
        raise WordFileError(f"{path}: {errors[0]}")
    return max(readings, key=lambda pair: pair[0])[1]
