"""Turns a file's rows into the values to store for each word."""

import re
import sys
from typing import NamedTuple

from django.utils.translation import gettext as _

from curation.history.journal import Values
from curation.words import validators
from game.banks.alphabets.limits import APOSTROPHE, APOSTROPHES
from game.banks.config import BankConfig
from game.messages import Problem
from game.rules import WORD_LENGTH
from game.wordfiles.rows import STATUSES, Row

# As spreadsheets show whole numbers: 1234, 1234.0, 1,234, 1.234 or 1 234.
_RANK = re.compile(
    r"([1-9]\d{0,8})(?:[.,]00?)?|([1-9]\d{0,2}(?:[,.'’\s]\d{3}){1,2})(?:[.,]00?)?", re.A
)


class RowValues(NamedTuple):
    by_text: dict[str, tuple[Row, Values]]  # each word's first row, and its values
    problems: dict[int, str]  # by the row's id
    repeats: int


def gather(rows: list[Row], config: BankConfig) -> RowValues:
    """Returns each word's values. Repeated rows are merged unless their filled cells differ."""
    by_text: dict[str, tuple[Row, Values]] = {}
    problems: dict[int, str] = {}
    repeats = 0
    for row in rows:
        values = row.problem or validators.word_problem(row.word, config) or _values(row)
        if isinstance(values, str):
            problems[id(row)] = values
            continue
        first, merged = by_text.setdefault(config.normalise(row.word), (row, values))
        if any(value and (merged.get(name) or value) != value for name, value in values.items()):
            sentence = _("“{word}” is the same word as at {place}, which says otherwise.")
            problems[id(row)] = Problem(
                _("A repeat that disagrees"),
                sentence,
                word=config.spell(row.word),
                place=first.where.lower(),
            )
        elif first is not row:
            merged.update({name: merged.get(name) or value for name, value in values.items()})
            repeats += 1
    return RowValues(by_text, problems, repeats)


def is_other_vocabulary(row: Row, config: BankConfig) -> bool:
    """Whether the row is no error, but merely a phrase or a word that does not fill five tiles."""
    text = config.normalise(row.word[:100])
    if row.problem or config.is_word(text):
        return False
    return len(text) != WORD_LENGTH or not {" ", "-", APOSTROPHE}.isdisjoint(
        text.translate(APOSTROPHES)
    )


def _values(row: Row) -> Values | Problem:
    values: Values = {}
    if row.status:
        if row.status not in STATUSES:
            sentence = _("The status {status} is none of target, guess, hidden and rejected.")
            return Problem(_("An unknown status"), sentence, status=repr(row.status[:30]))
        values["status"] = sys.intern(row.status)  # one copy for all the rows
    if row.hint is not None:
        values["hint"] = validators.tidy_hint(row.hint)
    if row.entry is not None:
        values["entry"] = validators.tidy_hint(row.entry)
        if problem := validators.entry_problem(values["entry"]):
            return problem
    if row.rank:
        match = _RANK.fullmatch(" ".join(row.rank.split()))
        if not match:
            sentence = _("The rank {rank} is not a whole number from 1 up.")
            return Problem(_("An unusable rank"), sentence, rank=repr(row.rank[:30]))
        values["rank"] = int(match[1] or re.sub(r"\D", "", match[2]))
    elif row.rank is not None:
        values["rank"] = None
    return values
