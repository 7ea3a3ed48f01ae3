"""What a table's columns hold, by their cells alone.

A wrong guess would overwrite hints or ranks, so a column that is not clearly one is ignored.
"""

import re
from collections.abc import Callable
from itertools import pairwise

from game.banks.config import BankConfig
from game.messages import gettext as _
from game.wordfiles import limits
from game.wordfiles.rows import COLUMNS, STATUS_NAMES, STATUSES

Cells = dict[int, list[str]]  # each column's filled cells, by its place

# What dictionaries and word games put beside a word: its part of speech, or a grade.
TAG = re.compile(
    r"(noun|verb|adjective|adverb|adj|adv|prep|conj|pron|det|num|easy|medium|hard|common|rare"
    r"|yes|no|true|false|сущ|гл|глаг|прил|нареч|существительное|глагол|прилагательное|да|нет"
    r"|\w)\.?",
    re.IGNORECASE,
)


class Unclear(Exception):
    """The message says which columns could be what."""


def roles(filled: Cells, config: BankConfig) -> dict[str, int]:
    unassigned = dict(filled)
    if len(unassigned) <= 1:
        return {"word": min(unassigned, default=0)}

    def take(test: Callable[[str], object]) -> list[int]:
        matches = sorted(place for place, cells in unassigned.items() if _share(cells, test) > 0.5)
        for place in matches:
            del unassigned[place]
        return matches

    statuses = take(lambda cell: cell.lower() in STATUS_NAMES)
    numbers = take(lambda cell: re.fullmatch(r"[-+]?\d[\d\s.,eE-]*", cell) and cell.count("-") < 2)
    words = take(lambda cell: config.is_word(config.normalise(cell)))
    if words == [0, 2] and statuses == [1]:  # the order of an export settles it
        unassigned[words.pop()] = filled[2]
    if not words:  # as in a frequency list, where most have other lengths
        counts = {
            p: sum(config.is_word(config.normalise(c)) for c in set(unassigned[p]))
            for p in unassigned
        }
        plain = {
            p
            for p in unassigned
            if _share(unassigned[p], lambda c: config.normalise(c).isalpha()) > 0.8
        }
        tokens = {p: n for p, n in counts.items() if n and p in plain}
        words = [place for place, count in tokens.items() if count == max(tokens.values())]
        unassigned = {place: cells for place, cells in unassigned.items() if place not in words}
    if not words:
        message = _("No column holds five-letter words of this language ({language}).")
        if not config.alphabet:  # of a bank that is yet to be made
            message = _("No column holds words of five single letters.")
        raise Unclear(message.format(language=config.title))

    beginnings = tuple(status[:3] for status in STATUSES)
    for place in () if statuses else unassigned:
        if all(cell.lower().startswith(beginnings) for cell in unassigned[place]):
            raise Unclear(_("Column {n} could hold hints, or statuses.").format(n=place + 1))
    if (
        (words, statuses) == ([0], [1])
        and set(unassigned) <= {2}
        and numbers in ([], [3])
        and not _are_dates(unassigned)
    ):
        return {name: place for place, name in enumerate(COLUMNS) if place in filled}
    hints = sorted(place for place in unassigned if _are_hints(unassigned[place]))
    for places in words, statuses, hints:
        if len(places) > 1:
            message = _("Columns {first} and {second} hold the same kind of thing.")
            raise Unclear(message.format(first=places[0] + 1, second=places[1] + 1))
    if len(unassigned) > 1:  # beside dates or tags, free text is as likely a name or a remark
        hints = []
    ranks = [place for place in numbers if _are_ranks(filled[place])]
    # Puzzle numbers and counts look like ranks, so it must also be a table like our own.
    if len(numbers) > 1 or not (statuses or (hints and ranks > hints)):
        ranks = []
    places_by_role = {"word": words, "status": statuses, "hint": hints, "rank": ranks}
    return {name: places[0] for name, places in places_by_role.items() if places}


def _share(cells: list[str], test: Callable[[str], object]) -> float:
    return sum(bool(test(cell)) for cell in cells) / len(cells)


def _are_dates(columns: Cells) -> bool:
    return any(_share(cells, re.compile(r"\d\D+\d").search) > 0.5 for cells in columns.values())


def _are_hints(cells: list[str]) -> bool:
    def is_text(cell: str) -> bool:
        is_code = TAG.fullmatch(cell) or (cell.isupper() and len(cell) < 5)
        return not is_code and not re.search(r"\d|://", cell) and any(map(str.isalpha, cell))

    return _share(cells, is_text) > 0.6 and len(set(cells)) > 0.7 * len(cells)


def _are_ranks(cells: list[str]) -> bool:
    values = [int(cell) for cell in cells if cell.isdecimal() and len(cell) < 10]
    is_falling = len(values) > 2 and all(a >= b for a, b in pairwise(values))
    are_places = len(set(values)) > 0.7 * len(cells) and max(values) <= limits.MAX_ROWS
    return are_places and not is_falling
