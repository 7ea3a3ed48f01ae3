from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.core.paginator import Paginator
from django.db.models import Count, Q, QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect

from curation import access
from curation.journal import Refused
from curation.models import Change, Entry
from curation.undo import undo
from curation.views import admin_page
from game.languages import LANGUAGES


@admin.register(Change)
class ChangeAdmin(admin.ModelAdmin[Change]):
    list_display = ("what", "at", "author", "language", "size")
    list_filter = ("language", "author", "undone")
    search_fields = ("summary",)
    search_help_text = "A whole word finds every change that touched it."
    show_facets = admin.ShowFacets.NEVER
    ordering = ("-id",)

    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    has_change_permission = has_delete_permission = has_add_permission

    def get_queryset(self, request: HttpRequest) -> QuerySet[Change]:
        return super().get_queryset(request).annotate(size=Count("entries"))

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        return super().changelist_view(request, {"title": "History"})

    def what(self, change: Change) -> str:
        return f"{change} (undone)" if change.undone else str(change)

    @admin.display(description="Words and days")
    def size(self, change: Any) -> str:
        return f"{change.size:,}"

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Change], search_term: str
    ) -> tuple[QuerySet[Change], bool]:
        keys = [language.normalise(search_term) for language in LANGUAGES.values()]
        touched = Entry.objects.filter(key__in=keys).values("change")
        return queryset.filter(Q(pk__in=touched) | Q(summary__icontains=search_term)), False

    def change_view(
        self, request: HttpRequest, object_id: str, form_url: str = "", extra_context: Any = None
    ) -> HttpResponse:
        """What the change did, with the button that undoes it."""
        may_undo = request.user.has_perms(access.CURATING)
        if not (may_undo if request.method == "POST" else self.has_view_permission(request)):
            raise PermissionDenied
        change = self.get_object(request, object_id)
        if change is None:
            raise Http404
        if request.method == "POST":
            try:
                kept = undo(change, request.user.get_username())
                later = f" Left as they are, because they were edited or played since: {kept:,}."
                messages.success(request, f"Undone: {change}.{later if kept else ''}")
            except Refused as refusal:
                messages.error(request, str(refusal))
            return redirect("admin:curation_change_changelist")
        page = Paginator(change.entries.all(), 200).get_page(request.GET.get("page"))
        context = {"title": change.summary, "change": change, "page": page, "may_undo": may_undo}
        return admin_page(request, "admin/change_entries.html", **context)
