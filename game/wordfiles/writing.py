"""Writes words in the forms that `reading` reads back unchanged."""

import csv
import io
import json
from collections.abc import Iterable, Sequence

from game.wordfiles.rows import COLUMNS, SPREADSHEET_ERROR, Form, escape, unescape

Record = tuple[str, str, str, int | None]  # word, status, hint, rank


def as_csv(records: Sequence[Record]) -> str:
    out = io.StringIO()
    lines = ((word, status, escape(hint), rank) for word, status, hint, rank in records)
    csv.writer(out, lineterminator="\n").writerows([COLUMNS, *lines])
    return out.getvalue()


def as_json(records: Sequence[Record], demoted: Sequence[Record] = ()) -> str:
    """`demoted` holds the guesses that were targets, since "guessable" names no status."""

    def having(*statuses: str) -> list[str]:
        return [word for word, status, _, _ in records if status in statuses]

    data = {
        "guessable": having("target", "guess"),
        "targets": [
            {"word": word, "hint": hint} for word, status, hint, _ in records if status == "target"
        ],
        "hidden": having("hidden"),
        "rejected": having("rejected"),
    }
    if demoted:
        data["demoted"] = [{"word": word, "hint": hint} for word, _, hint, _ in demoted]
    return _dump(data)


def bare_words(words: Sequence[str], form: Form) -> bytes:
    """Words alone, in their order."""
    if form == "json":
        return _dump({"guessable": words}).encode()
    if form != "xlsx":
        return "".join(f"{word}\n" for word in words).encode()

    return _workbook([word] for word in words)


def as_xlsx(records: Sequence[Record]) -> bytes:
    def cell(hint: str) -> str:
        """A text cell is never run, so it is escaped only if it would be misread."""
        return escape(hint) if unescape(hint) != hint or SPREADSHEET_ERROR.match(hint) else hint

    lines = ((word, status, cell(hint), rank) for word, status, hint, rank in records)
    return _workbook([COLUMNS, *lines])


def _workbook(rows: Iterable[Sequence[str | int | None]]) -> bytes:
    import openpyxl  # slow to import, and rarely needed
    from openpyxl.cell import WriteOnlyCell

    book = openpyxl.Workbook(write_only=True)
    out = io.BytesIO()
    sheet = book.create_sheet("words")
    sheet.column_dimensions["C"].width = 40

    def cell(value: str | int | None) -> object:
        if not isinstance(value, str) or value[:1] not in ("=", "#"):
            return value or None
        text = WriteOnlyCell(sheet, value)
        text.data_type = "s"  # or it would be saved as a formula or an error
        return text

    for row in rows:
        sheet.append(list(map(cell, row)))
    book.save(out)
    return out.getvalue()


def _dump(data: object) -> str:
    return json.dumps(data, ensure_ascii=False, indent=1) + "\n"
