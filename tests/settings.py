"""For the sites that tests start: seeded draws, short waits, and perhaps other words."""

import os
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random

from django.utils import timezone

from game import chance
from wordle_site.settings import *  # noqa: F403

# A new source each time, so that a draw does not depend on which tests ran before.
chance.source = lambda: Random(1)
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


def _now() -> datetime:
    """TEST_CLOCK names a file that holds the days by which the clock is off."""
    clock = os.environ.get("TEST_CLOCK")
    return datetime.now(UTC) + timedelta(days=int(Path(clock).read_text()) if clock else 0)


timezone.now = _now
