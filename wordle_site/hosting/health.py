"""/healthz: counts and states, and never a word."""

from typing import Any

from django.db import Error
from django.http import HttpRequest, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from game import bank
from game.languages import LANGUAGES, Language
from solver.models import RankingJob


@require_safe
@never_cache
def report(request: HttpRequest) -> JsonResponse:
    try:
        languages = {code: _describe(language) for code, language in LANGUAGES.items()}
    except Error:
        return JsonResponse({"status": "down", "database": "unreachable"}, status=503)
    playable = all(state["targets"] for state in languages.values())
    failed = any(state["ranking"] == RankingJob.State.FAILED for state in languages.values())
    status = "ok" if playable and not failed else "degraded"
    body = {"status": status, "database": "ok", "languages": languages}
    return JsonResponse(body, status=200 if playable else 503)


def _describe(language: Language) -> dict[str, Any]:
    job = RankingJob.objects.of(language).first()
    snapshot = bank.current(language)
    return {
        "words": len(snapshot.accepted),
        "targets": len(snapshot.targets),
        "ranking": job.state if job else "none",
    }
