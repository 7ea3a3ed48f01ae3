"""Writes words in the forms that `reading` reads back unchanged."""

import csv
import io
import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from game.wordfiles.rows import COLUMNS, SPREADSHEET_ERROR, Form, escape, unescape


class Record(NamedTuple):
    word: str
    status: str
    hint: str
    rank: int | None
    entry: str


def as_csv(records: Sequence[Record]) -> str:
    out = io.StringIO()
    csv.writer(out, lineterminator="\n").writerows(_table(records, escape))
    return out.getvalue()


def as_json(records: Sequence[Record], demoted: Sequence[Record] = ()) -> str:
    """`demoted` holds the guesses that were targets, since "guessable" names no status."""

    def having(*statuses: str) -> list[str]:
        return [record.word for record in records if record.status in statuses]

    def item(record: Record) -> dict[str, str]:
        entry = {"entry": record.entry} if record.entry else {}
        return {"word": record.word, "hint": record.hint, **entry}

    data = {
        "guessable": having("target", "guess"),
        "targets": [item(record) for record in records if record.status == "target"],
        "hidden": having("hidden"),
        "rejected": having("rejected"),
    }
    if demoted:
        data["demoted"] = [item(record) for record in demoted]
    return _dump(data)


def bare_words(words: Sequence[str], form: Form) -> bytes:
    """Words alone, in their order."""
    if form == "json":
        return _dump({"guessable": words}).encode()
    if form != "xlsx":
        return "".join(f"{word}\n" for word in words).encode()

    return _workbook([word] for word in words)


def as_xlsx(records: Sequence[Record]) -> bytes:
    def cell(text: str) -> str:
        """A text cell is never run, so it is escaped only if it would be misread."""
        return escape(text) if unescape(text) != text or SPREADSHEET_ERROR.match(text) else text

    return _workbook(_table(records, cell))


def _table(
    records: Sequence[Record], escaped: Callable[[str], str]
) -> Iterator[Sequence[str | int | None]]:
    """The heading row and the records. The last column is left out if no word has an entry."""
    width = len(COLUMNS) if any(record.entry for record in records) else len(COLUMNS) - 1
    yield COLUMNS[:width]
    for word, status, hint, rank, entry in records:
        yield (word, status, escaped(hint), rank, escaped(entry))[:width]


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
