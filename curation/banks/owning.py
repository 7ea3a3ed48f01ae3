"""The owner's pages: the site's, and each bank's."""

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from curation.admin.pages import admin_page
from curation.banks import removing
from curation.banks.forms import BankForm
from curation.banks.site_form import SiteForm
from curation.history.journal import Refused
from curation.stats import evidence
from game.languages import LANGUAGES
from game.models import Bank, Site, Word
from solver.ranking import jobs


def site(request: HttpRequest) -> HttpResponse:
    if "erase" in request.POST:
        evidence.erase()
        messages.success(request, _("The counts are erased."))
        return redirect("admin:site")
    form = SiteForm(request.POST or None)
    if form.is_valid():
        form.save()
        messages.success(request, _("Saved. Players see it within two seconds."))
        return redirect("admin:site")
    context = {"form": form, "has_old_counts": not Site.load().counting and evidence.exists()}
    return admin_page(request, "admin/site.html", title=_("The site"), **context)


def bank(request: HttpRequest, code: str) -> HttpResponse:
    row = _bank_or_404(code)
    title, action = row.record.title, request.POST.get("action")
    form = BankForm(request.POST if action == "save" else None, instance=_bank_or_404(code))
    try:
        if action == "delete" and "sure" in request.POST:
            removing.delete(row)
            messages.success(request, _("“{name}” has been deleted.").format(name=title))
            return redirect("admin:site")
        if action == "close":
            removing.close(row)
        elif action == "open":
            row.closed = False
            row.save()
        elif form.is_valid():
            for language in Bank.objects.sharing(form.save().record):
                jobs.request_if_stale(language)  # the vowels are among a ranking's inputs
            messages.success(request, _("Saved. Players see it within two seconds."))
        if action and not form.errors:
            return redirect(request.path)
    except Refused as refusal:
        messages.error(request, str(refusal))
    except ValidationError as error:  # a word came in after the form was checked
        form.add_error(None, error)
    context = {"bank": row, "language": row.record, "is_shipped": code in LANGUAGES}
    words = Word.objects.of(row.record).count()
    return admin_page(request, "admin/bank.html", title=title, form=form, words=words, **context)


def _bank_or_404(code: str) -> Bank:
    for row in Bank.objects.rows():
        if row.pk == code:
            return row
    raise Http404
