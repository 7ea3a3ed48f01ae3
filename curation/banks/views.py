"""The pages that create a word bank: the upload, and then the preview."""

from typing import Any

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.db import IntegrityError
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.http import urlencode
from django.utils.translation import gettext as _

from curation.admin.pages import admin_page
from curation.banks import creation, radar_offer
from curation.banks.forms import DraftForm, ProposalForm
from curation.banks.lists import Lists, read_lists
from curation.imports import column_choices
from curation.imports.importer import Plan
from curation.models import Draft
from game.banks.alphabets.extra_letters import FOLD
from game.messages import Refused
from game.models import Bank
from game.models.banks import zone_choices
from game.wordfiles.table_rows import UnclearColumns

CHOICES = "zone", "start", "column", "letter", "plain", "radar", "revive", "skip_bad"


def upload(request: HttpRequest) -> HttpResponse:
    form = DraftForm(request.POST or None, request.FILES or None)
    if form.is_valid():
        url = reverse("admin:bank_preview", args=[form.keep_for(request.user).pk])
        return redirect(f"{url}?{urlencode({'zone': request.POST.get('zone', '')[:64]})}")
    return admin_page(request, "curation/banks/upload.html", title=_("Add a word bank"), form=form)


def preview(request: HttpRequest, pk: int) -> HttpResponse:
    """All the owner's choices are in the address, so that an update, Back and reload keep them."""
    draft = Draft.objects.filter(pk=pk, user=request.user.pk).first()
    if draft is None:
        messages.info(
            request, _("That preview is closed. If you made its bank, it is listed here.")
        )
        return redirect("admin:game_bank_changelist")
    if request.method == "POST" and "make" not in request.POST:
        return redirect(f"{request.path}?{_query_for_update(request, draft)}")
    context: dict[str, Any] = {"title": _("Preview: {name}").format(name=draft.name)}
    context["sent"] = request.POST or request.GET
    try:
        lists = read_lists(draft, column_choices.instructions_in(context["sent"]))
        context |= {"file": lists.targets, "layout": lists.targets.layout}
        if bank := _preview_or_make(request, draft, lists, context):
            return redirect("admin:game_bank_change", bank.pk)
    except UnclearColumns as error:
        context |= {"problem": error, "layout": error.layout}
    except Refused as refusal:
        messages.error(request, str(refusal))
    except ValidationError as error:  # somebody has taken the code meanwhile
        messages.error(request, error.messages[0])
    return admin_page(request, "curation/banks/preview.html", **context)


def _query_for_update(request: HttpRequest, draft: Draft) -> str:
    choices = [(name, request.POST.getlist(name)) for name in CHOICES]
    edits = ProposalForm(request.POST, Bank(like=draft.like)).edits
    return urlencode([*choices, *edits.items()], doseq=True)


def _preview_or_make(
    request: HttpRequest, draft: Draft, lists: Lists, context: dict[str, Any]
) -> Bank | None:
    """Creates and returns the bank if the owner confirmed, or adds its preview to `context`."""
    choices: QueryDict = context["sent"]
    # Each value is a letter followed by what to do with it, such as "éfold".
    letter_choices = {value[:1]: value[1:] for value in choices.getlist("letter")}
    bank, extras = creation.propose(draft, lists, letter_choices)
    if "plain" in choices:
        letter_choices |= {extra.letter: FOLD for extra in extras if extra.plain}
        bank, extras = creation.propose(draft, lists, letter_choices)
    zone = choices.get("zone", "")  # sent by the owner's browser
    if zone in dict(zone_choices()):
        bank.time_zone = zone
    context["letters"] = bank.config  # before the form gives the bank what may be wrong ones
    form = ProposalForm(choices, bank)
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
    context["giveaways"] = creation.giveaways_in(plan, bank.config)
    context["radar"] = radar_offer.of(lists.targets, bank.config)
    context["has_few_guesses"] = creation.has_few_guesses(bank, plan)
    return None


def _make(request: HttpRequest, draft: Draft, bank: Bank, lists: Lists) -> None:
    _require_consent(request, creation.preview(bank, lists))
    revive = "revive" in request.POST
    radar = "radar" in request.POST
    try:
        author = request.user.get_username()
        creation.create(author, draft, bank, lists, revive=revive, radar=radar)
    except (ValidationError, IntegrityError):  # its code is taken, perhaps by a first click
        if Draft.objects.filter(pk=draft.pk).exists():
            raise
    messages.success(request, _("“{name}” is ready to play.").format(name=bank.name))


def _require_consent(request: HttpRequest, plan: Plan) -> None:
    if plan.refused and request.POST.get("shown") != plan.digest:
        raise Refused(_("Nothing was made yet: with these letters, other rows are refused."))
    if plan.refused and "skip_bad" not in request.POST:
        raise Refused(_("Nothing was made yet. Mend the refused rows, or choose to skip them."))
