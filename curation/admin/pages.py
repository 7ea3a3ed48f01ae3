"""What the desk's own pages share."""

from typing import Any

from django.contrib import admin
from django.http import Http404, HttpRequest
from django.template.response import TemplateResponse

from game.languages import Language
from game.models import Bank


def language_or_404(code: str) -> Language:
    if language := Bank.objects.languages().get(code):
        return language
    raise Http404


def admin_page(request: HttpRequest, template: str, **context: Any) -> TemplateResponse:
    return TemplateResponse(request, template, admin.site.each_context(request) | context)
