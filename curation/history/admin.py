from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.core.paginator import Paginator
from django.db.models import Count, Exists, OuterRef, Q, QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy as _

from curation.admin import access
from curation.admin.pages import admin_page
from curation.history.journal import Refused
from curation.history.planning import Plan, plan
from curation.history.undo import undo
from curation.models import Change, Entry
from curation.words import actions, search
from game.models import Bank
from game.numbers import number

SHOWN = 200  # rows


class ChangeAdmin(admin.ModelAdmin[Change]):
    list_display = ("what", "at", "author", "language", "size")
    list_filter = ("language", "author", "undone")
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
        keys = [language.normalise(search_term) for language in Bank.objects.languages().values()]
        touched = Entry.objects.filter(key__in=keys).values("change")
        return queryset.filter(
            Q(pk__in=touched) | Q(summary__regex=search.pattern(search_term))
        ), False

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
                done = undo(change, request.user.get_username(), request.POST.get("shown"))
            except Refused as refusal:
                messages.error(request, str(refusal))
                return redirect(request.path)
            _tell(request, change, done)
            return redirect("admin:curation_change_changelist")
        page = Paginator(change.entries.all(), SHOWN).get_page(request.GET.get("page"))
        context = {"title": change.summary, "change": change, "page": page, "may_undo": may_undo}
        if may_undo and "undo" in request.GET:
            planned = plan(change)
            steps = [step.as_entry() for step in planned.steps[:SHOWN]]
            return admin_page(request, "admin/undo.html", **context, plan=planned, steps=steps)
        return admin_page(request, "admin/change_entries.html", **context)


def _tell(request: HttpRequest, change: Change, done: Plan) -> None:
    sentence = _("Undone in part: {change}.") if done.kept else _("Undone: {change}.")
    messages.success(request, sentence.format(change=change))
    actions.name_left(request, done.kept, messages.INFO)
