"""The JSON form: {"guessable": [word], "targets": [{"word", "hint"}], "hidden", "rejected", …}."""

import json
from typing import Any

from game.messages import Problem
from game.messages import gettext as _
from game.wordfiles import limits
from game.wordfiles.columns import Line
from game.wordfiles.rows import COLUMNS, Row, WordFile
from game.wordfiles.text import WordFileError

LISTS = {
    "targets": "target",
    "hidden": "hidden",
    "rejected": "rejected",
    "demoted": "guess",
    "guessable": None,
}


def as_table(text: str) -> list[Line]:
    """Other programs' JSON, if it is {word: value} or a list of rows."""
    data = _load(text)
    if isinstance(data, dict) and not any(isinstance(value, list) for value in data.values()):
        data = list(data.items())
    if not all(isinstance(row, list | tuple) for row in data):
        return []
    limits.check_rows(len(data))
    return [
        Line(number, [_cell(cell) if isinstance(cell, str | int | float) else "" for cell in row])
        for number, row in enumerate(data, 1)
        if row
    ]


def _cell(value: object) -> str:
    return str(value).encode(errors="replace").decode()  # JSON can hold half a character


def read(text: str) -> WordFile:
    data = _load(text)
    if isinstance(data, list):
        data = {"guessable": data}
    if LISTS.keys().isdisjoint(data):
        lists = [name for name, value in data.items() if isinstance(value, list)]
        if len(lists) != 1:
            message = _("The JSON has none of these lists: {names}.")
            raise WordFileError(message.format(names=", ".join(LISTS)))
        data["guessable"] = data.pop(lists[0])

    rows: list[Row] = []
    ignored = data.keys() - LISTS.keys()
    for name, status in LISTS.items():
        entries = data.get(name) or []
        if not isinstance(entries, list):
            raise WordFileError(_("“{name}” must be a list.").format(name=name))
        limits.check_words(len(entries))
        ignored |= {
            key
            for entry in entries
            if isinstance(entry, dict)
            for key in entry
            if key not in COLUMNS
        }
        where = _("{name}, item {n}")
        list_rows = [
            _row(where.format(name=name, n=n), entry, status) for n, entry in enumerate(entries, 1)
        ]
        # Targets are guessable too, so a word in both lists is no repeat.
        listed = {row.word.strip().lower() for row in rows} if status is None else set()
        rows += [row for row in list_rows if row.word.strip().lower() not in listed]
    return WordFile("json", rows, tuple(repr(name)[1:-1] for name in sorted(ignored)))


def _load(text: str) -> Any:
    try:
        return json.loads(text, object_pairs_hook=_with_plain_keys)
    except json.JSONDecodeError as error:
        message = _("Line {n} is not valid JSON: {cause}.")
        raise WordFileError(message.format(n=error.lineno, cause=error.msg)) from None
    except (RecursionError, ValueError):
        raise WordFileError(_("The JSON is nested too deeply, or holds a huge number.")) from None


def _with_plain_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    values = {key.strip().lower(): value for key, value in pairs}
    if any(values[key.strip().lower()] != value for key, value in pairs):
        raise WordFileError(_("The JSON repeats a key, so one of its values would be lost."))
    return values


def _row(where: str, entry: Any, status: str | None) -> Row:
    values = {"status": status} | (entry if isinstance(entry, dict) else {"word": entry})
    word, status, hint, rank = (values.get(name) for name in COLUMNS)
    if not isinstance(word, str) or not all(isinstance(v, str | None) for v in (hint, status)):
        return Row(where, "", problem=Problem(_("The word, the hint and the status must be text.")))
    return Row(where, word, status, hint, None if rank is None else str(rank))
