"""Reading a new bank's file of answers, and perhaps one of guesses."""

import io
from collections.abc import Sequence
from dataclasses import asdict
from typing import NamedTuple

from django.utils.translation import gettext as _

from curation.history.journal import Refused
from curation.models import Draft
from curation.words import validators
from game.banks import languages
from game.banks.config import BankConfig
from game.models import Bank, Status
from game.rules import FIVE_LETTERS, WORD_LENGTH
from game.wordfiles.columns import ADVICE, UnclearColumns
from game.wordfiles.reading import read
from game.wordfiles.rows import IGNORED, Row, WordFile
from game.wordfiles.text import WordFileError

MEANINGS = "hint clue meaning translation definition english подсказка перевод значение"


class AnyLetters(BankConfig):
    """Finds the words in a file whose alphabet is not known yet."""

    def is_word(self, text: str, lengths: range = FIVE_LETTERS) -> bool:
        return len(text) in lengths and text.isalpha()


class KnownWords(BankConfig):
    """Finds the words by their language's, which tells German from its English meanings."""

    def normalise(self, text: str) -> str:
        return super().normalise(_without_article(text, self))

    def is_word(self, text: str, lengths: range = FIVE_LETTERS) -> bool:
        # The further guesses do not count, since they include English names such as "apple".
        words = languages.all_words(self.dictionary)
        return text in words.ranks or text in words.never_shown


class Lists(NamedTuple):
    targets: WordFile
    guesses: list[Row]
    keeps_giveaways: bool

    def giveaways(self, config: BankConfig) -> dict[Row, str]:
        """Returns the rows whose hints give their words away, each with its problem."""
        rows = (row for row in (*self.targets.rows, *self.guesses) if row.hint)
        problems = {
            row: validators.giveaway((row.hint or "")[:200], row.word, config) for row in rows
        }
        return {row: problem for row, problem in problems.items() if problem and row.word}

    def merged(self, config: BankConfig) -> WordFile:
        """Returns both lists as one file, in which each word has its status."""
        dropped = {} if self.keeps_giveaways else self.giveaways(config)
        targets, guesses = (
            [row._replace(hint=None) if row in dropped else row for row in rows]
            for rows in (self.targets.rows, self.guesses)
        )
        # In an export, the answers are only the rows that say so.
        names_targets = any((row.status or "").lower() == Status.TARGET for row in targets)
        rows = [
            row if row.status or names_targets else row._replace(status="target") for row in targets
        ]
        first = {config.normalise(row.word): row for row in rows}
        for row in guesses:
            if same_word := first.get(config.normalise(row.word)):
                row = row._replace(
                    status=None, hint=None, rank=None if same_word.rank else row.rank
                )
            elif (row.status or "").lower() == Status.TARGET:
                row = row._replace(status=None)
            rows.append(row)
        return WordFile("table", rows)


def read_lists(
    draft: Draft,
    roles: Sequence[str] = (),
    has_header: bool | None = None,
    *,
    keeps_giveaways: bool = False,
) -> Lists:
    """Reads the draft's files. `roles` and `has_header` apply to the file of answers.

    Raises `UnclearColumns` if the caller must ask what that file's columns hold.
    """
    origin = Bank(like=draft.like, dictionary=draft.dictionary).origin
    config_class = (
        KnownWords if origin.has_further_guesses else BankConfig if origin.alphabet else AnyLetters
    )
    config = config_class(**asdict(origin))
    try:
        targets = _answers(bytes(draft.targets), config, roles, has_header)
    except UnclearColumns:
        raise
    except WordFileError as error:
        raise Refused(_("The file of answers: {problem}").format(problem=error)) from None
    if not targets.rows:
        raise Refused(_("The file of answers holds no words."))
    guesses = _guesses(bytes(draft.guesses), config) if draft.guesses else []
    return Lists(targets, guesses, keeps_giveaways)


def _answers(
    data: bytes, config: BankConfig, roles: Sequence[str], has_header: bool | None
) -> WordFile:
    """Reads the answers as an import would, except that a column of translations becomes hints."""
    language = languages.known().get(config.dictionary)
    headings = {*MEANINGS.split(), *(language.headings if language else ())}
    # A heading that we do not know says nothing of the columns, so those are found without it.
    file = read(io.BytesIO(data), config, roles, None if has_header and not roles else has_header)
    if has_header and not file.columns:  # such as a grid of words, whose headings would stay in
        file = read(io.BytesIO(data), config, roles, has_header)
    has_no_titles = file.columns and not any(column.title for column in file.columns)
    if has_header is not False and has_no_titles and file.rows:
        word, hint = config.spell(file.rows[0].word), config.spell(file.rows[0].hint or "")
        if has_header or hint in headings or (word in headings and len(word) != WORD_LENGTH):
            file = read(io.BytesIO(data), config, [column.role for column in file.columns], True)
    column_roles = [column.role for column in file.columns]
    for index, column in enumerate(() if roles or "hint" in column_roles else file.columns):
        if column.role == IGNORED and config.spell(column.title) in headings:
            column_roles[index] = "hint"
            file = read(io.BytesIO(data), config, column_roles, True)
            break
    rows = [row._replace(word=_without_article(row.word, config)) for row in file.rows]
    return file._replace(rows=rows)


def _guesses(data: bytes, config: BankConfig) -> list[Row]:
    """Reads the guesses. Words of other lengths are skipped, so a whole dictionary will do."""
    complaint = _("The file of guesses: {problem}")
    try:
        rows = read(io.BytesIO(data), config, sift=True).rows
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


def _without_article(text: str, config: BankConfig) -> str:
    """Removes a leading article: “der Apfel” and “l’école” are APFEL and ÉCOLE."""
    if not config.dictionary:
        return text
    for article in languages.get(config.dictionary).articles:
        start = f"{article} " if article.isalpha() else article
        if text.lower().startswith(start):
            return text[len(start) :].lstrip()
    return text
