"""How the site is doing. /healthz gives the states, and the desk also says what to do."""

import shutil
from datetime import timedelta
from typing import Any, NamedTuple

from django.conf import settings
from django.db import Error
from django.http import HttpRequest, JsonResponse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from game import clock, schedule, snapshots
from game.languages import Language
from solver.models import RankingJob
from wordle_site.backups import archives, shelf
from wordle_site.environment import DATABASE_FILE
from wordle_site.serving import caretaker, faults

LONGEST_WRITE = 5  # seconds; longer counts as a lock
OVERDUE = timedelta(days=2)


class Finding(NamedTuple):
    state: str = "ok"
    problem: str = ""


def examine() -> dict[str, Finding]:
    outage = caretaker.rankings.error
    return {
        "database": _database(),
        "disk": _disk(),
        "clock": _clock(),
        "backup": _backup(),
        "rankings": Finding("waiting", faults.explain(outage)) if outage else Finding(),
    }


@require_safe
@never_cache
def report(request: HttpRequest) -> JsonResponse:
    findings = examine()
    body: dict[str, Any] = {name: finding.state for name, finding in findings.items()}
    try:
        site = snapshots.site()
        languages = {code: _describe(language) for code, language in site.open.items()}
    except Error as error:
        body["database"] = faults.kind_of(error) or "unreachable"
        return JsonResponse({"status": "down", **body}, status=503)
    playable = all(
        clock.today(language) >= language.first_day and languages[language.code]["targets"]
        for language in site.offered
    )
    failed = any(state["ranking"] == RankingJob.State.FAILED for state in languages.values())
    is_well = playable and not failed and not any(f.problem for f in findings.values())
    body = {"status": "ok" if is_well else "degraded", **body, "languages": languages}
    return JsonResponse(body, status=200 if playable else 503)


def _describe(language: Language) -> dict[str, Any]:
    job = RankingJob.objects.of(language).first()
    snapshot = snapshots.current(language)
    return {
        "words": len(snapshot.accepted),
        "targets": len(snapshot.targets),
        "ranking": job.state if job else "none",
    }


def _database() -> Finding:
    for error in filter(
        None, (caretaker.checks.error, caretaker.words.error, caretaker.days.error)
    ):
        kind = "damaged" if isinstance(error, archives.Unsound) else faults.kind_of(error)
        return Finding(kind or "failing", faults.explain(error))
    if caretaker.days.busy_for > LONGEST_WRITE:
        return Finding("locked", str(faults.CAUSES["locked"]))
    return Finding()


def _disk() -> Finding:
    database = settings.DATA_DIR / DATABASE_FILE
    needed = 2**23 + (2 * database.stat().st_size if database.exists() else 0)  # for a backup
    if (free := shutil.disk_usage(settings.DATA_DIR).free) < needed:
        problem = _("The disk is full, with {n} MB left. Free some space.")
        return Finding("full", problem.format(n=free // 2**20))
    return Finding()


def _clock() -> Finding:
    try:
        problem = schedule.clock_problem()
    except Error:
        return Finding("unknown")
    return Finding("wrong", problem) if problem else Finding()


def _backup() -> Finding:
    newest = next(iter(shelf.contents()), None)
    if not settings.BACKUP_DAYS:
        return Finding("off")
    if (error := caretaker.backups.error) and shelf.is_daily_due():
        problem = _("The daily backup failed: {cause}").format(cause=faults.explain(error))
        return Finding("failed", problem)
    if newest and timezone.now() - newest.at > OVERDUE:
        return Finding("overdue", _("The daily backup is overdue."))
    return Finding("ok" if newest else "none yet")
