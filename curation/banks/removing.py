"""Taking a bank off the site, which loses nothing, and deleting one, which loses it all."""

from django.apps import apps
from django.db import models
from django.utils.translation import gettext as _

from curation.history.journal import Refused
from game.languages import LANGUAGES
from game.models import Bank, Word


def close(bank: Bank) -> None:
    with Bank.objects.locked(bank.record):
        _require_another(bank)
        bank.closed = True
        bank.save()


def delete(bank: Bank) -> None:
    if bank.pk in LANGUAGES:
        raise Refused(_("A shipped word bank can be taken off the site, but not deleted."))
    with Bank.objects.locked(bank.record):
        _require_another(bank)
        if names := [themed.name for themed in bank.themed.all()]:
            sentence = _("These word banks use its letters and words, so it stays: {names}.")
            raise Refused(sentence.format(names=", ".join(names)))
        tables = [m for m in apps.get_models() if hasattr(m, "language") and not m._meta.proxy]
        # Days protect their words, so the words go after them, and the bank's row last.
        for model in sorted(tables, key=lambda model: (model is Bank, model is Word)):
            models.QuerySet(model).filter(language=bank.pk).delete()


def _require_another(bank: Bank) -> None:
    if not any(row.offered and not row.closed for row in Bank.objects.rows() if row.pk != bank.pk):
        raise Refused(_("The site would offer nothing. Offer another word bank first."))
