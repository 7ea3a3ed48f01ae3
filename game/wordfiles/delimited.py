"""Delimited text, as a table: CSV, TSV, Anki's and Quizlet's exports, and typed lists."""

import csv
import html
import io
import re
from collections.abc import Iterator

from game.messages import Problem
from game.messages import gettext as _
from game.wordfiles.headwords import NUMBERING
from game.wordfiles.rows import STATUSES
from game.wordfiles.tables import Line, lines_of
from game.wordfiles.text import WordFileError

SAMPLE = 20_000  # characters, in which declarations and the delimiter are looked for
LONGEST_CELL = 50  # lines
# As people type between a word and its meaning: a dash, "=" or ":".
DASH = r"(?<=[^,\s])(?:\s+[-–—]\s+|\s*=\s*|\s*:\s+)(?=\S)"
# A comma before a plural's ending, as in "der Tisch, -e", divides nothing.
PATTERNS = {"\t": "\t", ";": ";", "|": r"\|", ",": r",(?! +[-–¨])", DASH: DASH}
NAMED_DELIMITERS = {
    "tab": "\t",
    "semicolon": ";",
    "pipe": "|",
    "comma": ",",
    "space": " ",
    "colon": ":",
}
HUNSPELL = re.compile(r"\s*\d+[ \t]*[\r\n]+(?:[^\r\n]*[\r\n]+){0,50}?[^\s/,;]+/\w+\s")
TRAILING_REMARK = re.compile(r" (?:#|//) [^\t;|\r\n]*+(?=\r|$)", re.M)  # its commas divide nothing
QUIZLET_LINE = re.compile(r"(?:[^;\t,\r\n]+[\t,][^;\r\n]+;){2}[^\r\n]*\s*")  # ";" ends each card


def read(text: str) -> list[Line]:
    if HUNSPELL.match(text[:SAMPLE]):
        raise WordFileError(
            _("This is a Hunspell dictionary of stems. Expand it into words first, with unmunch.")
        )
    if QUIZLET_LINE.fullmatch(text):
        text = text.replace(";", "\n")
    # Excel declares "sep=;", and Anki such things as "#separator:tab" and "#tags column:3".
    text = re.sub(r"(?m)^#columns:", "#", text, count=1)
    declared = dict(re.findall(r"(?m)^#([a-z ]+):([^\r\n]+)", text[:SAMPLE]))
    separator = declared.get("separator", "")
    if excel := re.match(r"sep=([^\r\n]*)", text):
        separator, text = excel[1], text[excel.end() :]
    delimiter = NAMED_DELIMITERS.get(separator.strip().lower(), separator[:1])

    lines = _split(text, delimiter or _delimiter_of(text[:SAMPLE]))
    if any(key == "html" or key.endswith(" column") for key in declared):
        lines = _anki_fields(lines, declared)
    return lines_of(lines)


def _delimiter_of(sample: str) -> str:
    """The delimiter that divides the most lines."""
    unquoted = re.sub(r'"[^"\r\n]*"', "x", sample)
    unquoted = TRAILING_REMARK.sub("", unquoted)
    lines = [NUMBERING.sub("", line.strip(" ")) for line in unquoted.splitlines()]
    lines = [line for line in lines if line and not line.startswith(("#", "//"))]
    if lines and sum(map(_is_divided_by_spaces, lines)) >= len(lines) / 2:
        return " "

    def fit(delimiter: str) -> tuple[int, int]:
        """A line counts twice if it cannot be punctuation. In a tie, the earlier one divides."""
        pattern = PATTERNS[delimiter]
        matches = [match for line in lines if (match := re.search(pattern, line))]
        if delimiter == DASH and len(matches) <= len(lines) / 2:  # as in a title
            return 0, 0
        tight = [line for line in lines if re.search(f"{re.escape(delimiter)}(?! )", line)]
        # A comma often comes before the dash, as in "der Apfel, Äpfel - apple".
        starts = [match.start() for match in matches if delimiter != DASH or ":" in match[0]]
        return len(matches) + len(tight), -sum(starts)

    return max(PATTERNS, key=fit)


def _is_divided_by_spaces(line: str) -> bool:
    """Whether it is a word with its count or status, or several words of five letters."""
    parts = [part for part in line.split(" ") if part]
    words = [
        part for part in parts if not re.fullmatch(r"[\d.,e-]*\d", part) and part not in STATUSES
    ]
    if len(parts) < 2 or any(re.search(r"[\t;|,]", word) for word in words):
        return False
    return len(words) < len(parts) or sum(len(word) == 5 for word in words) > 0.9 * len(words)


def _split(text: str, delimiter: str) -> Iterator[Line]:
    source = io.StringIO(text, newline="").readlines()
    pattern = re.compile(PATTERNS.get(delimiter, re.escape(delimiter)))
    done = 0
    while done < len(source):
        line, span = source[done], 1
        if delimiter == " ":
            yield Line(done + 1, line.split())
        elif delimiter == DASH:
            yield Line(done + 1, pattern.split(line, maxsplit=1))
        elif '"' in line:
            quoted, span = _quoted(done + 1, source[done : done + LONGEST_CELL], delimiter)
            yield quoted
        else:
            yield Line(done + 1, pattern.split(line))
        done += span


def _quoted(number: int, source: list[str], delimiter: str) -> tuple[Line, int]:
    """The first row of these lines, and how many of them it spans."""

    def parse(lines: list[str], strict: bool = False) -> tuple[list[str], int]:
        reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=strict)
        return next(reader), reader.line_num

    try:
        cells, span = parse(source)
    except csv.Error:
        raise WordFileError(_("Line {n} is far too long.").format(n=number)) from None
    try:
        if span > 1 or source[0].count('"') % 2:
            parse(source[:span], strict=True)
    except csv.Error:  # so the lines after it are rows of their own
        problem = Problem(_("An unclosed quote"), _("A quote opens here and is not closed."))
        return Line(number, parse(source[:1])[0], problem), 1
    return Line(number, cells), span


def _anki_fields(lines: Iterator[Line], declared: dict[str, str]) -> Iterator[Line]:
    """The notes without their sounds and markup, and with their decks, tags and ids blank."""
    is_html = declared.get("html", "").startswith("true")
    numbers = {value.strip() for key, value in declared.items() if key.endswith(" column")}

    def plain(field: str) -> str:
        field = re.sub(r"\[sound:[^\[\]]*\]", "", field)
        if is_html:
            field = re.sub(r"</?(?:br|div|p|li)\b[^<>]*>", " ", field)
            field = html.unescape(re.sub(r"<[^<>]*>", "", field))
        return " ".join(field.split())

    for line in lines:
        cells = ["" if str(n) in numbers else plain(cell) for n, cell in enumerate(line.cells, 1)]
        yield line._replace(cells=cells) if len(line.cells) > 1 or not line.is_comment else line
