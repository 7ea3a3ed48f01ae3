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
from django.utils.translation import gettext_lazy as _
from django.views.i18n import set_language

from curation import access, addresses, overview
from curation.views import banks, importing, reviewing
from game.languages import LANGUAGES
from game.models import BankFull


class Desk(admin.AdminSite):
    site_header = site_title = "Fivefold"
    index_title = _("The maintainer’s desk")
    index_template = "admin/desk.html"
    enable_nav_sidebar = False  # the word lists need the width

    def get_urls(self) -> list[URLPattern | URLResolver]:
        def curators(view: Callable[..., HttpResponse]) -> Any:
            return self.admin_view(permission_required(access.CURATING, raise_exception=True)(view))

        return [
            path("import/", curators(importing.upload), name="import"),
            path("import/<int:pk>/", curators(importing.preview), name="import_preview"),
            path("export/<slug:code>.<slug:form>", curators(banks.export), name="export"),
            path("rank/<slug:code>/", curators(banks.rank_now), name="rank_now"),
            path("review/<slug:code>/", curators(reviewing.page), name="review"),
            path("review/<slug:code>/<int:pk>/", curators(reviewing.page), name="review"),
            path("language/", set_language, name="language"),
            *super().get_urls(),
        ]

    def index(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> TemplateResponse:
        languages = LANGUAGES.values() if request.user.has_perms(access.CURATING) else ()
        described = [overview.describe(language) for language in languages]
        return super().index(request, {"banks": described, **(extra_context or {})})

    def admin_view(self, view: Any, cacheable: bool = False) -> Any:
        @wraps(view)
        def guarded(request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
            addresses.check(request)
            try:
                return view(request, *args, **kwargs)
            except OverflowError:  # a number or date in the request that no database can hold
                raise BadRequest from None
            except BankFull as refusal:
                unchanged = _("Nothing was changed.")
                messages.error(request, f"{refusal} {unchanged}")
                return redirect(request.get_full_path())

        return super().admin_view(guarded, cacheable)
