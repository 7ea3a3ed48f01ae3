"""The admin lists of targets, guessable words and Radar words."""

from functools import cache
from typing import Any

from django.contrib import admin
from django.db.models import F, Q, QuerySet
from django.db.models.functions import Coalesce
from django.http import HttpRequest
from django.template.loader import render_to_string
from django.utils.html import format_html
from django.utils.http import int_to_base36
from django.utils.translation import gettext_lazy as _

from curation.admin.pages import BankFilter
from curation.stats import play_stats
from curation.words import actions, filters, forms, validators
from curation.words.base_admin import CuratedAdmin
from game.days import clock
from game.models import Bank, Day, Status, Word
from game.numbers import number
from solver.ranking.hardness import Hardness


class WordAdmin(CuratedAdmin):
    listed: Q
    search_fields = ("text", "hint")
    search_help_text = _("Searches words of any status, and hints.")
    readonly_fields = ("link", "difficulty", "par", "why", "people", "boards", "days_used")

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Word], search_term: str
    ) -> tuple[QuerySet[Word], bool]:
        # Not in get_queryset: a page that is open must still find a word that has changed lists.
        queryset = queryset if search_term.strip() else queryset.filter(self.listed)
        return super().get_search_results(request, queryset, search_term)

    def get_changelist_instance(self, request: HttpRequest) -> Any:
        changelist = super().get_changelist_instance(request)
        configs = Bank.objects.configs()
        never_shown = cache(Word.objects.never_shown_texts)
        hardness = cache(Hardness)
        for word in changelist.result_list:
            config = configs[word.language]
            word.hardness = hardness(config) if word.status == Status.TARGET else None
            word.withheld = validators.hint_remark(
                word.hint, word.text, config, never_shown(config)
            )
        return changelist

    def get_fieldsets(self, request: HttpRequest, obj: Word | None = None) -> Any:
        main = (None, {"fields": self.get_fields(request, obj)})
        if obj is None:
            return [main]
        if not obj.was_target:
            return [main, (_("In play"), {"fields": ["days_used"]})]
        fields = list(self.readonly_fields)
        if not play_stats.on_word(obj):
            fields.remove("people")
        if obj.status != Status.TARGET:
            fields.remove("link")
        if not self.why(obj):
            fields.remove("why")
        return [main, (_("In play"), {"fields": fields})]

    @admin.display(description=_("A link that plays it"))
    def link(self, word: Word) -> str:
        path = f"/{word.language}/?challenge={int_to_base36(word.pk)}"
        return format_html('<a id="link" href="{0}">{0}</a>', path)

    @admin.display(description=_("why it is hard"), empty_value="")
    def why(self, word: Any) -> str:
        if word.status != Status.TARGET:
            return ""
        # A list has worked out each bank's figures once, for all its rows.
        hardness = getattr(word, "hardness", None) or Hardness(
            Bank.objects.configs()[word.language]
        )
        return hardness.why(word)

    @admin.display(description=_("Players"))
    def people(self, word: Word) -> str:
        return render_to_string(
            "curation/stats/word_stats.html", {"people": play_stats.on_word(word)}
        )

    @admin.display(description=_("hint"), ordering="hint")
    def hint_box(self, word: Any) -> str:
        box = forms.row_form(word).box("hint")
        return format_html('{}<div class="failure">{}</div>', box, word.withheld)

    # A word with no rank is rarer than any that has one.
    @admin.display(description=_("usage rank"), ordering=Coalesce(F("rank"), 2**31 - 1))
    def usage(self, word: Word) -> str:
        return number(word.rank) if word.rank else "–"

    @admin.display(description=_("Replays"))
    def boards(self, word: Word) -> str:
        return render_to_string("curation/words/word_replays.html", {"word": word})

    @admin.display(description=_("Daily word on"))
    def days_used(self, word: Word) -> str:
        today = clock.today(Bank.objects.configs()[word.language])
        days = Day.objects.filter(language=word.language, word__text=word.text)  # as a guest too
        past = days.filter(date__lte=today)
        future = days.filter(date__gt=today)
        return render_to_string(
            "curation/words/word_days.html", {"word": word, "past": past, "future": future}
        )


class TargetAdmin(WordAdmin):
    listed = Q(status=Status.TARGET)
    list_display = (
        "spelling",
        "bank",
        "status_box",
        "hint_box",
        "difficulty",
        "par",
        "usage",
        "why",
        "tick",
    )
    list_filter = (
        BankFilter,
        "reviewed",
        filters.ComingFilter,
        filters.HintFilter,
        filters.BandFilter,
        filters.ParFilter,
        "unsolvable",
    )
    actions = (actions.mark_reviewed, actions.promote, actions.demote, actions.hide, actions.reject)

    def get_changeform_initial_data(self, request: HttpRequest) -> dict[str, Any]:
        return {"status": Status.TARGET, **super().get_changeform_initial_data(request)}


class GuessableWordAdmin(WordAdmin):
    listed = ~Q(status=Status.TARGET)
    list_display = ("spelling", "bank", "status_box", "hint_box", "usage", "tick")
    list_filter = (BankFilter, filters.StatusFilter, "reviewed", filters.HintFilter)
    actions = (
        actions.mark_reviewed,
        actions.promote,
        actions.restore,
        actions.hide,
        actions.reject,
    )


class RadarWordAdmin(CuratedAdmin):
    list_display = ("spelling", "bank", "status_box", "remark", "tick")
    list_filter = (BankFilter, "status", filters.LengthFilter, "reviewed")
    actions = (actions.mark_reviewed, actions.activate, actions.reject)

    def get_changelist_instance(self, request: HttpRequest) -> Any:
        changelist = super().get_changelist_instance(request)
        configs = Bank.objects.configs()
        never_shown = cache(Word.objects.never_shown_texts)
        for word in changelist.result_list:
            word.is_never_shown = word.text in never_shown(configs[word.language])
        return changelist

    @admin.display(description=_("In play"), empty_value="")
    def remark(self, word: Any) -> str:
        if word.is_never_shown:
            return str(_("Out of play: hidden or rejected in the main bank"))
        return ""
