"""Deleting a bank, and keeping the site from offering none."""

from collections.abc import Iterable

from django.apps import apps
from django.db import models
from django.utils.translation import gettext_lazy as _

from curation.history.journal import Refused
from game.models import Bank, Word

NOTHING_OFFERED = _("The site would offer nothing. Offer another word bank first.")


def offers_nothing(changed: Iterable[Bank]) -> bool:
    """Whether that would be so with these rows in the place of the stored ones."""
    rows = {row.pk: row for row in (*Bank.objects.rows(), *changed)}
    return not any(row.offered and not row.closed for row in rows.values())


def delete(bank: Bank) -> None:
    with Bank.objects.locked(bank.config):
        if offers_nothing([Bank(bank.pk, closed=True)]):
            raise Refused(NOTHING_OFFERED)
        tables = [m for m in apps.get_models() if hasattr(m, "language") and not m._meta.proxy]
        # Days protect their words, so the words go after them, and the bank's row last.
        for model in sorted(tables, key=lambda model: (model is Bank, model is Word)):
            models.QuerySet(model).filter(language=bank.pk).delete()
