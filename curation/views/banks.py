"""Exporting and ranking a bank."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from curation import evidence, exporter
from curation.pages import language_or_404
from solver.ranking import jobs


def export(request: HttpRequest, code: str, form: str) -> HttpResponse:
    if form not in exporter.FORMATS:
        raise Http404
    content = exporter.export(language_or_404(code), form)
    return HttpResponse(
        # Excel takes a CSV for UTF-8 only if it starts with a BOM.
        f"\ufeff{content!s}" if form == "csv" else content,
        content_type=exporter.FORMATS[form],
        headers={"Content-Disposition": f'attachment; filename="fivefold-{code}.{form}"'},
    )


def results(request: HttpRequest, code: str) -> HttpResponse:
    return HttpResponse(
        f"\ufeff{evidence.past_days(language_or_404(code))}",
        content_type=exporter.FORMATS["csv"],
        headers={"Content-Disposition": f'attachment; filename="results-{code}.csv"'},
    )


@require_POST
def rank_now(request: HttpRequest, code: str) -> HttpResponse:
    jobs.request(language_or_404(code))
    messages.success(request, _("The ranking is queued."))
    return redirect("admin:index")
