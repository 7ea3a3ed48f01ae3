"""What the word lists of both games share. Every edit goes through the journal."""

from collections.abc import Callable
from typing import Any, ClassVar

from django.contrib import admin, messages
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.http import urlencode
from django.utils.text import capfirst

from curation import edits
from curation.forms import WordForm
from curation.journal import recording
from game.languages import LANGUAGES
from game.models import CuratedQuerySet, CuratedWord

MOST_MESSAGES = 10


def bulk_edit(name: str, description: str, verb: str, **values: Any) -> Callable[..., None]:
    @admin.action(description=description, permissions=["change"])
    def action(_: Any, request: HttpRequest, words: CuratedQuerySet[CuratedWord]) -> None:
        count, refusals = edits.edit(request.user.get_username(), verb, words, values)
        messages.success(request, f"{verb} {count:,} {'word' if count == 1 else 'words'}.")
        if rest := refusals[MOST_MESSAGES:]:
            refusals[MOST_MESSAGES:] = [f"{len(rest):,} more were left as they are."]
        for refusal in refusals:
            messages.error(request, refusal)

    action.__name__ = name
    return action


mark_reviewed = bulk_edit("mark_reviewed", "Mark as reviewed", "Reviewed", reviewed=True)
reject = bulk_edit("reject", "Reject", "Rejected", status="rejected")


class CuratedAdmin(admin.ModelAdmin[Any]):
    form = WordForm
    list_per_page = 50
    list_max_show_all = 150  # more rows would pass the limit on fields in one request
    show_facets = admin.ShowFacets.NEVER
    show_full_result_count = False
    search_fields: ClassVar[tuple[str, ...]] = ("text",)
    ordering = ("text",)

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        return super().changelist_view(request, {"title": capfirst(self.opts.verbose_name_plural)})

    @admin.display(description="Reviewed", ordering="reviewed")
    def tick(self, word: CuratedWord) -> str:
        return "✓" if word.reviewed else ""

    def get_changelist_form(self, request: HttpRequest, **kwargs: Any) -> Any:
        return super().get_changelist_form(request, form=WordForm, **kwargs)

    def get_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        return self.fields or ("language", "spelling", *self.model.editable_fields())

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        # Saved games know a word by its id, so its letters never change.
        return ("language", "spelling", *self.readonly_fields) if obj else ()

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Any], search_term: str
    ) -> tuple[QuerySet[Any], bool]:
        # SQLite ignores case in ASCII only, and knows nothing of ё.
        found = Q()
        for language in LANGUAGES.values() if search_term.strip() else ():
            for field in self.search_fields:
                found |= Q(**{f"{field}__icontains": language.normalise(search_term)})
        return queryset.filter(found), False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False  # a word is rejected instead, so that no import brings it back

    def save_model(self, request: HttpRequest, obj: CuratedWord, form: Any, change: bool) -> None:
        author = request.user.get_username()
        if change:
            word = self.model.objects.filter(pk=obj.pk)
            # An earlier row of the same save can have hidden a word that this row's hint uses.
            for refusal in edits.edit(author, "Edited", word, form.values())[1]:
                messages.error(request, refusal)
        else:
            with recording(LANGUAGES[obj.language], author, f"Added “{obj}”") as journal:
                obj.pk = journal.add(self.model, obj.spelling, form.values()).pk

    def history_view(
        self, request: HttpRequest, object_id: str, extra_context: Any = None
    ) -> HttpResponse:
        word = self.get_object(request, object_id) if self.has_view_permission(request) else None
        query = urlencode({"q": word.text, "language__exact": word.language} if word else {})
        return redirect(f"{reverse('admin:curation_change_changelist')}?{query}")

    def log_addition(self, request: HttpRequest, obj: Any, message: Any) -> Any:
        """The journal has recorded it, with the values."""

    log_change = log_addition
