"""The desk's pages for importing, exporting and ranking."""

import io
from typing import Any

from django.contrib import admin, messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.views.decorators.http import require_POST

from curation import exporter, importer
from curation.forms import UploadForm
from curation.models import Upload
from game.languages import LANGUAGES, Language
from game.wordfiles.reading import read
from solver.ranking import jobs


def language_or_404(code: str) -> Language:
    if code not in LANGUAGES:
        raise Http404
    return LANGUAGES[code]


def admin_page(request: HttpRequest, template: str, **context: Any) -> TemplateResponse:
    return TemplateResponse(request, template, admin.site.each_context(request) | context)


def upload(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        form = UploadForm(request.POST, request.FILES)
    else:
        form = UploadForm(initial={"language": request.GET.get("language")})
    if form.is_valid():
        return redirect("admin:import_preview", form.keep_for(request.user).pk)
    return admin_page(request, "admin/import.html", title="Import words", form=form)


def preview(request: HttpRequest, pk: int) -> HttpResponse:
    kept = Upload.objects.filter(pk=pk, user=request.user.pk).first()
    if kept is None:
        messages.warning(request, "That file was already imported, or another took its place.")
        return redirect("admin:import")
    language = LANGUAGES[kept.language]
    file = read(io.BytesIO(kept.data), language)
    source = file, language, kept.default_status
    if request.method == "POST":
        author, skip_bad = request.user.get_username(), "skip_bad" in request.POST
        plan = importer.apply(author, kept.name, *source, skip_bad=skip_bad)
        if skip_bad or not plan.refused:
            kept.delete()
            messages.success(request, f"Imported {kept.name}: {plan}.")
            return redirect("admin:curation_change_changelist")
        messages.error(request, "Nothing was imported, because the file has bad rows.")
    title = f"Import {kept.name} into {language.english_name}"
    plan = importer.preview(*source)
    return admin_page(request, "admin/import_preview.html", title=title, plan=plan, file=file)


def export(request: HttpRequest, code: str, form: str) -> HttpResponse:
    if form not in exporter.FORMATS:
        raise Http404
    text = exporter.export(language_or_404(code), form)
    return HttpResponse(
        # Excel takes a CSV for UTF-8 only if it starts with a BOM.
        text.encode("utf-8-sig" if form == "csv" else "utf-8"),
        content_type="text/csv; charset=utf-8" if form == "csv" else "application/json",
        headers={"Content-Disposition": f'attachment; filename="fivefold-{code}.{form}"'},
    )


@require_POST
def rank_now(request: HttpRequest, code: str) -> HttpResponse:
    language = language_or_404(code)
    jobs.request(language)
    messages.success(request, f"The {language.english_name} ranking is queued.")
    return redirect("admin:index")
