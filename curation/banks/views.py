"""The pages that create a word bank: the upload, and then the preview."""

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
from curation.banks import creation
from curation.banks.forms import BankForm, DraftForm
from curation.banks.lists import Lists, read_lists
from curation.history.journal import Refused
from curation.imports import column_choices
from curation.imports.importer import Plan
from curation.models import Draft
from game.banks.alphabets.extra_letters import FOLD
from game.models import Bank
from game.models.banks import zone_choices
from game.wordfiles.columns import UnclearColumns


def upload(request: HttpRequest) -> HttpResponse:
    form = DraftForm(request.POST or None, request.FILES or None)
    if form.is_valid():
        url = reverse("admin:bank_preview", args=[form.keep_for(request.user).pk])
        return redirect(f"{url}?{urlencode({'zone': request.POST.get('zone', '')[:64]})}")
    return admin_page(request, "curation/banks/upload.html", title=_("Add a word bank"), form=form)


def preview(request: HttpRequest, pk: int) -> HttpResponse:
    draft = Draft.objects.filter(pk=pk, user=request.user.pk).first()
    if draft is None:  # its bank has been created, or a newer draft has replaced it
        return redirect("admin:game_bank_changelist")
    roles, has_header = column_choices.columns_in_query(request)
    context: dict[str, Any] = {"title": _("Preview: {name}").format(name=draft.name)}
    try:
        lists = read_lists(draft, roles, has_header, keeps_giveaways="giveaways" in request.GET)
        context |= {"file": lists.targets, **column_choices.chooser(lists.targets.columns)}
        if bank := _preview_or_make(request, draft, lists, context):
            return redirect("admin:game_bank_change", bank.pk)
    except UnclearColumns as error:
        context |= {"problem": error, **column_choices.chooser(error.columns, roles)}
    except Refused as refusal:
        messages.error(request, str(refusal))
    except ValidationError as error:  # somebody has taken the code meanwhile
        messages.error(request, error.messages[0])
    return admin_page(request, "curation/banks/preview.html", **context)


def _preview_or_make(
    request: HttpRequest, draft: Draft, lists: Lists, context: dict[str, Any]
) -> Bank | None:
    """Creates and returns the bank if the owner confirmed, or adds its preview to `context`."""
    # Each value is a letter followed by what to do with it, such as "éfold".
    letter_choices = {value[:1]: value[1:] for value in request.GET.getlist("letter")}
    bank, extras = creation.propose(draft, lists, letter_choices)
    if "plain" in request.GET:
        letter_choices |= {extra.letter: FOLD for extra in extras if extra.plain}
        bank, extras = creation.propose(draft, lists, letter_choices)
    if request.GET.get("zone") in dict(zone_choices()):  # sent by the owner's browser
        bank.time_zone = request.GET["zone"]
    form = BankForm(request.POST or None, instance=bank)
    context |= {"form": form, "bank": bank, "extras": extras}
    context["has_accents"] = any(extra.plain for extra in extras)
    if form.errors:
        return None
    if "make" in request.POST:
        try:
            _make(request, draft, bank, lists)
            return bank
        except Refused as refusal:
            messages.error(request, str(refusal))
    plan = creation.preview(bank, lists)
    context |= {"plan": plan, "answers": creation.answers_in(plan)}
    context["giveaways"] = [(row.where, how) for row, how in lists.giveaways(bank.config).items()]
    context["has_few_guesses"] = creation.has_few_guesses(bank, plan)
    return None


def _make(request: HttpRequest, draft: Draft, bank: Bank, lists: Lists) -> None:
    _require_consent(request, creation.preview(bank, lists))
    try:
        creation.create(request.user.get_username(), bank, lists, revive="revive" in request.POST)
    except (ValidationError, IntegrityError):  # its code is taken, perhaps by a first click
        if not Bank.objects.filter(pk=bank.pk, name=bank.name).exists():
            raise
    draft.delete()
    messages.success(request, _("“{name}” is ready to play.").format(name=bank.name))


def _require_consent(request: HttpRequest, plan: Plan) -> None:
    if plan.refused and request.POST.get("shown") != plan.digest:
        raise Refused(_("Nothing was made yet: with these letters, other rows are refused."))
    if plan.refused and "skip_bad" not in request.POST:
        raise Refused(_("Nothing was made yet. Mend the refused rows, or choose to skip them."))
