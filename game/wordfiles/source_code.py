"""An array of words in a program's source code."""

import re
from itertools import islice

from game.messages import gettext as _
from game.wordfiles import limits
from game.wordfiles.rows import Row
from game.wordfiles.text import WordFileError

COMMENT = re.compile(r"(?://|#).*")
# As programs begin a list: `const WORDS = ["`, `export default ["`, `words = {"` or `['`.
ARRAY = re.compile(
    r"""^[\w .:<>&;\[\]]{1,80}?(?:=|export default)[\w &!\[\]]{0,20}?[\[({]\s*["'`]|\A\[\s*'""",
    re.M,
)


def is_array(text: str) -> bool:
    return bool(ARRAY.match(COMMENT.sub("", text[:5000]).lstrip()))


def rows(text: str) -> list[Row]:
    code = COMMENT.sub("", text)
    if len(ARRAY.findall(code)) > 1:
        raise WordFileError(_("This is source code with several lists. Keep one."))
    strings = (
        (number, quoted[2])
        for number, line in enumerate(code.splitlines(), 1)
        for quoted in re.finditer(r"""(["'`])(.{0,40}?)\1""", line)
        if quoted[2]
    )
    words = list(islice(strings, limits.MAX_ROWS + 1))
    limits.check_words(len(words))
    return [Row(_("Line {n}").format(n=number), word) for number, word in words]
