"""A pytest plugin that runs before Django loads, so that no test touches a real site."""

import atexit
import os
import shutil
import tempfile

import pytest
from hypothesis import settings

from tests.services import Postgres

settings.register_profile("quick", derandomize=True, deadline=None, database=None)
settings.load_profile("quick")


@pytest.hookimpl(tryfirst=True)
def pytest_load_initial_conftests():
    for name in list(os.environ):
        if name.startswith("WORDLE_") or name in ("DATABASE_URL", "REDIS_URL"):
            del os.environ[name]
    folder = tempfile.mkdtemp(prefix="fivefold-tests-")
    atexit.register(shutil.rmtree, folder)
    os.environ |= {
        "DJANGO_SETTINGS_MODULE": "wordle_site.settings",
        "WORDLE_DATA_DIR": folder,
        "DJANGO_ALLOW_ASYNC_UNSAFE": "1",  # Playwright leaves an event loop running
    }
    if os.environ.get("TEST_DATABASE") == "postgres":
        postgres = Postgres()
        atexit.register(postgres.stop)
        os.environ["DATABASE_URL"] = postgres.new_database()
