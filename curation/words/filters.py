"""The filters beside the word lists."""

from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from curation.stats.overview import BANDS
from game.models import Bank, Day, Status, Word
from radar.grid import LENGTHS


class NamedFilter(admin.SimpleListFilter):
    """A filter whose choices are each a label and the arguments of one `filter` call."""

    options: dict[str, tuple[Any, dict[str, Any]]]

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [(value, label) for value, (label, _filter) in self.options.items()]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        option = self.options.get(self.value() or "")
        if not option:
            return queryset
        _label, lookups = option
        return queryset.filter(**lookups)


class StatusFilter(NamedFilter):
    title = _("status")
    parameter_name = "status"
    options = {s.value: (s.label, {"status": s}) for s in Status if s != Status.TARGET}


class HintFilter(NamedFilter):
    title = _("hint")
    parameter_name = "hint_is"
    options = {
        "missing": (_("Missing"), {"hint": ""}),
        "present": (_("Present"), {"hint__gt": ""}),
        "withheld": (_("Withheld for a hidden word"), {}),
    }

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        if self.value() != "withheld":
            return super().queryset(request, queryset)
        withheld = map(Word.objects.with_withheld_hint, Bank.objects.configs().values())
        return queryset.filter(pk__in=[word.pk for words in withheld for word in words])


class ComingFilter(NamedFilter):
    title = _("schedule")
    parameter_name = "coming"
    options = {"30": (_("In the next 30 days"), {})}

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        if self.value() not in self.options:
            return queryset
        coming = (Day.objects.within(config, days=30) for config in Bank.objects.configs().values())
        return queryset.filter(pk__in=[day.word_id for days in coming for day in days])


def _bands_of(field: str) -> dict[str, tuple[Any, dict[str, Any]]]:
    return {
        str(number): (band.label, {f"{field}__gte": band.low, f"{field}__lt": band.high})
        for number, band in enumerate(BANDS)
    }


class BandFilter(NamedFilter):
    title = _("difficulty")
    parameter_name = "band"
    options = _bands_of("difficulty") | {"unranked": (_("not ranked yet"), {"difficulty": None})}


class ParFilter(NamedFilter):
    title = _("par")
    parameter_name = "par_band"
    options = _bands_of("par")


class LengthFilter(NamedFilter):
    title = _("length")
    parameter_name = "length"
    options = {str(n): (str(n), {"text__regex": f"^.{{{n}}}$"}) for n in LENGTHS}
