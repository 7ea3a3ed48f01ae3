from datetime import timedelta
from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern
from django.utils.translation import gettext as _

from curation import pins
from curation.forms import DayForm, PinForm
from curation.journal import Refused
from curation.models import ScheduledDay
from curation.notices import day_name
from curation.pages import admin_page, language_or_404
from game import catalogue, clock
from game.languages import Language
from game.models import Bank

BEHIND = timedelta(days=3)


@admin.register(ScheduledDay)
class ScheduleAdmin(admin.ModelAdmin[ScheduledDay]):
    """One page, in the place of the list. No day has a form of its own that could unlock it."""

    def get_urls(self) -> list[URLPattern]:
        return [url for url in super().get_urls() if str(url.name).endswith("_changelist")]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        posted = request.method == "POST"
        if not (self.has_change_permission if posted else self.has_view_permission)(request):
            raise PermissionDenied
        language = language_or_404(request.GET.get("language") or catalogue.load().front.code)
        today = clock.today(language)
        form = PinForm(initial={"date": today + clock.ONE_DAY, "word": request.GET.get("word")})
        doubt = None
        if posted:
            sent = (PinForm if "word" in request.POST else DayForm)(request.POST)
            try:
                if sent.is_valid():
                    messages.success(request, self._change(request, language, sent))
                    return redirect(f"{request.path}?language={language.code}")
            except pins.Unsure as unsure:
                doubt = str(unsure)
            except Refused as refusal:
                messages.error(request, str(refusal))
            form = sent if isinstance(sent, PinForm) else form
        days = ScheduledDay.objects.of(language).filter(date__gte=today - BEHIND)
        days = days.exclude(date__gt=today + clock.AHEAD, pinned=False)
        return admin_page(
            request,
            "admin/schedule.html",
            title=_("Schedule: {language}").format(language=language.title),
            language=language,
            languages=Bank.objects.languages().values(),
            today=today,
            days=days.select_related("word"),
            form=form,
            doubt=doubt,
            unfolded="unfolded" in request.GET,
        )

    def _change(self, request: HttpRequest, language: Language, form: DayForm) -> str:
        author, day = request.user.get_username(), form.cleaned_data["date"]
        if "word" not in form.cleaned_data:
            pins.redraw(author, language, day, unpin="unpin" in request.POST)
            done = (
                _("{day} is no longer pinned.")
                if "unpin" in request.POST
                else _("{day} has another word.")
            )
            return done.format(day=day_name(day))
        word, sure = form.cleaned_data["word"], "sure" in request.POST
        if other := pins.pin(author, language, day, word, sure=sure):
            done = _("Pinned to {day}. It had been planned for {other}, which gets another word.")
            return done.format(day=day_name(day), other=day_name(other))
        return _("Pinned to {day}.").format(day=day_name(day))
