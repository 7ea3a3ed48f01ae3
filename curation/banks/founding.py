"""From a file of answers, and perhaps one of guesses, to a bank that can be played."""

import io
from typing import NamedTuple

from django.db.models import Max
from django.utils.translation import gettext as _

from curation.banks import codes
from curation.history.journal import Refused
from curation.models import Draft
from curation.transfer import importer
from game import catalogue, clock, schedule
from game.alphabets.proposing import ANY_LETTERS, CannotFit, propose
from game.languages import Language
from game.models import Bank, BankFull, Status
from game.wordfiles.columns import ADVICE, UnclearColumns
from game.wordfiles.reading import read
from game.wordfiles.rows import WordFile
from game.wordfiles.text import WordFileError

FEW_GUESSES = 500  # with fewer, most of what players try is refused
MEANINGS = {
    "hint",
    "clue",
    "подсказка",
    "meaning",
    "translation",
    "definition",
    "english",
    "перевод",
    "значение",
}


class Lists(NamedTuple):
    targets: WordFile
    guesses: WordFile

    def merged(self, language: Language) -> WordFile:
        """As one file, in which each word has its status."""
        # In an export, the answers are only the rows that say so.
        says = any((row.status or "").lower() == Status.TARGET for row in self.targets.rows)
        rows = [r if r.status or says else r._replace(status="target") for r in self.targets.rows]
        first = {language.normalise(row.word): row for row in rows}
        for row in self.guesses.rows:
            row = row._replace(where=_("Guesses: {place}").format(place=row.where.lower()))
            if twin := first.get(language.normalise(row.word)):
                row = row._replace(status=None, hint=None, rank=None if twin.rank else row.rank)
            elif (row.status or "").lower() == Status.TARGET:
                row = row._replace(status=None)
            rows.append(row)
        return WordFile("table", rows)


def read_lists(draft: Draft) -> Lists:
    letters = draft.like.record if draft.like else ANY_LETTERS

    def one(data: bytes | memoryview, complaint: str) -> WordFile:
        try:
            return _read(data, letters) if data else WordFile("list", [])
        except WordFileError as error:
            advice = f" {_(ADVICE)}" if isinstance(error, UnclearColumns) else ""
            raise Refused(complaint.format(problem=error) + advice) from None

    targets = one(draft.targets, _("The file of answers: {problem}"))
    if not targets.rows:
        raise Refused(_("The file of answers holds no words."))
    return Lists(targets, one(draft.guesses, _("The file of guesses: {problem}")))


def _read(data: bytes | memoryview, letters: Language) -> WordFile:
    """As an import reads it. But a new bank has no hint to lose, so a translation can be one."""
    file = read(io.BytesIO(data), letters)
    roles = [column.role for column in file.columns]
    if file.rows and (file.rows[0].hint or "").lower() in MEANINGS:  # as in "Latin, Meaning"
        return file._replace(rows=file.rows[1:])
    for place, column in enumerate(file.columns):
        if column.title.lower() in MEANINGS and column.role != "word" and "hint" not in roles:
            roles[place] = "hint"
            return read(io.BytesIO(data), letters, roles)
    return file


def proposed(draft: Draft, lists: Lists) -> Bank:
    """Not saved, so the owner can still change it."""
    model = draft.like.record if draft.like else catalogue.load().front
    bank = Bank(language=draft.code, name=draft.name, like=draft.like)
    bank.time_zone, bank.interface = clock.zone(model).key, model.interface
    if draft.like is None:
        try:
            found = propose([row.word for file in lists for row in file.rows])
        except CannotFit as error:
            raise Refused(str(error)) from None
        vars(bank).update(Bank.letter_fields(found))
    return bank


def preview(bank: Bank, lists: Lists) -> importer.Plan:
    try:
        return importer.preview(lists.merged(bank.record), bank.record, Status.GUESS)
    except BankFull as error:
        raise Refused(str(error)) from None


def answers_in(plan: importer.Plan) -> list[importer.Item]:
    return [item for item in plan.new if item.values.get("status") == Status.TARGET]


def has_few_guesses(bank: Bank, plan: importer.Plan) -> bool:
    return bank.like is None and len(plan.new) < FEW_GUESSES


def found(author: str, bank: Bank, lists: Lists, *, revive: bool) -> None:
    """Bad rows are skipped, so show its preview first."""
    bank.clean()
    source = lists.merged(bank.record), bank.record, Status.GUESS
    with importer.ready(author, bank.name, *source, skip_bad=True, revive=revive) as job:
        codes.check(bank.pk)
        if not answers_in(job.plan):
            raise Refused(_("None of the answers can be used, so there would be nothing to play."))
        bank.first_day = max(clock.today(bank.record), clock.FIRST_DAY)
        bank.position = (Bank.objects.aggregate(last=Max("position"))["last"] or 0) + 1
        bank.save(force_insert=True)
        job.write()
        schedule.top_up(bank.record)
