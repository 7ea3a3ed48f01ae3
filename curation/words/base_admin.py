"""What the word lists of both games share. Every edit goes through the journal."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, ClassVar

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.html import format_html
from django.utils.http import urlencode
from django.utils.text import capfirst
from django.utils.translation import gettext_lazy as _

from curation.admin import pages
from curation.admin.stale_forms import GuardedAdmin
from curation.history.journal import Values, recording
from curation.models import Act, count_words
from curation.words import actions, edits, forms, notices
from game.models import Bank, CuratedWord


def _edited_ids(data: Mapping[str, Any]) -> set[int]:
    """Returns the ids of the words whose posted status or hint differs from the one shown."""
    ids = set()
    for name, value in data.items():
        match = re.fullmatch(r"([0-9]{1,16})-(status|hint)", name)
        if match and value != data.get(f"initial-{name}"):
            ids.add(int(match[1]))
    return ids


class CuratedAdmin(GuardedAdmin):
    form = forms.WordForm
    change_list_template = "curation/words/change_list.html"
    list_per_page = 50
    list_max_show_all = 150  # more rows would pass the limit on fields in one request
    show_facets = admin.ShowFacets.NEVER
    show_full_result_count = False
    search_fields: ClassVar[tuple[str, ...]] = ("text",)
    ordering = ("text",)

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        if "_save" in request.POST:
            return self._save_rows(request)
        context = {
            "title": capfirst(self.opts.verbose_name_plural),
            "searched_words": list(
                self._searched_words(request.GET.get("q", ""), request.GET.get("language__exact"))
            ),
            "can_edit": self.has_change_permission(request),
        }
        return super().changelist_view(request, context)

    def _save_rows(self, request: HttpRequest) -> HttpResponse:
        if not self.has_change_permission(request):
            raise PermissionDenied
        data = request.POST.dict()
        edited = _edited_ids(data)
        rows = {}

        def edit_of(word: CuratedWord) -> Values | str:
            rows[word] = forms.row_form(word, data)
            return rows[word].outcome()

        words = self.model.objects.filter(pk__in=edited)
        outcome = edits.save(request.user.get_username(), Act.EDITED, words, edit_of)
        # Not only those that changed: after a double click, the first click has saved them.
        if outcome.accepted:
            messages.success(
                request, _("Saved {words}.").format(words=count_words(outcome.accepted))
            )
        if len(rows) < len(edited):
            messages.error(request, _("A word that you edited is no longer in the list."))
        elif not edited:
            messages.info(request, _("There was nothing to save."))
        actions.report_outcome(request, edits.Outcome(notices=outcome.notices))
        if not outcome.refusals:
            return redirect(request.get_full_path())
        refused = [(word, reason, rows[word]) for word, reason in outcome.refusals]
        return pages.admin_page(
            request, "curation/words/refused_rows.html", title=_("Not saved"), refused=refused
        )

    def _searched_words(self, term: str, code: str | None) -> Iterator[dict[str, Any]]:
        """Yields, for each bank, the word searched for and the query that would add it."""
        for config in Bank.objects.configs().values():
            if code not in (None, config.code):
                continue
            text = config.normalise(term)
            if config.is_word(text, self.model.LENGTHS):
                word = self.model.objects.of(config).filter(text=text).first()
                query = urlencode({"language": config.code, "spelling": config.spell(term)})
                yield {
                    "word": word,
                    "spelling": config.spell(term),
                    "query": query,
                    "bank": config.title,
                }

    def get_list_display(self, request: HttpRequest) -> Any:
        can_edit = self.has_change_permission(request)
        names: Any = self.list_display
        return names if can_edit else [name.removesuffix("_box") for name in names]

    @admin.display(description=_("status"), ordering="status")
    def status_box(self, word: CuratedWord) -> str:
        row = forms.row_form(word)
        return format_html("{}{}", row.box("status"), row.shown_status())

    @admin.display(description=_("word bank"), ordering="language")
    def bank(self, word: CuratedWord) -> str:
        return pages.bank(word)

    @admin.display(description=_("reviewed"), ordering="reviewed", empty_value="")
    def tick(self, word: CuratedWord) -> str:
        return "✓" if word.reviewed else ""

    def get_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        status, *others = self.model.editable_fields()
        sure = ["sure"] if self.has_change_permission(request) else []
        return ["bank" if obj else "language", "spelling", status, *sure, *others]

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        # Saved games know a word by its id, so its letters never change.
        return ("bank", "spelling", *self.readonly_fields) if obj else ()

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Any], search_term: str
    ) -> tuple[QuerySet[Any], bool]:
        matches = Q()
        if search_term.strip():
            for field in self.search_fields:
                matches |= Q(**{f"{field}__regex": pages.search_pattern(search_term)})
        return queryset.filter(matches), False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False  # a word is rejected instead, so that no import brings it back

    def save_model(self, request: HttpRequest, obj: CuratedWord, form: Any, change: bool) -> None:
        author = request.user.get_username()
        edit = form.edit()
        if change:
            word = self.model.objects.filter(pk=obj.pk)
            outcome = edits.save(author, Act.EDITED, word, lambda word: edit)
        else:
            with recording(obj.language, author, Act.ADDED, word=obj.spelling) as journal:
                obj.pk = journal.add(self.model, obj.spelling, edit).pk
            outcome = edits.Outcome(notices=notices.after(journal))
        actions.report_outcome(request, outcome)

    def history_view(
        self, request: HttpRequest, object_id: str, extra_context: Any = None
    ) -> HttpResponse:
        word = self.get_object(request, object_id) if self.has_view_permission(request) else None
        query = urlencode({"q": word.text, "language__exact": word.language} if word else {})
        return redirect(f"{reverse('admin:curation_change_changelist')}?{query}")

    def log_addition(self, request: HttpRequest, obj: Any, message: Any) -> Any:
        """Does nothing, because the journal has already recorded the edit."""

    log_change = log_addition
