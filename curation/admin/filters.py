from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from curation.overview import BANDS
from game.languages import LANGUAGES
from game.models import Status, Word
from radar.board import LENGTHS


class NamedFilter(admin.SimpleListFilter):
    """A filter whose choices are each a label and the arguments of one `filter` call."""

    options: dict[str, tuple[str, dict[str, Any]]]

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [(value, label) for value, (label, _) in self.options.items()]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        option = self.options.get(self.value() or "")
        return queryset.filter(**option[1]) if option else queryset


class StatusFilter(NamedFilter):
    title, parameter_name = "status", "status"
    options = {s.value: (str(s.label), {"status": s}) for s in Status if s != Status.TARGET}


class HintFilter(NamedFilter):
    title, parameter_name = "hint", "hint_is"
    options = {
        "missing": ("Missing", {"hint": ""}),
        "present": ("Present", {"hint__gt": ""}),
        "withheld": ("Withheld for a hidden word", {}),
    }

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        if self.value() != "withheld":
            return super().queryset(request, queryset)
        withheld = map(Word.objects.hint_withheld, LANGUAGES.values())
        return queryset.filter(pk__in=[word.pk for words in withheld for word in words])


class BandFilter(NamedFilter):
    title, parameter_name = "difficulty", "band"
    options = {
        str(number): (band.label, {"difficulty__gte": band.low, "difficulty__lt": band.high})
        for number, band in enumerate(BANDS)
    } | {"unranked": ("not ranked yet", {"difficulty": None})}


class LengthFilter(NamedFilter):
    title, parameter_name = "length", "length"
    options = {str(n): (f"{n} letters", {"text__regex": f"^.{{{n}}}$"}) for n in LENGTHS}
