"""Adding languages' ready-made banks from the desk, with a tick for each."""

from itertools import chain, count
from typing import Any, NamedTuple

from django import forms
from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.html import format_html
from django.utils.translation import gettext as _

from curation.admin.pages import admin_page
from curation.banks import codes, creation
from game.banks import languages
from game.banks.config import BankConfig
from game.models import Bank


class Offer(NamedTuple):
    config: BankConfig
    tick: forms.BoundField
    code: forms.BoundField | None  # asked only if another bank has the language's own


class LanguagesForm(forms.Form):
    """It offers the languages that have no ready-made bank yet."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        banks = list(Bank.objects.all())
        added = {bank.dictionary for bank in banks if bank.ready_made}
        taken = {bank.pk for bank in banks}
        self.configs = [
            language.config for code, language in languages.known().items() if code not in added
        ]
        for config in self.configs:
            self.fields[config.code] = forms.BooleanField(required=False)
            if config.code in taken:
                self.fields[f"{config.code}_code"] = forms.CharField(
                    required=False,
                    initial=_free_code(config, taken),
                    widget=forms.TextInput({"autocapitalize": "none", "aria-label": _("Code")}),
                )

    def offers(self) -> list[Offer]:
        offers = []
        for config in sorted(self.configs, key=lambda config: config.title):
            name = f"{config.code}_code"
            offers.append(
                Offer(config, self[config.code], self[name] if name in self.fields else None)
            )
        return offers

    def clean(self) -> None:
        self.banks: list[Bank] = []
        for config in self.configs:
            if not self.cleaned_data[config.code]:
                continue
            code = self.cleaned_data.get(f"{config.code}_code", config.code).lower().strip("/")
            try:
                codes.check(code, also_taken=[bank.pk for bank in self.banks])
            except forms.ValidationError as error:
                self.add_error(config.code, error)
            self.banks.append(Bank(code, dictionary=config.code, ready_made=True))


def _free_code(config: BankConfig, taken: set[str]) -> str:
    name = config.english_name.lower()
    candidates = chain([name], (f"{name}-{number}" for number in count(2)))
    return next(code for code in candidates if code not in taken)


def add(request: HttpRequest) -> HttpResponse:
    form = LanguagesForm()
    if request.method == "POST":
        with transaction.atomic():
            # Of two clicks, the second waits here and then finds the languages added.
            Bank.objects.lock(Bank.objects.configs())
            form = LanguagesForm(request.POST)
            if form.is_valid():
                for bank in form.banks:
                    creation.create_ready_made(bank)
                _report(request)
                return redirect("admin:index")
    return admin_page(request, "curation/banks/languages.html", title=_("Add languages"), form=form)


def _report(request: HttpRequest) -> None:
    """Links to the games of the ticked languages, whichever click has made them."""
    ticked = [code for code in languages.known() if code in request.POST]
    banks = Bank.objects.filter(ready_made=True, dictionary__in=ticked)
    for bank in banks:
        sentence = _("“{name}” is ready to play.").format(name=bank)
        messages.success(request, format_html('{0} <a href="/{1}/">/{1}/</a>', sentence, bank.pk))
    if not banks:
        messages.info(request, _("Tick a language to add its game."))
