"""How the site is doing. /healthz gives the states, and the admin also says what to do."""

import shutil
import threading
from datetime import timedelta
from typing import Any, NamedTuple

from django.conf import settings
from django.db import Error
from django.http import HttpRequest, JsonResponse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from game.banks import snapshots
from game.banks.config import BankConfig
from game.days import clock, schedule
from solver.models import RankingJob
from wordle_site.backups import archives, store
from wordle_site.environment import DATABASE_FILE
from wordle_site.serving import background, faults

LONGEST_WRITE = 5  # seconds; longer counts as a lock
OVERDUE = timedelta(days=2)


class Finding(NamedTuple):
    state: str = "ok"
    problem: str = ""


class DatabaseFacts(NamedTuple):
    """The parts of the health report that need a query."""

    clock: Finding = Finding("unknown")
    rankings: dict[str, str] = {}  # by bank, the state of its last job


_facts = DatabaseFacts()
_facts_lock = threading.Lock()


def examine() -> dict[str, Finding]:
    _refresh_facts()
    outage = background.rankings.error
    return {
        "database": _database(),
        "disk": _disk(),
        "clock": _facts.clock,
        "backup": _backup(),
        "rankings": Finding("waiting", faults.explain(outage)) if outage else Finding(),
    }


@require_safe
@never_cache
def report(request: HttpRequest) -> JsonResponse:
    """Serves /healthz. It is a 503 only if nobody can play, since a supervisor then restarts."""
    findings = examine()
    catalogue = snapshots.catalogue()
    banks = {code: _describe(config) for code, config in catalogue.open.items()}
    playable = {
        code: banks[code]["targets"] and clock.today(config) >= config.first_day
        for code, config in catalogue.open.items()
    }
    is_healthy = (
        all(playable[config.code] for config in catalogue.offered)
        and not any(bank["ranking"] == RankingJob.State.FAILED for bank in banks.values())
        and not any(finding.problem for finding in findings.values())
    )
    if not any(playable.values()):
        status = "down"
    elif is_healthy:
        status = "ok"
    else:
        status = "degraded"
    body = {"status": status, **{name: finding.state for name, finding in findings.items()}}
    return JsonResponse(body | {"languages": banks}, status=503 if status == "down" else 200)


def _refresh_facts() -> None:
    """Queries in one thread at a time, in case the database hangs. Others use the last facts."""
    global _facts
    if _facts_lock.acquire(blocking=False):
        try:
            problem = schedule.clock_problem()
            clock_finding = Finding("wrong", problem) if problem else Finding()
            _facts = DatabaseFacts(clock_finding, RankingJob.objects.last_states())
        except Error:
            _facts = DatabaseFacts(rankings=_facts.rankings)
        finally:
            _facts_lock.release()


def _describe(config: BankConfig) -> dict[str, Any]:
    snapshot = snapshots.current(config)
    return {
        "words": _count_accepted(snapshot),
        "targets": len(snapshot.targets),
        "ranking": _facts.rankings.get(config.code, "none"),
    }


@snapshots.derived
def _count_accepted(snapshot: snapshots.Snapshot) -> int:
    return len(snapshot.displayable()) + sum(map(snapshot.accepts, snapshot.never_shown))


def _database() -> Finding:
    for task in background.checks, background.words, background.days:
        if error := task.error:
            kind = "damaged" if isinstance(error, archives.Damaged) else faults.kind_of(error)
            return Finding(kind or "failing", faults.explain(error))
    if background.days.busy_for > LONGEST_WRITE:
        return Finding("locked", str(faults.CAUSES["locked"]))
    return Finding()


def _disk() -> Finding:
    database = settings.DATA_DIR / DATABASE_FILE
    needed = 2**23 + (2 * database.stat().st_size if database.exists() else 0)  # for a backup
    free = shutil.disk_usage(settings.DATA_DIR).free
    if free < needed:
        problem = _("The disk is full, with {n} MB left. Free some space.")
        return Finding("full", problem.format(n=free // 2**20))
    return Finding()


def _backup() -> Finding:
    newest = next(iter(store.contents()), None)
    if not settings.BACKUP_DAYS:
        return Finding("off")
    error = background.backups.error
    if error and store.is_daily_due():
        problem = _("The daily backup failed: {cause}").format(cause=faults.explain(error))
        return Finding("failed", problem)
    if newest and timezone.now() - newest.at > OVERDUE:
        return Finding("overdue", _("The daily backup is overdue."))
    return Finding("ok" if newest else "none yet")
