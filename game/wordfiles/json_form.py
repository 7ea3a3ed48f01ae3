"""The JSON form: {"guessable": [word], "targets": [{"word", "hint"}], "hidden", "rejected", …}."""

import json
from typing import Any

from game.messages import Problem
from game.messages import gettext as _
from game.wordfiles import limits
from game.wordfiles.rows import COLUMNS, Row, WordFile
from game.wordfiles.tables import Line, lines_of
from game.wordfiles.text import WordFileError

LISTS = {
    "targets": "target",
    "hidden": "hidden",
    "rejected": "rejected",
    "demoted": "guess",
    "guessable": None,
}


def read(text: str) -> WordFile | list[Line]:
    """Other programs' JSON is a table if it is {word: value} or a list of rows."""
    data = _load(text)
    if isinstance(data, dict) and not any(isinstance(value, list) for value in data.values()):
        data = list(data.items())
    if data and all(isinstance(row, list | tuple) for row in data):
        return lines_of(Line(n, list(map(_cell, row))) for n, row in enumerate(data, 1))
    return _from_lists({"guessable": data} if isinstance(data, list) else _by_name(data))


def _cell(value: object) -> str:
    if not isinstance(value, str | int | float):
        return ""
    return str(value).encode(errors="replace").decode()  # JSON can hold half a character


def _from_lists(data: dict[str, Any]) -> WordFile:
    if LISTS.keys().isdisjoint(data):
        lists = [name for name, value in data.items() if isinstance(value, list)]
        if len(lists) != 1:
            message = _("The JSON has none of these lists: {names}.")
            raise WordFileError(message.format(names=", ".join(LISTS)))
        data["guessable"] = data.pop(lists[0])

    rows: list[Row] = []
    ignored = data.keys() - LISTS.keys()
    for name, status in LISTS.items():
        items = data.get(name) or []
        if not isinstance(items, list):
            raise WordFileError(_("“{name}” must be a list.").format(name=name))
        limits.check_words(len(items))
        items = [_by_name(item) if isinstance(item, dict) else item for item in items]
        ignored |= {
            key for item in items if isinstance(item, dict) for key in item if key not in COLUMNS
        }
        where = _("{name}, item {n}")
        list_rows = [
            _row(where.format(name=name, n=n), item, status) for n, item in enumerate(items, 1)
        ]
        # Targets are guessable too, so a word in both lists is no repeat.
        listed = {row.word.strip().lower() for row in rows} if status is None else set()
        rows += [row for row in list_rows if row.word.strip().lower() not in listed]
    limits.check_words(len(rows))
    return WordFile("json", rows, ignored_keys=tuple(repr(name)[1:-1] for name in sorted(ignored)))


def _load(text: str) -> Any:
    try:
        return json.loads(text, object_pairs_hook=_unique)
    except json.JSONDecodeError as error:
        message = _("Line {n} is not valid JSON: {cause}.")
        raise WordFileError(message.format(n=error.lineno, cause=error.msg)) from None
    except (RecursionError, ValueError):
        raise WordFileError(_("The JSON is nested too deeply, or holds a huge number.")) from None


def _by_name(data: dict[str, Any]) -> dict[str, Any]:
    """The names of lists and fields are read in any case."""
    return _unique([(key.strip().lower(), value) for key, value in data.items()])


def _unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    values = dict(pairs)
    if any(values[key] != value for key, value in pairs):
        raise WordFileError(_("The JSON repeats a key, so one of its values would be lost."))
    return values


def _row(where: str, item: Any, status: str | None) -> Row:
    values = {"status": status} | (item if isinstance(item, dict) else {"word": item})
    word, status, hint, rank, entry = (values.get(name) for name in COLUMNS)
    are_texts = all(isinstance(value, str | None) for value in (status, hint, entry))
    if not (isinstance(word, str) and are_texts):
        return Row(where, "", problem=Problem(_("The word, the hint and the status must be text.")))
    return Row(
        where, word, status and status.lower(), hint, None if rank is None else str(rank), entry
    )
