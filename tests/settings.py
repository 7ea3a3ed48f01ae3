"""For the sites that tests start: seeded draws, short waits, and perhaps other words."""

import os
import time
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random

from django.utils import timezone

from game import randomness
from wordle_site.settings import *  # noqa: F403

# A new source each time, so that a draw does not depend on which tests ran before.
randomness.source = lambda: Random(1)
RANKING_LEASE = timedelta(seconds=2)
WRITE_COUNTS_EVERY = 0.5
PASSWORD_HASHERS = [
    "django.contrib.auth.hashers.MD5PasswordHasher",
    "django.contrib.auth.hashers.PBKDF2PasswordHasher",
]
if "TEST_WORDS" in os.environ:
    SHIPPED_WORDS_DIR = Path(os.environ["TEST_WORDS"])
CHECK_DATABASE_EVERY = float(os.environ.get("TEST_CHECK_EVERY", 3600))
REQUEST_DEADLINE = float(os.environ.get("TEST_DEADLINE", 30))
if "TEST_ENDLESS" in os.environ:  # a word, in whose bank the search for best play never ends
    from solver.engine import openers

    def _plan_for_ever(puzzle, budget, plan=openers.plan):
        if os.environ["TEST_ENDLESS"] in puzzle.lexicon.words:
            print("Searching for ever", flush=True)
            while True:
                time.sleep(0.01)
        return plan(puzzle, budget)

    openers.plan = _plan_for_ever


def _now() -> datetime:
    """TEST_CLOCK names a file that holds the days by which the clock is off."""
    clock = os.environ.get("TEST_CLOCK")
    return datetime.now(UTC) + timedelta(days=int(Path(clock).read_text()) if clock else 0)


timezone.now = _now
