"""The admin site: its front page, and the pages that belong to no one model."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib import admin, messages
from django.contrib.auth.decorators import permission_required
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import URLPattern, URLResolver, path

from curation import access, addresses, overview, views
from game.languages import LANGUAGES
from game.models import BankFull


class Desk(admin.AdminSite):
    site_header = site_title = "Fivefold"
    index_title = "The maintainer’s desk"
    index_template = "admin/desk.html"
    enable_nav_sidebar = False  # the word lists need the width

    def get_urls(self) -> list[URLPattern | URLResolver]:
        def curators(view: Callable[..., HttpResponse]) -> Any:
            return self.admin_view(permission_required(access.CURATING, raise_exception=True)(view))

        return [
            path("import/", curators(views.upload), name="import"),
            path("import/<int:pk>/", curators(views.preview), name="import_preview"),
            path("export/<slug:code>.<slug:form>", curators(views.export), name="export"),
            path("rank/<slug:code>/", curators(views.rank_now), name="rank_now"),
            *super().get_urls(),
        ]

    def index(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> TemplateResponse:
        languages = LANGUAGES.values() if request.user.has_perms(access.CURATING) else ()
        banks = [overview.describe(language) for language in languages]
        return super().index(request, {"banks": banks, **(extra_context or {})})

    def admin_view(self, view: Any, cacheable: bool = False) -> Any:
        @wraps(view)
        def guarded(request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
            addresses.check(request)
            try:
                return view(request, *args, **kwargs)
            except OverflowError:  # a number or date in the request that no database can hold
                raise BadRequest from None
            except BankFull as refusal:
                messages.error(request, f"Nothing was changed. {refusal}")
                return redirect(request.get_full_path() if request.POST else "admin:import")

        return super().admin_view(guarded, cacheable)
