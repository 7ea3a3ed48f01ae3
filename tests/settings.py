"""For the sites that tests start: seeded draws, short waits, and perhaps other words."""

import os
from datetime import timedelta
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
if "TEST_CLOCK" in os.environ:  # a file that holds the days by which the clock is off
    _now, _clock = timezone.now, Path(os.environ["TEST_CLOCK"])
    timezone.now = lambda: _now() + timedelta(days=int(_clock.read_text() or 0))
