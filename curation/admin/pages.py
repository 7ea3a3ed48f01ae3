"""What the desk's pages share."""

import re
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
    """Each is a word or a day, and why it was not changed."""
    sentence = _("“{word}” was left as it is. {reason}")
    lines = [sentence.format(word=word, reason=reason) for word, reason in unchanged[:MAX_MESSAGES]]
    if rest := len(unchanged[MAX_MESSAGES:]):
        lines.append(_("Others left as they are: {n}.").format(n=number(rest)))
    for line in lines:
        messages.add_message(request, level, line)


class BankFilter(admin.SimpleListFilter):
    title, parameter_name = _("word bank"), "language__exact"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return list(language_choices().items())

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        return queryset.filter(language=self.value()) if self.value() else queryset


@admin.display(description=_("word bank"), ordering="language")
def bank(obj: Any) -> str:
    return str(obj.get_language_display())


def search_pattern(term: str) -> str:
    """A regular expression for any case or folding. SQLite knows the case of ASCII only."""
    parts, configs = [], Bank.objects.configs().values()
    for letter in term.strip():
        same = {letter, letter.lower()}
        for config in configs:
            folded = config.normalise(letter)
            same |= {folded or letter, *(a for a, b in config.folding.items() if b == folded)}
        forms = sorted(form for one in same for form in {one, one.upper()} if len(form) == 1)
        parts.append(f"[{''.join(forms)}]" if letter.isalpha() else re.escape(letter))
    return "".join(parts)
