"""Reads a word file by its content, since a file's name proves nothing."""

import re
from collections.abc import Sequence
from itertools import islice
from typing import IO

from game.banks.config import BankConfig
from game.messages import gettext as _
from game.wordfiles import columns, json_form, limits, sifting, tables, workbooks
from game.wordfiles.rows import Row, WordFile
from game.wordfiles.text import WordFileError, decode

HUNSPELL = re.compile(r"\d+[ \t]*[\r\n]+(?:[^\r\n]*[\r\n]+){0,50}?[^\s/,;]+/\w+\s")
# As programs begin a list: `const WORDS = [`, `export default [`, `words = {` or `['`.
ARRAY = re.compile(
    r"^[\w .:<>&;\[\]]{1,80}?(?:=|export default)[\w &!\[\]]{0,20}?[\[({]|\A\[\s*'", re.M
)


def read(
    file: IO[bytes],
    config: BankConfig,
    roles: Sequence[str] = (),
    has_header: bool | None = None,
    *,
    sift: bool = False,
) -> WordFile:
    """`roles` says what each column of a table is, and `has_header` whether a line names them."""
    data = file.read(limits.MAX_BYTES + 1)
    limits.check_size(len(data))
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise WordFileError(_("This is an old or password-protected Office file. Save it as xlsx."))
    if data.startswith(b"PK\x03\x04"):
        lines = workbooks.from_xlsx(data)
        words = columns.interpret(lines, config, roles, has_header)._replace(form="xlsx")
    else:
        text, encoding = decode(data, config.legacy_encoding)
        limits.check_text(text)
        text = sifting.sift(text) if sift else text
        words = _from_text(text, config, roles, has_header)._replace(encoding=encoding)
    limits.check_words(len(words.rows))
    return words


def _from_text(
    original: str, config: BankConfig, roles: Sequence[str], has_header: bool | None
) -> WordFile:
    text, comments = tables.without_comments(original, roles)
    start = text.lstrip()[:5000]
    if HUNSPELL.match(start):
        raise WordFileError(
            _("This is a Hunspell dictionary of stems. Expand it into words first, with unmunch.")
        )
    if ARRAY.match(start):
        words = _from_source_code(text)
    elif not start.startswith(("{", "[")):
        words = _from_table(text, config, roles, has_header)
    elif table := json_form.as_table(text):
        words = columns.interpret(table, config, roles, has_header)
        rows = [
            row._replace(where=_("Item {n}").format(n=n)) for n, row in enumerate(words.rows, 1)
        ]
        words = words._replace(form="json", rows=rows)
    else:
        words = json_form.read(text)
    if roles and not words.columns:
        raise WordFileError(_("This file has no columns to choose among."))
    return words._replace(comments=comments)


def _from_table(
    text: str, config: BankConfig, roles: Sequence[str], has_header: bool | None
) -> WordFile:
    lines = tables.from_text(text, config)
    width = max((len(line.cells) for line in lines), default=0)
    is_prose = width > max(len(roles), 2) and tables.delimiter_of(text, config) == " "
    message = _("Only spaces divide these lines. Put a comma or a tab between a word and its hint.")
    if is_prose and "hint" in roles:  # it would be cut at its first space
        raise WordFileError(message)
    try:
        return columns.interpret(lines, config, roles, has_header)
    except columns.UnclearColumns as unclear:
        raise WordFileError(message) if is_prose and not roles else unclear from None


def _from_source_code(text: str) -> WordFile:
    if len(ARRAY.findall(text)) > 1:
        raise WordFileError(_("This is source code with several lists. Keep one."))
    strings = (
        (number, quoted[2])
        for number, line in enumerate(text.splitlines(), 1)
        for quoted in re.finditer(r"""(["'`])(.{1,40}?)\1""", line.partition("//")[0])
    )
    words = list(islice(strings, limits.MAX_ROWS + 1))
    limits.check_words(len(words))
    return WordFile("list", [Row(_("Line {n}").format(n=number), word) for number, word in words])
