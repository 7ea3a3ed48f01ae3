"""The admin site, with what the operator needs added: the site's health and its backups."""

import io
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from django.conf import settings
from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.core.management import CommandError
from django.http import FileResponse, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import URLPattern, URLResolver, path
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from curation.admin.site import CurationAdminSite
from game.management import subprocesses
from wordle_site import __version__
from wordle_site.backups import store
from wordle_site.serving import first_admin, health, proxies


class OperatorAdminSite(CurationAdminSite):
    def get_urls(self) -> list[URLPattern | URLResolver]:
        return [
            path("backup/", self.admin_view(download), name="backup"),
            path("first/<slug:token>/", first_admin.page, name="first"),
            *super().get_urls(),
        ]

    def login(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        return super().login(request, {"has_no_admin": first_admin.is_needed()})

    def index(self, request: HttpRequest, extra_context: Any = None) -> TemplateResponse:
        problems = [finding.problem for finding in health.examine().values()]
        context = {
            "problems": [*problems, proxies.setup_problem(request)],
            "last_backup": next(iter(store.contents()), None),
            "backup_days": settings.BACKUP_DAYS,
            "version": __version__,
        }
        return super().index(request, context)


@require_POST
def download(request: HttpRequest) -> HttpResponseBase:
    if not getattr(request.user, "is_superuser", False):
        raise PermissionDenied  # a backup holds the secret key and the password hashes
    try:
        with TemporaryDirectory() as folder:  # the site's own disk may be full
            file = Path(folder, f"fivefold-{timezone.localdate()}.zip")
            subprocesses.run("backup", file)
            return FileResponse(
                io.BytesIO(file.read_bytes()), as_attachment=True, filename=file.name
            )
    except CommandError as error:
        messages.error(request, _("No backup could be made: {cause}").format(cause=error))
        return redirect("admin:index")
