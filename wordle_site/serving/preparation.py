"""Brings a data folder up to this release. A kill leaves no step half done."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from django.conf import settings
from django.core.management import CommandError
from django.db import connection
from filelock import FileLock

from curation.admin import access
from curation.words import shipped
from game.banks.config import BankConfig
from game.days import schedule
from game.models import Bank
from radar import boards
from solver.models import RankingJob
from solver.ranking import jobs
from wordle_site.backups import backup, database_check, databases, store
from wordle_site.serving import faults, static_files

ADVISORY_LOCK = 0x5F01D

Say = Callable[[str], None]


def is_needed() -> bool:
    return databases.needs_migrating() or bool(shipped.outdated())


def prepare(say: Say, *, to_serve: bool = False, afresh: bool = False) -> None:
    """Migrates, loads the shipped words, collects static files, draws days and ranks.

    With `to_serve`, the last two are left to the background tasks, unless the site is new.
    """
    with setup_lock():
        if afresh:
            _set_aside_damaged_database(say)
        else:
            database_check.check()
        is_new = not database_check.has_site()
        if databases.needs_migrating():
            if not is_new:
                say(f"Backed up to {backup.save_to_store(store.BEFORE_UPGRADE)}")
            say("Setting up the database…")
            databases.migrate()
        try:
            _load_shipped_words(say)
        except faults.ERRORS as error:
            if is_new or not to_serve or faults.kind_of(error) != "full":
                raise
            say("The disk is full, so the site goes on with the words that it has.")
        database_check.mark()
        if not settings.DEBUG:  # which serves them from the source
            static_files.collect()
    if is_new or not to_serve:
        top_up()
        finish_upgrade()
        _rank(say)


def _load_shipped_words(say: Say) -> None:
    for config in shipped.outdated():
        say(f"Loading the {config.english_name} words…")
        shipped.load(config)


def top_up() -> None:
    for config in Bank.objects.configs().values():
        top_up_bank(config)


def top_up_bank(config: BankConfig) -> None:
    schedule.top_up(config)
    boards.top_up(config)
    if config.has_base:  # a change in the base does not update this bank's boards
        with Bank.objects.locked(config):
            boards.replace_invalid(config)


def finish_upgrade() -> None:
    """Does the steps of an upgrade that players need not wait for."""
    access.ensure_curators()
    for config in Bank.objects.configs().values():
        jobs.request_if_stale(config)


def _rank(say: Say) -> None:
    for job in RankingJob.objects.open().order_by("language"):
        say(f"Ranking the {Bank.objects.configs()[job.language].english_name} words…")
        if error := jobs.run_here(job).error:
            say(f"The ranking failed, and the site goes on without it: {error}")


def _set_aside_damaged_database(say: Say) -> None:
    if not database_check.problem():
        raise CommandError("The database is sound, so --afresh would lose a site. Move it away.")
    if moved_to := database_check.move_to_backups():
        say(f"What was there before is in {moved_to}")


@contextmanager
def setup_lock() -> Iterator[None]:
    """One `prepare` at a time per data folder and database. A dead process holds neither lock."""
    with FileLock(settings.DATA_DIR / "prepare.lock"):
        _call_advisory_lock("pg_advisory_lock")
        try:
            yield
        finally:
            _call_advisory_lock("pg_advisory_unlock")


def _call_advisory_lock(function: str) -> None:
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute(f"SELECT {function}(%s)", [ADVISORY_LOCK])
