"""The admin site: its front page, and the pages that belong to no one model."""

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

from curation.admin import access, addresses
from curation.banks import owning
from curation.banks import views as founding
from curation.history.admin import ChangeAdmin
from curation.models import Change, GuessableWord, ScheduledDay, Target
from curation.schedule.admin import ScheduleAdmin
from curation.stats import overview
from curation.stats import views as stats
from curation.transfer import views as transfer
from curation.words import reviewing
from curation.words.admin import GuessableWordAdmin, RadarWordAdmin, TargetAdmin
from game import catalogue, snapshots
from game.models import Bank, BankFull
from radar.models import RadarWord


def _is_owner(user: Any) -> bool:
    if not user.is_superuser:
        raise PermissionDenied
    return True


class Desk(admin.AdminSite):
    index_title = _("The maintainer’s desk")
    index_template = "admin/desk.html"
    enable_nav_sidebar = False  # the word lists need the width

    def __init__(self, name: str = "admin") -> None:
        super().__init__(name)
        self.register(Target, TargetAdmin)
        self.register(GuessableWord, GuessableWordAdmin)
        self.register(RadarWord, RadarWordAdmin)
        self.register(ScheduledDay, ScheduleAdmin)
        self.register(Change, ChangeAdmin)

    def get_urls(self) -> list[URLPattern | URLResolver]:
        def curators(view: Callable[..., HttpResponse]) -> Any:
            return self.admin_view(permission_required(access.CURATING, raise_exception=True)(view))

        def owners(view: Callable[..., HttpResponse]) -> Any:
            return self.admin_view(user_passes_test(_is_owner)(view))

        return [
            path("site/", owners(owning.site), name="site"),
            path("site/<slug:code>/", owners(owning.bank), name="bank"),
            path("new-bank/", owners(founding.upload), name="new_bank"),
            path("new-bank/<int:pk>/", owners(founding.preview), name="bank_preview"),
            path("import/", curators(transfer.upload), name="import"),
            path("import/<int:pk>/", curators(transfer.preview), name="import_preview"),
            path("export/<slug:code>.<slug:form>", curators(transfer.export), name="export"),
            path("results/<slug:code>.csv", curators(stats.results), name="results"),
            path("refused/<slug:code>/", curators(stats.page), name="refused"),
            path("rank/<slug:code>/", curators(stats.rank_now), name="rank_now"),
            path("review/<slug:code>/", curators(reviewing.page), name="review"),
            path("review/<slug:code>/<int:pk>/", curators(reviewing.page), name="review"),
            path("language/", set_language, name="language"),
            *super().get_urls(),
        ]

    def each_context(self, request: HttpRequest) -> dict[str, Any]:
        site = snapshots.site()
        own: dict[str, Any] = {
            "site_header": site.site.name,
            "site_title": site.site.name,
            "front": site.front,
        }
        own["languages"] = Bank.objects.languages().values()
        return super().each_context(request) | own

    def index(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> TemplateResponse:
        languages = (
            Bank.objects.languages().values() if request.user.has_perms(access.CURATING) else ()
        )
        described = [overview.describe(language) for language in languages]
        own = {"banks": described, "open": catalogue.load().open}
        return super().index(request, own | (extra_context or {}))

    def admin_view(self, view: Any, cacheable: bool = False) -> Any:
        @wraps(view)
        def guarded(request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
            addresses.check(request)
            Bank.objects.languages()  # which brings the choices in forms and filters up to date
            try:
                return view(request, *args, **kwargs)
            except OverflowError:  # a number or date in the request that no database can hold
                raise BadRequest from None
            except BankFull as refusal:
                unchanged = _("Nothing was changed.")
                messages.error(request, f"{refusal} {unchanged}")
                return redirect(request.get_full_path())

        return super().admin_view(guarded, cacheable)
