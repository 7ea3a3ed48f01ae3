"""An xlsx workbook, as lines of cells. Calamine reads it: openpyxl takes ten times as long."""

import io
import re
import zipfile
import zlib

from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

from game.wordfiles import limits
from game.wordfiles.columns import Line
from game.wordfiles.tables import capped, line_of
from game.wordfiles.text import WordFileError

# A filled cell past column Z or row 299,999. A sheet takes memory for its whole rectangle.
_FAR_CELL = re.compile(rb"""r=["']([A-Z](?:[A-Z]+\d+|[3-9]\d{5}|\d{7,}))["'][^>/]*>""")
MOST_CELLS = 27 * limits.MAX_ROWS  # in all the sheets' rectangles together


def from_xlsx(data: bytes) -> list[Line]:
    sheets, cells = {}, 0
    try:
        _check_extent(data)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        for name in (s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible):
            sheet = book.get_sheet_by_name(name)
            cells += (sheet.total_height + 1) * (sheet.total_width + 1)
            if cells > MOST_CELLS:
                raise WordFileError(f"Sheet “{name}” has cells too far from the words. Clear them.")
            rows = enumerate(sheet.to_python(skip_empty_area=False), 1)
            lines = (
                line_of(n, list(map(_text, row))) for n, row in rows if row.count("") < len(row)
            )
            if filled := capped(filter(None, lines)):
                sheets[name] = filled
    except (CalamineError, zipfile.BadZipFile, zlib.error, KeyError, EOFError, RuntimeError):
        raise WordFileError("The file is damaged, or is not an xlsx workbook.") from None
    if len(sheets) > 1:
        raise WordFileError(f"The workbook has several sheets ({', '.join(sheets)}). Keep one.")
    return next(iter(sheets.values()), [])


def _text(value: object) -> str:
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)


def _check_extent(data: bytes) -> None:
    """Refuses a huge workbook before the work of parsing it."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(part.file_size for part in archive.infolist()) > limits.MAX_UNPACKED_BYTES:
            raise WordFileError("The workbook unpacks to more than 60 MB. Split it.")
        for name in archive.namelist():
            with archive.open(name) as part:
                xml = part.read(limits.MAX_UNPACKED_BYTES)
            limits.check_rows(xml.count(b"</row>") + xml.count(b":row>") - 1)
            if far := _FAR_CELL.search(xml):
                raise WordFileError(
                    f"Cell {far[1][:12].decode()} is too far from the words. Clear it."
                )
        archive.getinfo("xl/workbook.xml")  # or it is some other kind of zip
