"""For the sites that tests start: seeded draws, short waits, and perhaps other words."""

import os
from datetime import timedelta
from pathlib import Path
from random import Random

from game import chance
from wordle_site.settings import *  # noqa: F403

# A new source each time, so that a draw does not depend on which tests ran before.
chance.source = lambda: Random(1)
RANKING_LEASE = timedelta(seconds=2)
PASSWORD_HASHERS = [
    "django.contrib.auth.hashers.MD5PasswordHasher",
    "django.contrib.auth.hashers.PBKDF2PasswordHasher",
]
if "TEST_WORDS" in os.environ:
    SHIPPED_WORDS_DIR = Path(os.environ["TEST_WORDS"])
