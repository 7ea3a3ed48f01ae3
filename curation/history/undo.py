"""Taking a change back: `planning` works out what that would do, and `undo` does just that."""

from contextlib import suppress
from datetime import date

from django.db import transaction
from django.utils.translation import gettext as _

from curation.history.journal import MODELS, Journal, Refused, recording
from curation.history.planning import Plan, plan
from curation.models import Change, Entry
from game.models import Bank, Word


@transaction.atomic
def undo(change: Change, author: str, shown: str | None = None) -> Plan:
    """`shown` is the digest of the plan that the author agreed to."""
    language = Bank.objects.languages()[change.language]
    summary = _("Undid: {change}").format(change=change)
    with recording(language, author, summary, undoes=change) as journal:
        change.refresh_from_db()
        planned = plan(change)
        if not planned.steps and change.undone:
            raise Refused(_("That change has already been undone."))
        if not planned.steps:
            raise Refused(_("Nothing was undone, because none of that change still stands."))
        if shown and shown != planned.digest:
            raise Refused(_("Nothing was undone, because something has changed. Look again."))
        _carry_out(planned, journal)
        _mark(change, not planned.kept)
        # Fields that are no longer the maintainer's follow the shipped files at the next start.
        Bank.objects.of(language).update(shipped="")
    for follower in change.followers.all():
        with suppress(Refused):  # its day has come, or has been pinned anew
            undo(follower, author)
    return planned


def _carry_out(planned: Plan, journal: Journal) -> None:
    for kind, model in MODELS.items():
        steps = [step for step in planned.steps if step.kind == kind]
        journal.delete(model, [step.word for step in steps if step.word and step.wanted is None])
        for step in steps:
            if step.word and step.wanted:
                journal.update(step.word, step.wanted)
            elif step.wanted:
                values = dict(step.wanted)
                journal.add(model, values.pop("spelling"), values)
    journal.save_words()  # a day can only go back to a word that is a target again
    language, targets = journal.language, Word.objects.of(journal.language).targets()
    for step in (step for step in planned.steps if step.kind == Entry.Kind.DAY):
        fields, word = dict(step.wanted or {}), None
        if text := fields.pop("word", None):
            is_guest, spelling = fields.pop("guest", False), fields.pop("spelling", text)
            word = Word.guest_for(language, spelling) if is_guest else targets.get(text=text)
        journal.set_day(date.fromisoformat(step.key), word, **fields)


def _mark(change: Change, undone: bool) -> None:
    """To undo an undo is to make the change before it stand again, and so on down."""
    Change.objects.filter(pk=change.pk).update(undone=undone)
    if earlier := change.undoes:
        Change.objects.filter(pk=earlier.pk).update(undone=False)
        if earliest := earlier.undoes:
            left = plan(earliest)
            _mark(earliest, not (left.steps or left.kept))
