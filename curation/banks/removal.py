"""Deletes a bank, and makes sure that the site still offers one."""

from collections.abc import Iterable

from django.apps import apps
from django.db import models
from django.utils.translation import gettext_lazy as _

from game.messages import Refused
from game.models import Bank, Word

NOTHING_OFFERED = _("The site would offer nothing. Offer another word bank first.")


def offers_nothing(changed: Iterable[Bank]) -> bool:
    """Returns whether the site would offer no bank if these replaced the stored ones."""
    banks = {bank.pk: bank for bank in (*Bank.objects.in_order(), *changed)}
    return not any(bank.offered and not bank.closed for bank in banks.values())


def delete(bank: Bank) -> None:
    with Bank.objects.locked(bank.config):
        if offers_nothing([Bank(bank.pk, closed=True)]):
            raise Refused(NOTHING_OFFERED)
        tables = [
            model
            for model in apps.get_models()
            if hasattr(model, "language") and not model._meta.proxy
        ]
        # Days protect their words, so the words go after them, and the bank's row last.
        for model in sorted(tables, key=lambda model: (model is Bank, model is Word)):
            models.QuerySet(model).filter(language=bank.pk).delete()
