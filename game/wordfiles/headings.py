"""Finds a table's heading row, by the headings that the languages' settings list."""

import re
from functools import cache

from game.banks import languages
from game.banks.config import BLANK, DOTLESS_I
from game.wordfiles.dictionaries import Dictionaries
from game.wordfiles.tables import TOP, Line

# Besides a column's role, a heading can be one of these kinds.
OWN_LANGUAGE = "own language"  # names the bank's language, so it means the word
LANGUAGE = "language"  # names another one, so it means a translation
TERM = "term"  # usually the word, but a card can be turned round: "Front"
MEANING = "meaning"  # usually the translation: "Back"
OTHER = "other"  # nothing that the game uses: "Plural"
# In a heading of several words, the first of these kinds counts: "German example" is OTHER.
KINDS = OTHER, "status", "rank", "hint", MEANING, OWN_LANGUAGE, LANGUAGE, "word", TERM, "entry"


def kind_of(title: str, language: str) -> str | None:
    """What a heading says of its column, or None if it is no heading that we know."""
    kinds = _kinds(language)
    title = re.sub(r"\(.*", "", _plain(title[:80])).strip("#.:* ")
    if title in kinds:
        return kinds[title]
    # "Po polsku" is a heading, whatever its short word means. "Week 3" is a title.
    words = [word for word in re.split(r"[\s/_-]+", title) if len(word) > 2 or word.isdecimal()]
    if words and all(word in kinds for word in words):
        return min((kinds[word] for word in words), key=KINDS.index)
    return None


def find(lines: list[Line], dictionaries: Dictionaries) -> Line | None:
    """The widest row that reads as headings and has only titles above it, if there is one."""
    top = lines[:TOP]
    candidates = [
        line
        for index, line in enumerate(top)
        if is_heading(line, dictionaries)
        and all(_is_title(above, line, dictionaries) for above in top[:index])
    ]
    return max(candidates, key=lambda line: len(line.filled), default=None)


def is_heading(line: Line, dictionaries: Dictionaries) -> bool:
    """One known heading is not enough beside a word that could be played: "reply,answer"."""
    cells = line.filled[:TOP]
    kinds = [kind_of(cell, dictionaries.language) for cell in cells]
    if set(kinds) <= {None, OTHER}:  # "Woche;week" is vocabulary
        return False
    if sum(map(bool, kinds)) > 1:
        return True
    if line.is_comment or ("word" not in kinds and re.search(r"\d", " ".join(cells))):
        return cells[0] == "#"  # which heads the rows' numbers. Any other is a remark or a title.
    if "word" in kinds or TERM in kinds:  # then it would be the translation of that word
        others = (cell for cell, kind in zip(cells, kinds, strict=True) if not kind)
        if any(map(dictionaries.is_playable, others)):
            return False
    return not dictionaries.known(cells)


def _is_title(line: Line, heading: Line, dictionaries: Dictionaries) -> bool:
    """A row with a single word in a cell is data, unless it is narrower than clear headings."""
    has_word = any(dictionaries.headword(cell).isalpha() for cell in line.filled[:TOP])
    if line.is_comment or not has_word:
        return True
    known = [cell for cell in heading.filled[:TOP] if kind_of(cell, dictionaries.language)]
    return len(line.filled) < len(heading.filled) and len(known) > 1


@cache
def _kinds(language: str) -> dict[str, str]:
    """Every language's headings count, since a German list may well be kept in English."""
    return {
        _plain(heading): OWN_LANGUAGE if (kind, code) == (LANGUAGE, language) else kind
        for code, known in languages.known().items()
        for heading, kind in known.headings.items()
    }


def _plain(heading: str) -> str:
    """A Turkish capital I is a dotless one."""
    return BLANK.spell(heading).replace(DOTLESS_I, "i")
