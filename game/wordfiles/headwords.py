"""From a list's entry to the word that is played: "der Tisch, -e" gives "Tisch"."""

import re
import unicodedata
from functools import cache

from game.banks import languages
from game.wordfiles.rows import Row

LONGEST = 200  # characters of a cell that are looked at. A longer entry is refused later.
STRESS_MARK = "\u0301"  # where it makes no letter, as in a learner's "кни́га"
NUMBERING = re.compile(r"^(?:\d+[.)](?!\d)|[-–•*]\s)\s*")
REMARK = re.compile(r" (?:#|//) .*")
OPENING = r"(?:[¡¿]|\([^()]*\) ?)?"  # as in "¡hola!" and "(to) learn"
# Punctuation, a plural's ending such as " -e", or a gender such as " f."
ENDING = re.compile(r"[,;/(\[{!?+]| [-–¨]| (?:n\.?)?(?:[mfnмжс]|ср|pl)\.?(?![^ ,/])")


def with_headword(row: Row, language: str) -> Row:
    """The row with its word cut down to the headword. What it held before becomes its entry."""
    if row.word.isalpha():
        return row
    word = headword(row.word, language)
    entry = _entry(row.word)
    return row._replace(word=word, entry=row.entry or (entry if entry != word else row.entry))


def headword(cell: str, language: str) -> str:
    """`language` is the code of the one whose articles are left off, if it is known."""
    word = _beginning(language).sub("", _entry(cell), count=1)
    return ENDING.split(word, maxsplit=1)[0].replace(STRESS_MARK, "").strip()


def _entry(cell: str) -> str:
    text = " ".join(unicodedata.normalize("NFC", cell[:LONGEST]).split())
    return REMARK.sub("", NUMBERING.sub("", text))


@cache
def _beginning(language: str) -> re.Pattern[str]:
    """Matches what comes before the headword. Articles can be alternatives, as in "el/la"."""
    articles = languages.get(language).articles if language else ()
    if not articles:
        return re.compile(f"^{OPENING}")
    article = f"(?:{'|'.join(articles)})"
    return re.compile(rf"^{OPENING}(?:(?:{article} ?/ ?)*{article}(?: |(?<=['’])))?", re.I)
