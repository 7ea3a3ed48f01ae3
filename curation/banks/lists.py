"""Reading a new bank's file of answers, and perhaps one of guesses."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from curation.models import Draft
from game.banks.config import BankConfig
from game.messages import Refused
from game.models import Bank, Status
from game.rules import WORD_LENGTH
from game.wordfiles.reading import read
from game.wordfiles.rows import Instructions, Row, WordFile
from game.wordfiles.table_rows import ADVICE, UnclearColumns
from game.wordfiles.text import WordFileError


class Lists(NamedTuple):
    targets: WordFile
    guesses: list[Row]

    def merged(self, config: BankConfig) -> WordFile:
        """Returns both lists as one file, in which each word has its status."""
        targets = self.targets.rows
        # In an export, the answers are only the rows that say so.
        names_targets = any(row.status == Status.TARGET for row in targets)
        rows = [
            row if row.status or names_targets else row._replace(status="target") for row in targets
        ]
        first = {config.normalise(row.word): row for row in rows}
        for row in self.guesses:
            if same_word := first.get(config.normalise(row.word)):
                row = Row(row.where, row.word, rank=None if same_word.rank else row.rank)
            elif row.status == Status.TARGET:
                row = row._replace(status=None)
            rows.append(row)
        return WordFile("text", rows)


def read_lists(draft: Draft, told: Instructions) -> Lists:
    """Reads the draft's files. The instructions are for the file of answers.

    Raises `UnclearColumns` if the caller must ask what that file's columns hold.
    """
    config = Bank(like=draft.like, dictionary=draft.dictionary).origin
    try:
        targets = read(bytes(draft.targets), config, told)
    except UnclearColumns:
        raise
    except WordFileError as error:
        raise Refused(_("The file of answers: {problem}").format(problem=error)) from None
    if not (targets.rows or told.start):  # a preview lets the owner choose another start
        raise Refused(_("The file of answers holds no words."))
    guesses = _guesses(bytes(draft.guesses), config) if draft.guesses else []
    return Lists(targets, guesses)


def _guesses(data: bytes, config: BankConfig) -> list[Row]:
    """Reads the guesses. Words of other lengths are skipped, so a whole dictionary will do."""
    complaint = _("The file of guesses: {problem}")
    try:
        rows = read(data, config, sift=True).rows
    except WordFileError as error:
        advice = f" {_(ADVICE)}" if isinstance(error, UnclearColumns) else ""
        raise Refused(complaint.format(problem=error) + advice) from None
    where = _("Guesses: {place}")
    rows = [
        row._replace(where=where.format(place=row.where.lower()))
        for row in rows
        if row.problem or len(config.spell(row.word)) == WORD_LENGTH
    ]
    if not rows:
        problem = _("No word of five letters was found. Save it with one word to a line.")
        raise Refused(complaint.format(problem=problem))
    return rows
