"""Brings a data folder up to this release. Every step is whole or absent after a kill."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from django.conf import settings
from django.db import connection
from filelock import FileLock

from curation import access, shipped
from game import clock, schedule
from game.languages import LANGUAGES
from solver.ranking import jobs
from wordle_site.hosting import backup, databases, static_files

ADVISORY_LOCK = 0x5F01D


def is_needed() -> bool:
    return databases.needs_migrating() or not all(map(shipped.is_loaded, LANGUAGES.values()))


def prepare(say: Callable[[str], None]) -> None:
    with _alone():
        if databases.needs_migrating():
            if connection.vendor == "sqlite" and connection.introspection.table_names():
                say(f"Backed up to {backup.save_aside('before-upgrade')}")
            say("Setting up the database…")
            databases.migrate()
        access.ensure_curators()
        for language in LANGUAGES.values():
            if not shipped.is_loaded(language):
                say(f"Loading the {language.english_name} words…")
                shipped.load(language)
            schedule.fill(language, clock.FIRST_DAY, clock.today(language))
        for language in LANGUAGES.values():
            if job := jobs.request_if_stale(language):
                say(f"Ranking the {language.english_name} words…")
                job = jobs.run_here(job)
                if job.error:
                    say(f"The ranking failed, and the site goes on without it: {job.error}")
        if not settings.DEBUG:  # which serves them from the source
            static_files.collect()


@contextmanager
def _alone() -> Iterator[None]:
    """One `prepare` at a time per data folder and database. A dead process holds neither lock."""
    with FileLock(settings.DATA_DIR / "prepare.lock"):
        _advisory("pg_advisory_lock")
        try:
            yield
        finally:
            _advisory("pg_advisory_unlock")


def _advisory(function: str) -> None:
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute(f"SELECT {function}(%s)", [ADVISORY_LOCK])
