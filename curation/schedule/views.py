"""The schedule page. Its first day and the form's date are in the address, so both persist."""

from datetime import date, timedelta
from typing import Any, NamedTuple

from django.contrib import admin, messages
from django.core.exceptions import BadRequest, PermissionDenied
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect
from django.urls import URLPattern
from django.utils.http import urlencode
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from curation.admin import stale_forms
from curation.admin.pages import admin_page, config_or_404
from curation.models import Act, ScheduledDay, day_name
from curation.schedule import pins
from curation.schedule.forms import PasteForm, PinForm
from curation.words.validators import withheld
from game.banks.catalogue import load_catalogue
from game.banks.config import BankConfig
from game.days import clock
from game.models import Bank, Day, Word

PAST_DAYS_SHOWN = timedelta(days=3)
SUCCESS_MESSAGES = {
    Act.PINNED: gettext_lazy("Pinned to {day}."),
    Act.MOVED: gettext_lazy("Moved to {day}."),
    Act.NOTED: gettext_lazy("Saved for {day}."),
    Act.PASTED: gettext_lazy("Days pinned: {n}."),
}


class Row(NamedTuple):
    date: date
    day: Day | None = None
    hint: str = ""  # the day's own, or its word's
    withheld: str = ""
    digest: str = ""


class Page(NamedTuple):
    rows: list[Row]
    earlier: date | None
    later: date


class ScheduleAdmin(admin.ModelAdmin[ScheduledDay]):
    """Replaces the list with the schedule. Days have no change form, which could bypass a lock."""

    def get_urls(self) -> list[URLPattern]:
        return [url for url in super().get_urls() if str(url.name).endswith("_changelist")]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        posted = request.method == "POST"
        if posted:
            is_allowed = self.has_change_permission(request)
        else:
            is_allowed = self.has_view_permission(request)
        if not is_allowed:
            raise PermissionDenied
        config = config_or_404(request.GET.get("language") or load_catalogue().front.code)
        if not posted:
            return _show(request, config)
        with Bank.objects.locked(config):
            return _redraw(request, config) if "redraw" in request.POST else _pin(request, config)


def _show(request: HttpRequest, config: BankConfig, **context: Any) -> HttpResponse:
    today = clock.today(config)
    day = _date(request.GET, "date") or today + clock.ONE_DAY
    initial = {"date": day, "word": request.GET.get("word")}
    blank_forms = {
        "form": PinForm(config, initial=initial, edited=_date(request.GET, "edit")),
        "paste": PasteForm(config, initial=initial, auto_id="paste_%s"),
    }
    title = _("Schedule: {language}").format(language=config.title)
    context |= {"config": config, "today": today, "zone": clock.zone(config).key}
    context["configs"] = Bank.objects.configs().values()
    context["page"] = _page(config, _date(request.GET, "from"))
    return admin_page(
        request, "curation/schedule/schedule.html", title=title, **blank_forms | context
    )


def _pin(request: HttpRequest, config: BankConfig) -> HttpResponse:
    form: PinForm | PasteForm
    context: dict[str, Any]
    is_paste = "words" in request.POST
    if is_paste:
        form = PasteForm(config, request.POST, auto_id="paste_%s")
        context = {"paste": form}
    else:
        form = PinForm(config, request.POST, edited=_date(request.GET, "edit"))
        context = {"form": form}
    if not form.is_valid():
        return _show(request, config, **context)
    lines = pins.examine(config, form.pins, form.edited)
    if any(line.problem for line in lines):
        return _show(request, config, **context, lines=lines)
    must_ask = is_paste or any(line.questions for line in lines)
    if must_ask and request.POST.get("shown") != stale_forms.digest(lines):
        return _show(request, config, **context, lines=lines, digest=stale_forms.digest(lines))

    pins.pin(request.user.get_username(), config, form.act, form.pins)
    last = list(form.pins)[-1]
    message = SUCCESS_MESSAGES[form.act].format(n=len(lines), day=day_name(last))
    if form.act == Act.PINNED:
        message = f"{message} {lines[-1].remark}"
    messages.success(request, message)
    return _go_to(request, config, last + clock.ONE_DAY)


def _redraw(request: HttpRequest, config: BankConfig) -> HttpResponse:
    day = _date(request.POST, "redraw") or date.min
    pins.redraw(request.user.get_username(), config, day, request.POST.get("shown", ""))
    message = (
        _("{day} is no longer pinned.") if "unpin" in request.POST else _("{day} has another word.")
    )
    messages.success(request, message.format(day=day_name(day)))
    return _go_to(request, config, day)


def _go_to(request: HttpRequest, config: BankConfig, day: date) -> HttpResponse:
    """Redirects to a blank form for that day, on a page that shows what was done."""
    params = {n: request.GET[n] for n in ("language", "from", "unfolded") if n in request.GET}
    first, last = _span(config, _date(request.GET, "from"))
    if not first <= day <= last + clock.ONE_DAY:
        params["from"] = str(day - clock.ONE_DAY)
    return redirect(f"{request.path}?{urlencode(params | {'date': str(day)})}")


def _date(data: QueryDict, name: str) -> date | None:
    try:
        return date.fromisoformat(data.get(name, "")) if name in data else None
    except ValueError:
        raise BadRequest from None


def _span(config: BankConfig, start: date | None) -> tuple[date, date]:
    """Returns the first and last days of the page that begins at `start`, or of the default one."""
    today = clock.today(config)
    first = max(start or today - PAST_DAYS_SHOWN, config.first_day)
    last = first + clock.AHEAD - clock.ONE_DAY if start else today + clock.AHEAD
    return first, last


def _page(config: BankConfig, start: date | None) -> Page:
    """Returns a page of days. The default one also lists every later pin and note."""
    first, last = _span(config, start)
    stored = Day.objects.of(config).select_related("word")
    days = list(stored.filter(date__range=(first, last)))
    if not start:
        days += stored.filter(date__gt=last).decided()
    never_shown = Word.objects.never_shown_texts(config)
    listed_words = Word.objects.by_text(config, {day.word.text for day in days if day.word.guest})
    tomorrow = clock.today(config) + clock.ONE_DAY
    rows = {day: Row(day) for day in clock.days(max(first, tomorrow), last)}
    for day in days:
        hint = day.hint or listed_words.get(day.word.text, day.word).hint
        reason = withheld(hint, config, never_shown) or withheld(day.note, config, never_shown)
        if day.pinned and day.date >= tomorrow and day.word.text in never_shown:
            reason = _(
                "Its word is hidden or rejected now, so on its eve the day will draw another."
            )
        rows[day.date] = Row(day.date, day, hint, reason, stale_forms.digest(day.pin))
    earlier = max(first - clock.AHEAD, config.first_day) if first > config.first_day else None
    return Page([rows[day] for day in sorted(rows)], earlier, last + clock.ONE_DAY)
