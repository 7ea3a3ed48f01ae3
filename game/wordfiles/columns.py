"""Finds which column is which: by the headings, and else by what the cells hold."""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise

from game.messages import gettext as _
from game.wordfiles.dictionaries import Dictionaries
from game.wordfiles.headings import LANGUAGE, MEANING, OWN_LANGUAGE, TERM
from game.wordfiles.rows import IGNORED, STATUS_NAMES

Cells = dict[int, list[str]]  # a sample of each column's filled cells, by its place
Places = dict[str, int]  # each role's column

STATUS, NUMBER, DATE, TAG, TEXT = "status", "number", "date", "tag", "text"
# What dictionaries and word games put beside a word: its part of speech, its gender or a grade.
# Also a plural's ending, a pronunciation in brackets, a link or a spreadsheet's error.
TAGS = re.compile(
    r"(?i:noun|verb|adjective|adverb|adj|adv|prep|conj|pron|det|num|easy|medium|hard|common|rare"
    r"|yes|no|true|false|сущ|гл|глаг|прил|нареч|существительное|глагол|прилагательное|да|нет"
    r"|\w)\.?|[A-Z]{2,3}|[-¨#\[/]\S*|\w+://.*"
)


class Unclear(Exception):
    """The message says what the owner must settle."""


def from_roles(roles: Sequence[str], width: int) -> Places:
    places = {role: place for place, role in enumerate(roles) if role != IGNORED}
    if "word" not in places or len(places) < len(roles) - roles.count(IGNORED):
        raise Unclear(_("Choose one column for the word, and at most one for the rest."))
    if max(places.values()) >= width:
        raise Unclear(_("The file has no column {n}.").format(n=max(places.values()) + 1))
    return places


def by_headings(kinds: dict[int, str | None], cells: Cells, dictionaries: Dictionaries) -> Places:
    """`kinds` has the kind of each column's heading."""

    def headed(*wanted: str | None) -> list[int]:
        return [place for kind in wanted for place in kinds if kinds[place] == kind]

    def columns(*wanted: str | None) -> Cells:
        return {place: cells[place] for place in headed(*wanted) if place in cells}

    places = {}
    for role in "status", "hint", "rank", "entry":
        if headed(role):
            places[role] = _only(headed(role))
    if named := headed("word") or headed(OWN_LANGUAGE):
        # Under "Word;German", only the language's words can say which is meant.
        best = _best_known(columns("word", OWN_LANGUAGE), dictionaries)
        word = _only(named) if best is None or len(named) > 1 else best
        rivals = columns(None, TERM, MEANING, "hint")
        # One foreign word could be a loan that the dictionary lacks.
        if _best_known(rivals, dictionaries) is not None and (
            len(dictionaries.foreign(cells.get(word, []))) > 1
        ):
            message = _("The words in column {n} seem to be of another language.")
            raise Unclear(message.format(n=word + 1))
    else:
        places.pop("entry", None)  # with no column for the word, "entry" is a name for that
        likely = columns(TERM, "entry") or columns(None)
        word = _word_column(likely, columns(None, TERM, MEANING, "entry"), dictionaries)
    hints = [
        place
        for place in headed("hint", LANGUAGE, MEANING, TERM, "word", OWN_LANGUAGE)
        if place != word
    ]
    if headed(OWN_LANGUAGE) and not hints:  # as in "Deutsch;Dansk"
        hints = [place for place, column in columns(None).items() if _kind(column) == TEXT][:1]
    return places | {"word": word} | ({"hint": hints[0]} if hints else {})


def by_cells(cells: Cells, dictionaries: Dictionaries) -> Places:
    """A column that is not clearly hints or ranks is ignored, lest it overwrite the real ones."""
    if len(cells) <= 1:
        return {"word": min(cells, default=0)}
    places = {"word": _word_column(cells, cells, dictionaries)}
    kinds = {place: _kind(cells[place]) for place in sorted(cells) if place != places["word"]}

    def having(kind: str) -> list[int]:
        return [place for place in kinds if kinds[place] == kind]

    if having(STATUS):
        places["status"] = _only(having(STATUS))
    if places == {"word": 0, "status": 1} and kinds.get(2) != NUMBER:  # as an export has them
        places |= {"hint": 2} if 2 in cells else {}
    elif not having(DATE):  # beside a date, text is as likely a weekday or a name
        varied = [p for p in having(TEXT) if len(set(cells[p])) > 0.7 * len(cells[p])]
        places |= {"hint": _only(varied)} if varied else {}
    # Puzzle numbers and counts look like ranks, so it must also be a table like our own.
    for place in having(NUMBER)[:1]:
        is_like_ours = "status" in places or place > places.get("hint", place)
        if is_like_ours and len(having(NUMBER)) == 1 and _are_ranks(cells[place]):
            places["rank"] = place
    return places


def is_grid(cells: Cells, rows: int, dictionaries: Dictionaries) -> bool:
    """Whether there are several words to a line. Two columns could be a word and its synonym."""
    columns = list(cells.values())
    if len(columns) < 3 or any(_kind(column) == STATUS for column in columns[:4]):
        return False
    if _share([cell for column in columns for cell in column], dictionaries.is_playable) <= 0.9:
        return False
    return rows == 1 or not any(len(dictionaries.foreign(column)) > 1 for column in columns)


def _word_column(likely: Cells, possible: Cells, dictionaries: Dictionaries) -> int:
    """The language's words can pick any `possible` column. Their length picks a `likely` one."""
    loans = 0 if len(possible) > 1 else 1  # the foreign words that a column may have
    possible = {
        place: column
        for place, column in possible.items()
        if _kind(column) == TEXT and len(dictionaries.foreign(column)) <= loans
    }
    likely_places = sorted(likely.keys() & possible.keys())
    picks = {p for p in likely_places if _share(possible[p], dictionaries.is_playable) > 0.9}
    if (best := _best_known(possible, dictionaries)) is not None:
        picks.add(best)
    if not (picks or likely_places):
        raise Unclear(_("No column seems to hold words of this language."))
    return _only(sorted(picks) or likely_places)


def _best_known(cells: Cells, dictionaries: Dictionaries) -> int | None:
    """The column with clearly the most headwords that the language has, if there is one."""
    known = {place: dictionaries.known(column) for place, column in cells.items()}
    best = max(known, key=lambda place: len(known[place]), default=None)
    if best is None or not known[best]:
        return None
    words = known.pop(best)
    # A word in both columns, such as "hotel", speaks for neither.
    is_clear = all(len(words - other) > 2 * len(other - words) for other in known.values())
    return best if is_clear else None


def _only(places: list[int]) -> int:
    if len(places) > 1:
        message = _("Columns {first} and {second} hold the same kind of thing.")
        raise Unclear(message.format(first=places[0] + 1, second=places[1] + 1))
    return places[0]


def _kind(cells: list[str]) -> str:
    """What most of a column's cells are. A near miss of a status counts, so that it is refused."""
    tests: dict[str, Callable[[str], object]] = {
        STATUS: lambda cell: cell.lower() in STATUS_NAMES or cell.lower() in ("hide", "reject"),
        NUMBER: re.compile(r"[-+]?\d[\d\s.,]*(?:[eE][-+]?\d+)?").fullmatch,
        DATE: re.compile(r"\d\D{1,12}\d").search,
        TAG: TAGS.fullmatch,
    }
    return next((kind for kind, test in tests.items() if _share(cells, test) > 0.5), TEXT)


def _are_ranks(cells: list[str]) -> bool:
    """Ranks are whole numbers that seldom repeat. Counts come in falling order."""
    values = [int(cell) for cell in cells if cell.isdecimal() and len(cell) < 7]
    is_falling = len(values) > 2 and all(a >= b for a, b in pairwise(values))
    return len(set(values)) > 0.7 * len(cells) and not is_falling


def _share(cells: list[str], test: Callable[[str], object]) -> float:
    return sum(bool(test(cell)) for cell in cells) / len(cells)
