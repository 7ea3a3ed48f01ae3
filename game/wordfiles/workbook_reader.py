"""The child process that turns a workbook on standard input into JSON on standard output.

Calamine reads it: openpyxl takes ten times as long. An error is a sentence and the values for it,
since only the parent can translate.
"""

import io
import json
import posixpath
import re
import sys
import zipfile
import zlib
from bisect import bisect
from collections.abc import Iterator
from contextlib import suppress
from xml.etree import ElementTree

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetVisibleEnum

from game.messages import gettext_noop
from game.wordfiles import limits
from game.wordfiles.tables import BOOLEAN, MERGED, UNCALCULATED, Line, lines_of
from game.wordfiles.text import WordFileError

MEMORY, SECONDS = 380 * 2**20, 30  # enough for a workbook that is at every limit
# A filled cell past column Z or row 299,999. A sheet takes memory for its whole rectangle.
_FAR_CELL = re.compile(rb"""r=["']([A-Z](?:[A-Z]+\d+|[3-9]\d{5}|\d{7,}))["'][^>/]*>""")
# Calamine gives these three as empty, which would clear a hint.
_ERROR = re.compile(rb"""<c r="([A-Z])(\d+)"[^>]*t="e"[^>]*>(?:<f[^<]*(?:</f>)?)?<v>([^<]*)""")
_NO_VALUE = re.compile(
    rb"""<c r="([A-Z])(\d+)"(?![^>]*t="str")[^>/]*><f[^<]*(?:</f>)?(?:<v ?/>|<v></v>)?</c>"""
)
_MERGE = re.compile(rb"""mergeCell ref="([A-Z])(\d{1,7}):[A-Z]+(\d{1,7})""")
_DAMAGE = (
    CalamineError,
    zipfile.BadZipFile,
    zlib.error,
    ElementTree.ParseError,
    EOFError,
    LookupError,
    RuntimeError,
    ValueError,
    OSError,
)


def main() -> None:
    if sys.platform == "linux":
        import resource

        caps = {resource.RLIMIT_DATA: MEMORY, resource.RLIMIT_CPU: SECONDS, resource.RLIMIT_CORE: 0}
        for kind, cap in caps.items():
            with suppress(ValueError):  # a lower cap is in force
                resource.setrlimit(kind, (cap, cap))
    try:
        reply: object = {"lines": _read(sys.stdin.buffer.read())}
    except WordFileError as error:
        reply = {"error": error.args}
    sys.stdout.buffer.write(json.dumps(reply, ensure_ascii=False).encode())


def _read(data: bytes) -> list[Line]:
    sheets, cells = {}, 0
    try:
        sheet_xml = dict(_xlsx_sheets(data))
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        shown = SheetVisibleEnum.Visible
        for name in (sheet.name for sheet in book.sheets_metadata if sheet.visible == shown):
            sheet = book.get_sheet_by_name(name)
            cells += (sheet.total_height + 1) * (sheet.total_width + 1)
            if cells > limits.MAX_CELLS:
                message = gettext_noop(
                    "Sheet “{name}” spans more than 2,000,000 cells. "
                    "Clear those far from the words."
                )
                raise WordFileError(message, {"name": name})
            if filled := lines_of(_lines(sheet, sheet_xml.get(name, b""))):
                sheets[name] = filled
    except OverflowError:
        message = gettext_noop("A cell holds a date far out of range. Format it as text.")
        raise WordFileError(message) from None
    except BaseException as error:  # Calamine's panic is no Exception, and cannot be imported
        if isinstance(error, _DAMAGE) or type(error).__name__ == "PanicException":
            message = gettext_noop("The file is damaged, or is not an xlsx or ODS workbook.")
            raise WordFileError(message) from None
        raise
    if len(sheets) > 1:
        message = gettext_noop("The workbook has several sheets ({names}). Keep one.")
        raise WordFileError(message, {"names": ", ".join(sheets)})
    lines = next(iter(sheets.values()), [])
    if sum(len(cell) for line in lines for cell in line.cells) > limits.MAX_BYTES:
        raise WordFileError(gettext_noop("The workbook holds more than 10 MB of text. Split it."))
    return lines


def _lines(sheet: CalamineSheet, xml: bytes) -> Iterator[Line]:
    rows = enumerate(sheet.to_python(skip_empty_area=False), 1)
    cells = {number: list(map(_text, row)) for number, row in rows if row.count("") < len(row)}

    def mark(column: bytes, number: int, fault: str) -> None:
        row, place = cells.setdefault(number, []), ord(column) - ord("A")
        row += [""] * (place + 1 - len(row))
        row[place] = fault

    filled = sorted(cells)
    for column, first, last in _MERGE.findall(xml):
        below = filled[bisect(filled, int(first)) : bisect(filled, int(last))]
        above = cells.get(int(first), [])[ord(column) - ord("A") :]
        for number in below if any(above[:1]) else ():
            mark(column, number, MERGED)
    for column, number in _NO_VALUE.findall(xml):
        mark(column, int(number), UNCALCULATED)
    for column, number, error in _ERROR.findall(xml):
        mark(column, int(number), error.decode())
    return (Line(number, cells[number]) for number in sorted(cells))


def _text(value: object) -> str:
    if isinstance(value, bool):  # a spreadsheet turns a typed "falso" into this
        return BOOLEAN
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)


def _xlsx_sheets(data: bytes) -> Iterator[tuple[str, bytes]]:
    """Each visible sheet's name and XML. A huge one is refused before the work of parsing it."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(part.file_size for part in archive.infolist()) > limits.MAX_UNPACKED_BYTES:
            raise WordFileError(gettext_noop("The workbook unpacks to more than 60 MB. Split it."))
        if "content.xml" in archive.namelist():  # ODS
            return
        links = ElementTree.fromstring(archive.read("xl/_rels/workbook.xml.rels"))
        paths = {link.get("Id"): posixpath.join("/xl", link.get("Target", "")) for link in links}
        for sheet in ElementTree.fromstring(archive.read("xl/workbook.xml")).iterfind(
            ".//{*}sheet"
        ):
            attributes = {name.rpartition("}")[2]: value for name, value in sheet.attrib.items()}
            if attributes.get("state", "visible") == "visible":
                xml = archive.read(paths.pop(attributes["id"])[1:])
                limits.check_rows(xml.count(b"</row>") + xml.count(b":row>") - 1)
                if far := _FAR_CELL.search(xml):
                    message = gettext_noop("Cell {cell} is too far from the words. Clear it.")
                    raise WordFileError(message, {"cell": far[1][:12].decode()})
                yield attributes["name"], xml


if __name__ == "__main__":
    main()
