"""The schedule. Its page and the form's date are in the address, so both keep their place."""

from datetime import date
from typing import Any

from django.contrib import messages
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.http import urlencode
from django.utils.translation import gettext as _

from curation.admin.pages import admin_page, language_or_404
from curation.history.journal import Refused
from curation.schedule import pins, schedule_page
from curation.schedule.forms import DayForm, PasteForm, PinForm
from curation.words.notices import day_name
from game import catalogue, clock
from game.languages import Language
from game.models import Day


def page(request: HttpRequest) -> HttpResponse:
    language = language_or_404(request.GET.get("language") or catalogue.load().front.code)
    today, shown = clock.today(language), schedule_page.page(language, _date(request, "from"))
    chosen = _date(request, "date") or today + clock.ONE_DAY
    initial: dict[str, Any] = {"date": chosen, "word": request.GET.get("word")}
    if "edit" in request.GET:
        for told in Day.objects.future(language).filter(date=chosen).values("date", "hint", "note"):
            initial |= told | {f"seen_{name}": value for name, value in told.items()}
    context: dict[str, Any] = {
        "form": PinForm(request.POST if "word" in request.POST else None, initial=initial),
        "paste": PasteForm(
            request.POST if "words" in request.POST else None, initial=initial, auto_id="paste_%s"
        ),
    }
    try:
        if request.method == "POST" and (last := _change(request, language, context)):
            return _go_on(request, last, shown)
    except pins.Unsure as unsure:
        context["doubt"] = str(unsure)
    except Refused as refusal:
        messages.error(request, str(refusal))
    title = _("Schedule: {language}").format(language=language.title)
    context |= {"language": language, "today": today, "page": shown}
    return admin_page(request, "admin/schedule.html", title=title, **context)


def _date(request: HttpRequest, name: str) -> date | None:
    try:
        return date.fromisoformat(request.GET[name]) if name in request.GET else None
    except ValueError:
        raise BadRequest from None


def _change(request: HttpRequest, language: Language, context: dict[str, Any]) -> date | None:
    """Returns the last day that it changed."""
    author, form, paste = request.user.get_username(), context["form"], context["paste"]
    if form.is_valid():
        outcome = pins.pin(author, language, form.wish(), sure="sure" in request.POST)
        said = _("Pinned to {day}.")
        if outcome.swapped_with:
            said = _("Pinned to {day}. It had been planned for {other}, which gets another word.")
        other = outcome.swapped_with and day_name(outcome.swapped_with)
        said = said.format(day=day_name(outcome.pin.day), other=other)
        messages.success(request, f"{said} {outcome.remark}")
        return outcome.pin.day
    if paste.is_valid():
        agreed = request.POST.get("shown", "")
        outcomes, is_done = pins.pin_several(author, language, paste.wishes(), agreed)
        if is_done:
            messages.success(request, _("Days pinned: {n}.").format(n=len(outcomes)))
            return outcomes[-1].pin.day
        is_sound = not any(outcome.problem for outcome in outcomes)
        context |= {"outcomes": outcomes, "digest": is_sound and pins.digest(outcomes)}
    elif not (form.is_bound or paste.is_bound) and (sent := DayForm(request.POST)).is_valid():
        day: date = sent.cleaned_data["date"]
        unpin = "unpin" in request.POST
        also = pins.redraw(author, language, day, unpin=unpin)
        said = _("{day} is no longer pinned.") if unpin else _("{day} has another word.")
        messages.success(request, " ".join([said.format(day=day_name(day)), *also]))
        return day - clock.ONE_DAY
    return None


def _go_on(request: HttpRequest, last: date, shown: schedule_page.Page) -> HttpResponse:
    """To the day after, on a page that shows what was done."""
    query = {
        name: request.GET[name] for name in ("language", "from", "unfolded") if name in request.GET
    }
    query["date"] = str(following := last + clock.ONE_DAY)
    if not shown.first <= following <= shown.later:
        query["from"] = str(last)
    return redirect(f"{request.path}?{urlencode(query)}")
