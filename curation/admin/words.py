from typing import Any

from django.contrib import admin, messages
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string

from curation import overview
from curation.admin import filters
from curation.admin.curated import CuratedAdmin, bulk_edit, mark_reviewed, reject
from curation.models import GuessableWord, Target
from game import clock, play
from game.languages import LANGUAGES
from game.models import Status, Word
from radar.models import RadarWord

promote = bulk_edit("promote", "Promote to target", "Promoted", status=Status.TARGET)
demote = bulk_edit("demote", "Demote to guess", "Demoted", status=Status.GUESS)
restore = bulk_edit("demote", "Make a plain guess", "Restored", status=Status.GUESS)
hide = bulk_edit("hide", "Hide: accept, but never show", "Hid", status=Status.HIDDEN)
activate = bulk_edit("activate", "Make active", "Activated", status=RadarWord.Status.ACTIVE)


class WordAdmin(CuratedAdmin):
    listed: Q
    list_editable = ("status", "hint")
    search_fields = ("text", "hint")
    search_help_text = "Searches words and hints."
    readonly_fields = ("difficulty", "par", "boards", "days_used")

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Word], search_term: str
    ) -> tuple[QuerySet[Word], bool]:
        # Not in get_queryset: a page that is open must still find a word that has changed lists.
        return super().get_search_results(request, queryset.filter(self.listed), search_term)

    def get_fieldsets(self, request: HttpRequest, obj: Word | None = None) -> Any:
        own = (None, {"fields": self.get_fields(request)})
        if obj is None or not obj.was_target:
            return [own]
        return [own, ("In play", {"fields": self.readonly_fields})]

    @admin.display(description="Replays")
    def boards(self, word: Word) -> str:
        replays = play.replays(word.text, word.replays or {})
        for row in (row for replay in replays for row in replay["rows"]):
            row["tiles"] = zip(row["guess"], row["colors"], strict=True)
        return render_to_string("admin/word_replays.html", {"word": word, "replays": replays})

    @admin.display(description="Daily word on")
    def days_used(self, word: Word) -> str:
        today = clock.today(LANGUAGES[word.language])
        past, future = word.days.filter(date__lte=today), word.days.filter(date__gt=today)
        return render_to_string(
            "admin/word_days.html", {"word": word, "past": past, "future": future}
        )


@admin.register(Target)
class TargetAdmin(WordAdmin):
    listed = Q(status=Status.TARGET)
    list_display = ("spelling", "language", "status", "hint", "difficulty", "par", "tick")
    list_filter = ("language", "reviewed", filters.HintFilter, filters.BandFilter, "unsolvable")
    actions = (mark_reviewed, demote, hide, reject)

    def get_changeform_initial_data(self, request: HttpRequest) -> dict[str, Any]:
        return {"status": Status.TARGET, **super().get_changeform_initial_data(request)}


@admin.register(GuessableWord)
class GuessableWordAdmin(WordAdmin):
    listed = ~Q(status=Status.TARGET)
    list_display = ("spelling", "language", "status", "hint", "rank", "tick")
    list_filter = ("language", filters.StatusFilter, "reviewed", filters.HintFilter)
    actions = (mark_reviewed, promote, restore, hide, reject)


@admin.register(RadarWord)
class RadarWordAdmin(CuratedAdmin):
    list_display = ("spelling", "language", "status", "tick")
    list_editable = ("status",)
    list_filter = ("language", "status", filters.LengthFilter, "reviewed")
    actions = (mark_reviewed, activate, reject)

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        if request.method == "GET" and self.has_view_permission(request):
            for language in LANGUAGES.values():
                for shortage in overview.radar_shortages(language):
                    messages.warning(request, shortage)
        return super().changelist_view(request, extra_context)
