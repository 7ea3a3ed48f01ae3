"""Helpers that the admin's pages share."""

import re
from collections.abc import Iterable
from typing import Any

from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import Http404, HttpRequest
from django.template.response import TemplateResponse
from django.utils.translation import gettext_lazy as _

from game.banks.config import BankConfig
from game.models import Bank, language_choices
from game.numbers import number

MAX_MESSAGES = 10


def config_or_404(code: str) -> BankConfig:
    if config := Bank.objects.configs().get(code):
        return config
    raise Http404


def admin_page(request: HttpRequest, template: str, **context: Any) -> TemplateResponse:
    return TemplateResponse(request, template, admin.site.each_context(request) | context)


def report_unchanged(request: HttpRequest, unchanged: list[tuple[Any, str]], level: int) -> None:
    """Adds a message for each word or day that was not changed, with the reason."""
    sentence = _("“{word}” was left as it is. {reason}")
    lines = [sentence.format(word=word, reason=reason) for word, reason in unchanged[:MAX_MESSAGES]]
    rest = len(unchanged) - MAX_MESSAGES
    if rest > 0:
        lines.append(_("Others left as they are: {n}.").format(n=number(rest)))
    for line in lines:
        messages.add_message(request, level, line)


class BankFilter(admin.SimpleListFilter):
    title = _("word bank")
    parameter_name = "language__exact"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return list(language_choices().items())

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        return queryset.filter(language=self.value()) if self.value() else queryset


@admin.display(description=_("word bank"), ordering="language")
def bank(obj: Any) -> str:
    return str(obj.get_language_display())


def search_pattern(term: str) -> str:
    """Returns a regular expression that matches the term in any case and any folding.

    The cases are listed one by one, because SQLite can ignore case only in ASCII.
    """
    configs = Bank.objects.configs().values()
    parts = []
    for letter in term.strip():
        if letter.isalpha():
            parts.append(f"[{''.join(_letter_forms(letter, configs))}]")
        else:
            parts.append(re.escape(letter))
    return "".join(parts)


def _letter_forms(letter: str, configs: Iterable[BankConfig]) -> list[str]:
    """Returns the characters that count as this letter in any bank, in both cases."""
    variants = {letter, letter.lower()}
    for config in configs:
        folded = config.normalise(letter)
        variants.add(folded or letter)
        variants.update(form for form, plain in config.folding.items() if plain == folded)
    forms = [form for variant in variants for form in {variant, variant.upper()}]
    return sorted(form for form in forms if len(form) == 1)
