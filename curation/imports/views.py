"""The import and export pages. A preview's choices are in its address, so Back keeps them."""

from typing import Any

from django.contrib import messages
from django.core.exceptions import BadRequest
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from curation.admin.pages import admin_page, config_or_404
from curation.imports import column_choices, exporter, importer
from curation.imports.forms import UploadForm
from curation.models import Upload
from game.messages import Refused
from game.models import Bank, Status
from game.numbers import number
from game.wordfiles.reading import read
from game.wordfiles.rows import WordFile
from game.wordfiles.table_rows import UnclearColumns
from game.wordfiles.text import WordFileError


def upload(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        form = UploadForm(request.POST, request.FILES)
    else:
        form = UploadForm(initial={"language": request.GET.get("language")})
    if form.is_valid():
        return redirect("admin:import_preview", form.keep_for(request.user).pk)
    return admin_page(request, "curation/imports/upload.html", title=_("Import words"), form=form)


def preview(request: HttpRequest, pk: int) -> HttpResponse:
    upload = Upload.objects.filter(pk=pk, user=request.user.pk).first()
    if upload is None:
        messages.warning(request, _("Another file has taken the place of that one."))
        return redirect("admin:import")
    if upload.outcome:
        if upload.change and upload.change.undos.exists():
            return redirect("admin:curation_change_change", upload.change.pk)
        messages.success(request, upload.outcome)
        return redirect("admin:curation_change_changelist")
    config = Bank.objects.configs()[upload.language]
    choices = importer.Choices(
        status=request.GET.get("status", upload.default_status),
        set_status="known" in request.GET,
        clear_empty="clear" in request.GET,
    )
    if choices.status not in Status.values:
        raise BadRequest
    title = _("Import {file}: {language}").format(file=upload.name, language=config.title)
    context: dict[str, Any] = {
        "title": title,
        "config": config,
        "choices": choices,
        "statuses": Status.choices,
    }
    try:
        file = read(bytes(upload.data), config, column_choices.instructions_in(request.GET))
        context |= {"file": file, "layout": file.layout}
        if request.method == "POST" and _import(request, upload, file, choices):
            return redirect(request.path)
        context["plan"] = importer.preview(file, config, choices)
    except UnclearColumns as error:
        context |= {"problem": error, "layout": error.layout}
    except (WordFileError, Refused) as error:
        context["problem"] = error
    return admin_page(request, "curation/imports/preview.html", **context)


def _import(
    request: HttpRequest, upload: Upload, file: WordFile, choices: importer.Choices
) -> bool:
    """Imports the file, and returns whether it is imported, perhaps by an earlier click."""
    waiting = Upload.objects.filter(pk=upload.pk, outcome="")
    skip_bad = "skip_bad" in request.POST
    revive = "revive" in request.POST
    author = request.user.get_username()
    config = config_or_404(upload.language)
    shown = request.POST.get("shown")
    try:
        with importer.planned_import(
            author,
            upload.name,
            file,
            config,
            choices,
            skip_bad=skip_bad,
            revive=revive,
            shown=shown,
        ) as job:
            if job.plan.refused and not skip_bad:
                raise Refused(_("Nothing was imported, because the file has bad rows."))
            plan = job.write()
            sentences = [_("Imported {file}: {counts}.").format(file=upload.name, counts=plan)]
            if plan.revived and not revive:
                sentences.append(
                    _("Left hidden or rejected: {n}.").format(n=number(len(plan.revived)))
                )
            waiting.update(data=b"", outcome=" ".join(sentences + plan.notices), change=plan.change)
    except Refused as refusal:
        if waiting.exists():
            messages.error(request, str(refusal))
            return False
    return True


def export(request: HttpRequest, code: str, form: str) -> HttpResponse:
    if form not in exporter.FORMATS:
        raise Http404
    content = exporter.export(config_or_404(code), form)
    return HttpResponse(
        # Excel takes a CSV for UTF-8 only if it starts with a BOM.
        f"\ufeff{content!s}" if form == "csv" else content,
        content_type=exporter.FORMATS[form],
        headers={"Content-Disposition": f'attachment; filename="fivefold-{code}.{form}"'},
    )
