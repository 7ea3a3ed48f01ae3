"""The admin site: every feature's models and pages, and the front page."""

import re
from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib import admin, messages
from django.contrib.auth.decorators import permission_required, user_passes_test
from django.core.exceptions import BadRequest, PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import URLPattern, URLResolver, path
from django.utils.translation import gettext_lazy as _
from django.views.i18n import set_language

from curation.admin import access
from curation.banks import ready_made
from curation.banks import views as banks
from curation.banks.admin import BankAdmin, SiteAdmin
from curation.history.admin import ChangeAdmin
from curation.imports import views as imports
from curation.models import Change, GuessableWord, ScheduledDay, Target
from curation.schedule.views import ScheduleAdmin
from curation.stats import overview
from curation.stats import views as stats
from curation.words import review_views
from curation.words.admin import GuessableWordAdmin, RadarWordAdmin, TargetAdmin
from game.banks import snapshots
from game.banks.catalogue import load_catalogue
from game.messages import Refused
from game.models import Bank, Site
from radar.models import RadarWord

# The query parameters that the admin's own links use. The list of lock-outs uses `attempt_time`.
LOOKUP = re.compile(
    r"_?[a-z]+(_[a-z]+)*((__id)?__(exact|isnull))?|attempt_time__(year|month|day|gte|lt)"
)
MAX_VALUE_LENGTH = 400


class CurationAdminSite(admin.AdminSite):
    index_title = _("The maintainer’s desk")
    index_template = "curation/desk.html"
    enable_nav_sidebar = False  # the word lists need the width

    def __init__(self, name: str = "admin") -> None:
        super().__init__(name)
        self.register(Target, TargetAdmin)
        self.register(GuessableWord, GuessableWordAdmin)
        self.register(RadarWord, RadarWordAdmin)
        self.register(ScheduledDay, ScheduleAdmin)
        self.register(Change, ChangeAdmin)
        self.register(Site, SiteAdmin)
        self.register(Bank, BankAdmin)

    def get_urls(self) -> list[URLPattern | URLResolver]:
        def curators(view: Callable[..., HttpResponse]) -> Any:
            return self.admin_view(permission_required(access.CURATING, raise_exception=True)(view))

        def owners(view: Callable[..., Any]) -> Any:
            return self.admin_view(user_passes_test(_is_owner)(view))

        return [
            path("add-languages/", owners(ready_made.add), name="add_languages"),
            path("new-bank/", owners(banks.upload), name="new_bank"),
            path("new-bank/<int:pk>/", owners(banks.preview), name="bank_preview"),
            path("import/", curators(imports.upload), name="import"),
            path("import/<int:pk>/", curators(imports.preview), name="import_preview"),
            path("export/<slug:code>.<slug:form>", curators(imports.export), name="export"),
            path("results/<slug:code>.csv", curators(stats.results), name="results"),
            path("refused/<slug:code>/", curators(stats.refused), name="refused"),
            path("erase-counts/", owners(stats.erase), name="erase_counts"),
            path("rank/<slug:code>/", curators(stats.rank_now), name="rank_now"),
            path("review/<slug:code>/", curators(review_views.page), name="review"),
            path("review/<slug:code>/<int:pk>/", curators(review_views.page), name="review"),
            path("language/", set_language, name="language"),
            *super().get_urls(),
        ]

    def each_context(self, request: HttpRequest) -> dict[str, Any]:
        catalogue = snapshots.catalogue()
        return super().each_context(request) | {
            "site_header": catalogue.site.name,
            "site_title": catalogue.site.name,
            "front": catalogue.front,
        }

    def index(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> TemplateResponse:
        catalogue = load_catalogue()
        context: dict[str, Any] = {"open": catalogue.open, "banks": []}
        if request.user.has_perms(access.CURATING):
            context |= overview.front_page(catalogue, request.GET.get("language", ""))
            context["languages_form"] = ready_made.LanguagesForm()
        return super().index(request, context | (extra_context or {}))

    def admin_view(self, view: Any, cacheable: bool = False) -> Any:
        @wraps(view)
        def checked(request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
            _check_address(request)
            try:
                return view(request, *args, **kwargs)
            except OverflowError:  # a number or date in the request that no database can hold
                raise BadRequest from None
            except Refused as refusal:
                unchanged = _("Nothing was changed.")
                messages.error(request, f"{refusal} {unchanged}")
                return redirect(request.get_full_path())

        for_staff = super().admin_view(checked, cacheable)

        @wraps(for_staff)
        def warn_if_logged_out(request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
            is_edit = request.method == "POST" and not request.path.endswith("/logout/")
            if is_edit and not self.has_permission(request):
                expired = _("Your login had expired, so nothing was saved. Log in and do it again.")
                messages.error(request, expired)
            return for_staff(request, *args, **kwargs)

        return warn_if_logged_out


def _is_owner(user: Any) -> bool:
    if not user.is_superuser:
        raise PermissionDenied
    return True


def _check_address(request: HttpRequest) -> None:
    """Refuses unexpected query parameters.

    Django's lists pass any lookup in the address to the database, where many fail or are slow.
    """
    for name, values in request.GET.lists():
        longest = 10 * MAX_VALUE_LENGTH if name == "_changelist_filters" else MAX_VALUE_LENGTH
        if not LOOKUP.fullmatch(name) or len(values) > 200:
            raise BadRequest
        if any(len(value) > longest or "\0" in value for value in values):
            raise BadRequest
