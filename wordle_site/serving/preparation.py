"""Brings a data folder up to this release. Every step is whole or absent after a kill."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from django.conf import settings
from django.core.management import CommandError
from django.db import connection
from filelock import FileLock

from curation.admin import access
from curation.words import shipped
from game.banks.config import LANGUAGES, Language
from game.days import schedule
from game.models import Bank
from radar import boards
from solver.models import RankingJob
from solver.ranking import jobs
from wordle_site.backups import backup, databases, integrity, store
from wordle_site.serving import faults, static_files

ADVISORY_LOCK = 0x5F01D

Say = Callable[[str], None]


def is_needed() -> bool:
    return databases.needs_migrating() or not all(map(shipped.is_loaded, LANGUAGES.values()))


def prepare(say: Say, *, to_serve: bool = False, afresh: bool = False) -> None:
    """A server waits for the days and the ranking only when the site is new."""
    with alone():
        if afresh:
            _clear(say)
        else:
            integrity.require()
        is_new = not integrity.has_site()
        if databases.needs_migrating():
            if not is_new:
                say(f"Backed up to {backup.save_aside(store.BEFORE_UPGRADE)}")
            say("Setting up the database…")
            databases.migrate()
        try:
            _load_shipped_words(say)
        except faults.ERRORS as error:
            if is_new or not to_serve or faults.kind_of(error) != "full":
                raise
            say("The disk is full, so the site goes on with the words that it has.")
        integrity.mark()
        if not settings.DEBUG:  # which serves them from the source
            static_files.collect()
    if is_new or not to_serve:
        top_up()
        catch_up()
        _rank(say)


def _load_shipped_words(say: Say) -> None:
    for language in LANGUAGES.values():
        if not shipped.is_loaded(language):
            say(f"Loading the {language.english_name} words…")
            for word in shipped.load(language):
                say(f"This release drops “{word}” as a target. It stays one, for its pin.")


def top_up() -> None:
    for language in Bank.objects.languages().values():
        top_up_bank(language)


def top_up_bank(language: Language) -> None:
    schedule.top_up(language)
    boards.top_up(language)
    if language.like:  # an edit there writes nothing here
        with Bank.objects.locked(language):
            boards.redeal_spoilt(language)


def catch_up() -> None:
    """What a new release may need, and players do not."""
    access.ensure_curators()
    for language in Bank.objects.languages().values():
        jobs.request_if_stale(language)


def _rank(say: Say) -> None:
    for job in RankingJob.objects.open().order_by("language"):
        say(f"Ranking the {Bank.objects.languages()[job.language].english_name} words…")
        if error := jobs.run_here(job).error:
            say(f"The ranking failed, and the site goes on without it: {error}")


def _clear(say: Say) -> None:
    if not integrity.problem():
        raise CommandError("The database is sound, so --afresh would lose a site. Move it away.")
    if kept := integrity.set_aside():
        say(f"What was there before is in {kept}")


@contextmanager
def alone() -> Iterator[None]:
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
