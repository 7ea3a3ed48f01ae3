"""The history's pages: the list of changes, one change, and the preview of its undo."""

import re
from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.core.paginator import Paginator
from django.db.models import Count, Exists, OuterRef, Q, QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy as _

from curation.admin import access, pages
from curation.history.undo import Plan, needs_superuser, undo
from curation.models import Act, Change, Entry
from game.models import Bank
from game.numbers import number

PAGE_SIZE = 200  # rows


class ChangeAdmin(admin.ModelAdmin[Change]):
    list_display = ("what", "at", "author", pages.bank, "size")
    list_select_related = ("undoes",)
    list_filter = (pages.BankFilter, "author", "undone")
    search_fields = ("summary",)
    search_help_text = _("A whole word finds every change that touched it.")
    show_facets = admin.ShowFacets.NEVER
    actions = None
    ordering = ("-id",)

    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    has_change_permission = has_delete_permission = has_add_permission

    def get_queryset(self, request: HttpRequest) -> QuerySet[Change]:
        # Subqueries, so that only the rows on the page are counted.
        entries = Entry.objects.filter(change=OuterRef("pk")).order_by().values("change")
        undos = Change.objects.filter(undoes=OuterRef("pk"), undone=False)
        size = entries.annotate(size=Count("pk")).values("size")
        return super().get_queryset(request).annotate(size=size, has_undo=Exists(undos))

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        return super().changelist_view(request, {"title": _("History")})

    @admin.display(description=_("what"))
    def what(self, change: Any) -> str:
        if change.undone or change.has_undo:
            state = _("undone") if change.undone else _("undone in part")
            return f"{change} ({state})"
        return str(change)

    @admin.display(description=_("Words and days"))
    def size(self, change: Any) -> str:
        return number(change.size or 0)

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Change], search_term: str
    ) -> tuple[QuerySet[Change], bool]:
        keys = [config.normalise(search_term) for config in Bank.objects.configs().values()]
        touched = Entry.objects.filter(key__in=keys).values("change")
        pattern = pages.search_pattern(search_term)
        acts = [act for act in Act if re.search(pattern, re.sub(r"{\w+}", "", str(act.label)))]
        matches = Q(pk__in=touched) | Q(act__in=acts) | Q(summary__regex=pattern)
        return queryset.filter(matches), False

    def change_view(
        self, request: HttpRequest, object_id: str, form_url: str = "", extra_context: Any = None
    ) -> HttpResponse:
        """Shows what the change did, previews its undo, or undoes it on a POST."""
        if not self.has_view_permission(request):
            raise PermissionDenied
        change = self.get_object(request, object_id)
        if change is None:
            raise Http404
        is_for_owner = needs_superuser(change) and not getattr(request.user, "is_superuser", False)
        may_undo = request.user.has_perms(access.CURATING) and not is_for_owner
        if request.method == "POST":
            if not may_undo:
                raise PermissionDenied
            unchanged = undo(
                change, request.user.get_username(), request.POST.get("shown")
            ).unchanged
            sentence = _("Undone in part: {change}.") if unchanged else _("Undone: {change}.")
            messages.success(request, sentence.format(change=change))
            pages.report_unchanged(request, unchanged, messages.INFO)
            return redirect("admin:curation_change_changelist")
        config = pages.config_or_404(change.language)
        context: dict[str, Any] = {"title": str(change), "change": change, "config": config}
        if may_undo and "undo" in request.GET and not change.undone:
            plan = Plan(change, config)
            context |= {"plan": plan, "steps": plan.as_entries(PAGE_SIZE)}
            return pages.admin_page(request, "curation/history/undo.html", **context)
        context |= {"may_undo": may_undo, "is_for_owner": is_for_owner}
        context["page"] = Paginator(change.entries.all(), PAGE_SIZE).get_page(
            request.GET.get("page")
        )
        return pages.admin_page(request, "curation/history/change.html", **context)
