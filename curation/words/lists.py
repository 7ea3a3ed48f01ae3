"""What the word lists of both games share. Every edit goes through the journal."""

from collections.abc import Iterator
from typing import Any, ClassVar

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.http import urlencode
from django.utils.text import capfirst
from django.utils.translation import gettext_lazy as _

from curation.admin.pages import admin_page
from curation.history.journal import recording
from curation.words import actions, edits, notices, rows, search
from curation.words.forms import WordForm
from game.models import Bank, CuratedWord, Status


class CuratedAdmin(admin.ModelAdmin[Any]):
    form = WordForm
    change_list_template = "admin/word_list.html"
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
            "sought": list(self._sought(request.GET.get("q", ""))),
            "can_edit": self.has_change_permission(request),
        }
        return super().changelist_view(request, context)

    def _save_rows(self, request: HttpRequest) -> HttpResponse:
        if not self.has_change_permission(request):
            raise PermissionDenied
        typed = rows.edits_in(request.POST, self.model)
        words, author = self.model.objects.filter(pk__in=typed), request.user.get_username()
        outcome = edits.save(author, str(_("Edited {words}")), words, lambda word: typed[word.pk])
        found = words.count()
        # Not only those that changed: after a double click, the first click has saved them.
        if saved := found - len(outcome.refusals):
            messages.success(request, _("Saved {words}.").format(words=edits.count_words(saved)))
        if found < len(typed):
            messages.error(request, _("A word that you edited is no longer in the list."))
        elif not typed:
            messages.info(request, _("There was nothing to save."))
        actions.tell(request, edits.Outcome(notices=outcome.notices))
        if not outcome.refusals:
            return redirect(request.get_full_path())
        refused = [
            (word, reason, [rows.box(word, name, value) for name, value in edit.values.items()])
            for word, edit, reason in outcome.refusals
        ]
        return admin_page(request, "admin/refused_rows.html", title=_("Not saved"), refused=refused)

    def _sought(self, term: str) -> Iterator[dict[str, Any]]:
        """The word that was searched for, whatever the filters, or the way to add it."""
        for language in Bank.objects.languages().values():
            if language.is_word(text := language.normalise(term), self.model.LENGTHS):
                word = self.model.objects.of(language).filter(text=text).first()
                query = urlencode({"language": language.code, "spelling": language.spell(term)})
                yield {
                    "word": word,
                    "spelling": language.spell(term),
                    "query": query,
                    "bank": language.title,
                }

    def get_list_display(self, request: HttpRequest) -> Any:
        can_edit = self.has_change_permission(request)
        return [
            str(name) if can_edit else str(name).removesuffix("_box") for name in self.list_display
        ]

    @admin.display(description=_("status"), ordering="status")
    def status_box(self, word: CuratedWord) -> str:
        return rows.box(word, "status")

    @admin.display(description=_("reviewed"), ordering="reviewed", empty_value="")
    def tick(self, word: CuratedWord) -> str:
        return "✓" if word.reviewed else ""

    def get_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        fields = list(self.fields or ("language", "spelling", *self.model.editable_fields()))
        if obj and obj.status == Status.HIDDEN and self.has_change_permission(request):
            fields.insert(3, "sure")
        return fields

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        # Saved games know a word by its id, so its letters never change.
        return ("language", "spelling", *self.readonly_fields) if obj else ()

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Any], search_term: str
    ) -> tuple[QuerySet[Any], bool]:
        found = Q()
        for field in self.search_fields if search_term.strip() else ():
            found |= Q(**{f"{field}__regex": search.pattern(search_term)})
        return queryset.filter(found), False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False  # a word is rejected instead, so that no import brings it back

    def save_model(self, request: HttpRequest, obj: CuratedWord, form: Any, change: bool) -> None:
        author, edit = request.user.get_username(), form.edit()
        if change:
            word = self.model.objects.filter(pk=obj.pk)
            outcome = edits.save(author, str(_("Edited {words}")), word, lambda word: edit)
        else:
            summary = _("Added “{word}”").format(word=obj)
            with recording(Bank.objects.languages()[obj.language], author, summary) as journal:
                obj.pk = journal.add(self.model, obj.spelling, edit.values).pk
            outcome = edits.Outcome(notices=notices.after(journal))
        actions.tell(request, outcome)

    def history_view(
        self, request: HttpRequest, object_id: str, extra_context: Any = None
    ) -> HttpResponse:
        word = self.get_object(request, object_id) if self.has_view_permission(request) else None
        query = urlencode({"q": word.text, "language__exact": word.language} if word else {})
        return redirect(f"{reverse('admin:curation_change_changelist')}?{query}")

    def log_addition(self, request: HttpRequest, obj: Any, message: Any) -> Any:
        """The journal has recorded it, with the values."""

    log_change = log_addition
