"""The site's own settings, with a row for each bank."""

from typing import Any

from django import forms
from django.db import transaction
from django.utils.translation import gettext_lazy as _

from game import catalogue
from game.models import Bank, Site


class SiteForm(forms.ModelForm[Site]):
    class Meta:
        model = Site
        fields = ("name", "about", "contact", "counting")
        widgets = {"about": forms.Textarea({"rows": 5})}
        help_texts = {
            "contact": _("Such as an email address. Everybody can read it."),
            "counting": _("Totals only, with no address, id or cookie. The About page says so."),
        }

    def __init__(self, data: Any = None) -> None:
        super().__init__(data, instance=Site.load())
        self.banks = Bank.objects.rows()
        self.front = self.data.get("front") or catalogue.load().front.code
        for place, bank in enumerate(self.banks, 1):
            self.fields[f"offered-{bank.pk}"] = forms.BooleanField(
                required=False, initial=bank.offered, disabled=bank.closed
            )
            self.fields[f"position-{bank.pk}"] = forms.IntegerField(
                required=False, initial=place, min_value=0, max_value=999
            )

    def rows(self) -> list[tuple[Bank, forms.BoundField, forms.BoundField]]:
        return [(b, self[f"offered-{b.pk}"], self[f"position-{b.pk}"]) for b in self.banks]

    def clean(self) -> None:
        for place, (bank, offered, position) in enumerate(self.rows(), 1):
            if position.name in self.data:  # a bank that is newer than the page stays as it is
                bank.offered = self.cleaned_data[offered.name]
                typed = self.cleaned_data.get(position.name)
                bank.position = place if typed is None else typed
        offered_now = [bank for bank in self.banks if bank.offered and not bank.closed]
        if not offered_now:
            raise forms.ValidationError(_("Offer at least one word bank."))
        front = min(offered_now, key=lambda bank: (bank.pk != self.front, bank.position))
        self.instance.front = front.pk

    @transaction.atomic
    def save(self, commit: bool = True) -> Site:
        for bank in self.banks:
            if bank.changes():
                bank.save()
        return super().save(commit)
