"""Word files at the stated limits and beyond them, for tests and benchmarks."""

import io
import itertools
import json
import zipfile
from collections.abc import Callable
from string import ascii_lowercase

import openpyxl

MB = 10**6
MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"


def words(count: int) -> list[str]:
    letters = itertools.product(ascii_lowercase, repeat=4)
    return ["x" + "".join(four) for four in itertools.islice(letters, count)]


def workbook(rows: str, shared: str = "", sheets: str = "") -> bytes:
    """With this XML for its rows and its shared strings, and after its list of sheets."""
    empty, out = io.BytesIO(), io.BytesIO()
    openpyxl.Workbook().save(empty)
    with zipfile.ZipFile(empty) as source:
        parts = {name: source.read(name).decode() for name in source.namelist()}
    sheet = f'<worksheet xmlns="{MAIN}"><sheetData>{rows}</sheetData></worksheet>'
    parts["xl/worksheets/sheet1.xml"] = sheet
    parts["xl/sharedStrings.xml"] = f'<sst xmlns="{MAIN}">{shared}</sst>'
    parts["xl/workbook.xml"] = parts["xl/workbook.xml"].replace("</sheets>", f"</sheets>{sheets}")
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, xml in parts.items():
            archive.writestr(name, xml)
    return out.getvalue()


def _shared(length: int) -> bytes:
    rows = '<row><c t="s"><v>0</v></c></row>' * 100_000
    return workbook(rows, f"<si><t>{'a' * length}</t></si>")


def _rows(status: str = "guess") -> list[list[str]]:
    """As many words as the English bank has room for, each with a hint and a rank."""
    hint, first = f"{status} it is as in no.", len(status)
    return [[word, status, f"{hint} {n}", str(n)] for n, word in enumerate(words(186_000), first)]


def table(status: str = "guess") -> bytes:
    return "\n".join(map(",".join, _rows(status))).encode()


def _wide_sheet() -> bytes:
    def row(cells: list[str]) -> str:
        text = "".join(f'<c t="str"><v>{cell}</v></c>' for cell in cells)
        return f"<row>{text}{'<c><v>7</v></c>' * 6}</row>"

    header = ["word", "status", "hint", "rank", *"abcdef"]
    first = "".join(f'<c t="str"><v>{cell}</v></c>' for cell in header)
    return workbook(f"<row>{first}</row>" + "".join(map(row, _rows())))


def _text(text: Callable[[], str]) -> Callable[[], bytes]:
    return lambda: text().encode()


# Each with a part of the sentence that refuses it.
BEYOND: dict[str, tuple[Callable[[], bytes], str]] = {
    "one long string in every row": (lambda: _shared(30_000), "holds too much"),
    "a shorter string in every row": (lambda: _shared(200), "10 MB of text"),
    "millions of parts": (lambda: workbook("", sheets="<a/>" * 14 * MB), "holds too much"),
    "one line of words": (_text(lambda: "crane " * (10 * MB // 6)), "200,000 words"),
    "ten words a line": (_text(lambda: ("crane " * 10 + "\n") * 40_000), "200,000 words"),
    "short rows": (_text(lambda: "ab\n" * 1_900_000), "200,000 rows"),
    "empty lines": (_text(lambda: "crane" + "\r\n" * 5 * MB), "2,000,000 cells"),
    "nested lists": (_text(lambda: "[" + "[[[[]]]]," * MB + "[]]"), "2,000,000 cells"),
    "JSON objects": (_text(lambda: "[" + "{}," * 900_000 + "{}]"), "200,000 words"),
    "nested objects": (_text(lambda: "[" + '[{"":[{"":0}]}],' * 600_000 + "0]"), "2,000,000 cells"),
    "source code": (_text(lambda: "words = [" + '"a"' * 3 * MB + "]"), "200,000 words"),
}
WITHIN: dict[str, Callable[[], bytes]] = {
    "a full workbook": _wide_sheet,
    "full JSON": _text(lambda: json.dumps({"hidden": words(186_000)})),
    "bad rows": _text(lambda: "\n".join(f"{word}🙂 {'x' * 38}" for word in words(200_000))),
    "short cells": _text(lambda: "\n".join(f"{word}{',ab' * 9}" for word in words(186_000))),
    "a full table": table,
}
