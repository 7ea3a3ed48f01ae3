from typing import Any

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.urls import URLPattern

from curation.models import ScheduledDay
from curation.schedule import scheduling


class ScheduleAdmin(admin.ModelAdmin[ScheduledDay]):
    """One page, in the place of the list. No day has a form of its own that could unlock it."""

    def get_urls(self) -> list[URLPattern]:
        return [url for url in super().get_urls() if str(url.name).endswith("_changelist")]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        posted = request.method == "POST"
        if not (self.has_change_permission if posted else self.has_view_permission)(request):
            raise PermissionDenied
        return scheduling.page(request)
