"""The pages and buttons that the front page's statistics lead to."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from curation.admin.pages import admin_page, config_or_404
from curation.imports import exporter
from curation.stats import play_stats, refusals
from game.models import Site
from solver.ranking import jobs

PAGE_SIZE = 50


def refused(request: HttpRequest, code: str) -> HttpResponse:
    """Lists and settles refused guesses. Each button names its word, so a stale page is safe."""
    config = config_or_404(code)
    if request.method != "POST":
        rows = Paginator(refusals.waiting(config), PAGE_SIZE).get_page(request.GET.get("page"))
        title = _("Refused guesses: {language}").format(language=config.title)
        context = {"config": config, "page": rows, "counting": Site.load().counting}
        return admin_page(request, "curation/stats/refused_guesses.html", title=title, **context)

    def words_of(button: str) -> list[str]:
        return list(filter(config.is_word, request.POST.get(button, "").split()[:PAGE_SIZE]))

    for text in words_of("accept"):
        if refusals.accept(request.user.get_username(), config, text):
            messages.success(request, _("“{word}” is now accepted as a guess.").format(word=text))
        else:
            messages.info(request, _("“{word}” has been decided already.").format(word=text))
    if texts := words_of("dismiss"):
        refusals.dismiss(config, texts)
        messages.success(request, _("Dismissed: {words}.").format(words=", ".join(texts)))
    return redirect(request.get_full_path())


def results(request: HttpRequest, code: str) -> HttpResponse:
    return HttpResponse(
        f"\ufeff{play_stats.past_days(config_or_404(code))}",
        content_type=exporter.FORMATS["csv"],
        headers={"Content-Disposition": f'attachment; filename="results-{code}.csv"'},
    )


@require_POST
def rank_now(request: HttpRequest, code: str) -> HttpResponse:
    jobs.request(config_or_404(code))
    messages.success(request, _("The ranking is queued."))
    return redirect("admin:index")


@require_POST
def erase(request: HttpRequest) -> HttpResponse:
    play_stats.erase()
    messages.success(request, _("The counts are erased."))
    return redirect("admin:game_site_change", 1)
