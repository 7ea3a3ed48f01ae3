"""Running a ranking while somebody watches."""

import time
from collections.abc import Callable

from django.core.management import CommandError

from game.banks.config import BankConfig
from solver.models import RankingJob
from solver.ranking import broker, jobs

PATIENCE = 15  # seconds between checks that a worker is still alive
HINT = "Start one with `celery -A wordle_site worker`, or add --local."


def rank(config: BankConfig, *, local: bool, show: Callable[[int], None]) -> None:
    """Calls `show` with the number of pieces done."""
    try:
        if local or not broker.is_configured():
            job = jobs.request(config)
            job = jobs.run_here(job, lambda: show(job.progress()[0]))
        else:
            _require_workers()
            job = _await(jobs.request(config), show)
    except broker.BrokerDown as error:
        raise CommandError(f"{error} Mend that, or add --local.") from None
    if job.error:
        raise CommandError(f"Ranking {config.english_name} failed in {job.error}")


def _await(job: RankingJob, show: Callable[[int], None]) -> RankingJob:
    checked = time.monotonic()
    while not job.finished:
        broker.send_waiting()
        show(job.progress()[0])
        time.sleep(0.25)
        job = jobs.latest(job)
        if not job.finished and time.monotonic() - checked > PATIENCE:
            _require_workers()
            checked = time.monotonic()
    return job


def _require_workers() -> None:
    if not broker.has_workers():
        raise CommandError(f"No Celery worker is alive. {HINT}")
