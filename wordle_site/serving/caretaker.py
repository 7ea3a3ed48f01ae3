"""A server's background chores. Each has a thread, so one that is stuck holds up no other."""

import logging
import threading
import time
from collections.abc import Callable
from functools import cache

from django.conf import settings
from django.db import connection

from game import counting, snapshots
from game.management import children
from solver.ranking import supervisor
from wordle_site.backups import shelf, soundness
from wordle_site.serving import faults, preparation

logger = logging.getLogger(__name__)


class Chore:
    def __init__(self, cost: str, work: Callable[[], object], every: float, retry: float = 0):
        """`cost` says what its failure means. The waits are in seconds."""
        self.cost, self.work, self.every, self.retry = cost, work, every, retry or every
        self.error: Exception | None = None
        self.began: float | None = None

    @property
    def busy_for(self) -> float:
        began = self.began
        return time.monotonic() - began if began else 0

    def repeat(self) -> None:
        while True:
            self.began = time.monotonic()
            try:
                self.work()
                self.error = None
            except Exception as error:
                if str(error) != str(self.error):  # once per outage, not once a second
                    logger.error("%s: %s", self.cost, faults.explain(error))
                self.error = error.with_traceback(None)
                connection.close()  # a restore may have put another file in its place
            self.began = None
            time.sleep(self.retry if self.error else self.every)


_catch_up_once = cache(preparation.catch_up)
_followed: dict[str, int] = {}


def _top_up() -> None:
    preparation.top_up()
    _catch_up_once()
    preparation.follow_origins(_followed)


def _back_up() -> None:
    if shelf.is_daily_due():
        children.run("backup", "--daily")


words = Chore("Play goes on from memory", snapshots.keep_fresh, 1)
days = Chore("The coming days cannot be stored", _top_up, 5)
rankings = Chore("Rankings must wait", supervisor.dispatch, 1)
backups = Chore("The daily backup failed", _back_up, 5, settings.CHECK_DATABASE_EVERY / 6)
counts = Chore("Some counts of play are lost", counting.write, settings.WRITE_COUNTS_EVERY)
checks = Chore(
    "The check of the database failed", soundness.require, settings.CHECK_DATABASE_EVERY, 5
)

_started = threading.Lock()


def start_once() -> None:
    if _started.acquire(blocking=False):
        for chore in words, days, rankings, backups, counts, checks:
            threading.Thread(target=chore.repeat, daemon=True).start()
