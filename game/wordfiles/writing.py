"""Writes words in the forms that `reading` reads back unchanged."""

import csv
import io
import json
from collections.abc import Sequence

from game.wordfiles.rows import COLUMNS, Form, escape

Record = tuple[str, str, str, int | None]  # word, status, hint, rank


def as_csv(records: Sequence[Record]) -> str:
    out = io.StringIO()
    lines = ((word, status, escape(hint), rank) for word, status, hint, rank in records)
    csv.writer(out, lineterminator="\n").writerows([COLUMNS, *lines])
    return out.getvalue()


def as_json(records: Sequence[Record]) -> str:
    def having(*statuses: str) -> list[str]:
        return [word for word, status, _, _ in records if status in statuses]

    return _dump(
        {
            "guessable": having("target", "guess"),
            "targets": [{"word": w, "hint": hint} for w, s, hint, _ in records if s == "target"],
            "hidden": having("hidden"),
            "rejected": having("rejected"),
        }
    )


def bare_words(words: Sequence[str], form: Form) -> bytes:
    """Words alone, in their order."""
    if form == "json":
        return _dump({"guessable": words}).encode()
    if form != "xlsx":
        return "".join(f"{word}\n" for word in words).encode()

    import openpyxl  # slow to import, and rarely needed

    book, out = openpyxl.Workbook(write_only=True), io.BytesIO()
    sheet = book.create_sheet()
    for word in words:
        sheet.append([word])
    book.save(out)
    return out.getvalue()


def _dump(data: object) -> str:
    return json.dumps(data, ensure_ascii=False, indent=1) + "\n"
