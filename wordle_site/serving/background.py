"""A server's background tasks. Each has a thread, so one that is stuck holds up no other."""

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
from wordle_site.backups import database_check, store
from wordle_site.serving import faults, preparation

logger = logging.getLogger(__name__)


class PeriodicTask:
    def __init__(
        self, consequence: str, work: Callable[[], object], every: float, retry: float = 0
    ):
        """`consequence` is logged when the work fails. `every` and `retry` are in seconds."""
        self.consequence = consequence
        self.work = work
        self.every = every
        self.retry = retry or every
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
_topped_up: dict[str, object] = {}  # by bank, its revision and day at its last top-up
_base_rankings: dict[str, str] = {}  # by bank, the last seen ranking of its base bank


def _top_up() -> None:
    """Stores the coming days of each bank that has been edited or has begun a new day."""
    catalogue = snapshots.catalogue()
    with Bank.objects.locked(catalogue.front):
        pass  # if this waits long, health.py reports that the database is locked
    for code, config in catalogue.configs.items():
        state = catalogue.revision_of(config), clock.today(config)
        if _topped_up.get(code) != state:
            preparation.top_up_bank(config)
            _topped_up[code] = state
    _finish_upgrade_once()
    # A new ranking of a base bank shows that the words which it lends have changed.
    for code, config in catalogue.configs.items():
        ranked = catalogue.ranked.get(config.like)
        if ranked and _base_rankings.get(code) != ranked:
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
    "The check of the database failed", database_check.check, settings.CHECK_DATABASE_EVERY, 5
)

_started = threading.Lock()


def start_once() -> None:
    if _started.acquire(blocking=False):
        for task in words, days, rankings, backups, counts, memory, checks:
            threading.Thread(target=task.repeat, daemon=True).start()
