"""The JSON form: {"guessable": [word], "targets": [{"word", "hint"}], "hidden", "rejected"}."""

import json
from typing import Any

from game.wordfiles import limits
from game.wordfiles.rows import COLUMNS, Row, WordFile
from game.wordfiles.text import WordFileError

LISTS = {"targets": "target", "hidden": "hidden", "rejected": "rejected", "guessable": None}


def read(text: str) -> WordFile:
    try:
        data = json.loads(text, object_pairs_hook=_with_plain_keys)
    except json.JSONDecodeError as error:
        raise WordFileError(f"Line {error.lineno} is not valid JSON: {error.msg}.") from None
    except (RecursionError, ValueError):
        raise WordFileError("The JSON is nested too deeply, or holds a huge number.") from None
    if isinstance(data, list):
        data = {"guessable": data}
    if LISTS.keys().isdisjoint(data):
        raise WordFileError(f"The JSON has none of these lists: {', '.join(LISTS)}.")

    rows: list[Row] = []
    ignored = data.keys() - LISTS.keys()
    for name, status in LISTS.items():
        entries = data.get(name) or []
        if not isinstance(entries, list):
            raise WordFileError(f"“{name}” must be a list.")
        limits.check_rows(len(entries))
        ignored |= {key for e in entries if isinstance(e, dict) for key in e if key not in COLUMNS}
        found = [_row(f"{name}, item {n}", entry, status) for n, entry in enumerate(entries, 1)]
        # Targets are guessable too, so a word in both lists is no duplicate.
        listed = {row.word.strip().lower() for row in rows} if status is None else set()
        rows += [row for row in found if row.word.strip().lower() not in listed]
    return WordFile("json", rows, tuple(repr(name)[1:-1] for name in sorted(ignored)))


def _with_plain_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    values = {key.strip().lower(): value for key, value in pairs}
    if len(values) < len(pairs):
        raise WordFileError("The JSON repeats a key, so one of its values would be lost.")
    return values


def _row(where: str, entry: Any, status: str | None) -> Row:
    said = {"status": status} | (entry if isinstance(entry, dict) else {"word": entry})
    word, status, hint, rank = (said.get(name) for name in COLUMNS)
    if not isinstance(word, str) or not all(isinstance(v, str | None) for v in (hint, status)):
        return Row(where, "", problem="The word, the hint and the status must be text.")
    return Row(where, word, status, hint, None if rank is None else str(rank))
