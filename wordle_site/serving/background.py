"""A server's background chores. Each has a thread, so one that is stuck holds up no other."""

import logging
import threading
import time
from collections.abc import Callable
from functools import cache

from django.conf import settings
from django.db import connection

from game.banks import snapshots
from game.days import clock
from game.management import subprocesses
from game.models import Bank
from game.play import counting
from solver.advice import adviser_cache
from solver.ranking import dispatch, jobs
from wordle_site.backups import integrity, store
from wordle_site.serving import faults, preparation

logger = logging.getLogger(__name__)


class PeriodicTask:
    def __init__(
        self, consequence: str, work: Callable[[], object], every: float, retry: float = 0
    ):
        """`cost` says what its failure means. The waits are in seconds."""
        self.consequence, self.work, self.every, self.retry = (
            consequence,
            work,
            every,
            retry or every,
        )
        self.error: Exception | None = None
        self.started_at: float | None = None

    @property
    def busy_for(self) -> float:
        started_at = self.started_at
        return time.monotonic() - started_at if started_at else 0

    def repeat(self) -> None:
        while True:
            self.started_at = time.monotonic()
            try:
                self.work()
                self.error = None
            except Exception as error:
                if str(error) != str(self.error):  # once per outage, not once a second
                    logger.error("%s: %s", self.consequence, faults.explain(error))
                self.error = error.with_traceback(None)
                connection.close()  # a restore may have put another file in its place
            if getattr(connection.connection, "frozen", False):
                connection.close()
            self.started_at = None
            time.sleep(self.retry if self.error else self.every)


_finish_upgrade_once = cache(preparation.finish_upgrade)
_topped_up: dict[str, object] = {}  # by bank, how it stood when its days were last topped up
_base_rankings: dict[str, str] = {}  # by bank, the ranking of the one that it is like


def _top_up() -> None:
    """Only the banks that have changed, or whose day has."""
    catalogue = snapshots.catalogue()
    with Bank.objects.locked(catalogue.front):
        pass  # health learns from this wait that the database is locked
    for code, config in catalogue.configs.items():
        if _topped_up.get(code) != (state := (catalogue.revision_of(config), clock.today(config))):
            preparation.top_up_bank(config)
            _topped_up[code] = state
    _finish_upgrade_once()
    # A new ranking there shows that the borrowed words have changed.
    for code, config in catalogue.configs.items():
        if (ranked := catalogue.ranked.get(config.like)) and _base_rankings.get(code) != ranked:
            jobs.request_if_stale(config)
            _base_rankings[code] = ranked


def _back_up() -> None:
    if store.is_daily_due():
        subprocesses.run("backup", "--daily")


words = PeriodicTask("Play goes on from memory", snapshots.refresh, 0.5)
days = PeriodicTask("The coming days cannot be stored", _top_up, 5)
rankings = PeriodicTask("Rankings must wait", dispatch.dispatch, 1)
backups = PeriodicTask("The daily backup failed", _back_up, 5, settings.CHECK_DATABASE_EVERY / 6)
counts = PeriodicTask("The counts of play must wait", counting.write, settings.WRITE_COUNTS_EVERY)
memory = PeriodicTask("Idle advisers stay in memory", adviser_cache.drop_idle, 60)
checks = PeriodicTask(
    "The check of the database failed", integrity.check, settings.CHECK_DATABASE_EVERY, 5
)

_started = threading.Lock()


def start_once() -> None:
    if _started.acquire(blocking=False):
        for task in words, days, rankings, backups, counts, memory, checks:
            threading.Thread(target=task.repeat, daemon=True).start()
