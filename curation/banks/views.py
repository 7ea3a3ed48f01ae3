"""Making a word bank: its files, and then a preview."""

from typing import Any

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.db import IntegrityError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.http import urlencode
from django.utils.translation import gettext as _

from curation.admin.pages import admin_page
from curation.banks import founding
from curation.banks.forms import BankForm, DraftForm, zone_choices
from curation.history.journal import Refused
from curation.models import Draft
from curation.transfer.importer import Plan
from game.models import Bank


def upload(request: HttpRequest) -> HttpResponse:
    form = DraftForm(request.POST or None, request.FILES or None)
    if form.is_valid():
        url = reverse("admin:bank_preview", args=[form.keep_for(request.user).pk])
        return redirect(f"{url}?{urlencode({'zone': request.POST.get('zone', '')[:64]})}")
    return admin_page(request, "admin/new_bank.html", title=_("Add a word bank"), form=form)


def preview(request: HttpRequest, pk: int) -> HttpResponse:
    draft = Draft.objects.filter(pk=pk, user=request.user.pk).first()
    if draft is None:  # it has been made, or another has taken its place
        return redirect("admin:game_bank_changelist")
    lists = founding.read_lists(draft)
    bank = founding.proposed(draft, lists)
    if request.GET.get("zone") in dict(zone_choices()):  # the owner's own, from their browser
        bank.time_zone = request.GET["zone"]
    form = BankForm(request.POST or None, instance=bank)
    context: dict[str, Any] = {"form": form, "bank": bank, "file": lists.targets}
    try:
        if not form.errors:
            plan = founding.preview(bank, lists)
            context |= {"plan": plan, "answers": founding.answers_in(plan)}
            context["has_few_guesses"] = founding.has_few_guesses(bank, plan)
            if "make" in request.POST:
                _make(request, draft, bank, lists, plan)
                return redirect("admin:game_bank_change", bank.pk)
    except Refused as refusal:
        messages.error(request, str(refusal))
    except ValidationError as error:  # somebody has taken the code meanwhile
        messages.error(request, error.messages[0])
    title = _("Preview: {name}").format(name=draft.name)
    return admin_page(request, "admin/bank_preview.html", title=title, **context)


def _make(
    request: HttpRequest, draft: Draft, bank: Bank, lists: founding.Lists, plan: Plan
) -> None:
    if plan.refused and request.POST.get("shown") != plan.digest:
        raise Refused(_("Nothing was made yet: with these letters, other rows are refused."))
    if plan.refused and "skip_bad" not in request.POST:
        raise Refused(_("Nothing was made yet. Mend the refused rows, or choose to skip them."))
    try:
        founding.found(request.user.get_username(), bank, lists, revive="revive" in request.POST)
    except (ValidationError, IntegrityError):  # its code is taken, perhaps by a first click
        if not Bank.objects.filter(pk=bank.pk, name=bank.name).exists():
            raise
    draft.delete()
    messages.success(request, _("“{name}” is ready to play.").format(name=bank.name))
