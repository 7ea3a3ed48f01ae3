"""Importing a word file: `planning` works out what it would change, and `apply` does just that."""

from django.utils.translation import gettext as _

from curation import notices
from curation.importer.planning import Item, Plan, preview
from curation.journal import Refused, recording
from game.languages import Language
from game.models import Word
from game.wordfiles.rows import WordFile

__all__ = ["Item", "Plan", "apply", "preview"]


def apply(
    author: str,
    name: str,
    file: WordFile,
    language: Language,
    status: str,
    *,
    set_status: bool = False,
    skip_bad: bool = False,
    revive: bool = False,
    shown: str | None = None,
) -> Plan:
    """A file with bad rows changes nothing, unless those are skipped.

    `shown` is the digest of the plan that the author agreed to.
    """
    with recording(language, author, _("Imported {file}").format(file=name)) as journal:
        plan = preview(file, language, status, set_status=set_status)
        if shown and shown != plan.digest:
            raise Refused(_("Nothing was imported, because the bank has changed. Look again."))
        if revive:
            plan.accept_revivals()
        for item in plan.new + plan.changed if skip_bad or not plan.refused else ():
            if item.word:
                journal.update(item.word, item.values)
            else:
                journal.add(Word, item.spelling, item.values)
    plan.notices = notices.after(journal)
    return plan
