"""A backup is a zip of a SQLite database and the secret key, whatever database the site uses.

So one of any age can be restored: it is migrated like any database, and then copied in.
"""

import sqlite3
import tempfile
import zipfile
import zlib
from contextlib import closing, suppress
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError
from django.db import (
    DEFAULT_DB_ALIAS,
    DatabaseError,
    OperationalError,
    connection,
    connections,
    transaction,
)
from django.utils import timezone

from game.languages import LANGUAGES
from game.models import Bank
from game.wordfiles.saving import replacing
from wordle_site.environment import SECRET_KEY_FILE
from wordle_site.hosting import databases

DATABASE_FILE = "fivefold.sqlite3"


def save(path: Path) -> None:
    with (
        replacing(path) as file,
        zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive,
        tempfile.TemporaryDirectory(dir=settings.DATA_DIR) as folder,
    ):
        copy = Path(folder, DATABASE_FILE)
        if connection.vendor == "sqlite":
            connection.ensure_connection()
            with closing(sqlite3.connect(copy)) as destination:
                connection.connection.backup(destination)
        else:
            with databases.attached(copy) as alias:
                databases.migrate(alias)
                databases.copy(DEFAULT_DB_ALIAS, alias)
        archive.write(copy, DATABASE_FILE)
        archive.writestr(SECRET_KEY_FILE, settings.SECRET_KEY)


def save_aside(occasion: str) -> Path:
    """Backs up into the data folder."""
    path = _aside(occasion, "zip")
    save(path)
    return path


def restore(path: Path) -> Path | None:
    """Replaces the site's data, and returns a backup of what was there."""
    with tempfile.TemporaryDirectory(dir=settings.DATA_DIR) as folder:
        try:
            with zipfile.ZipFile(path) as archive:
                key = archive.read(SECRET_KEY_FILE)
                copy = Path(archive.extract(DATABASE_FILE, folder))
        except (zipfile.BadZipFile, zlib.error, KeyError, EOFError):
            raise CommandError(f"{path} is damaged, or is not a Fivefold backup.") from None
        with databases.attached(copy) as alias:
            _bring_up_to_date(alias, path)
            previous = _make_way()
            with transaction.atomic():
                databases.copy(alias, DEFAULT_DB_ALIAS)
                for language in LANGUAGES.values():
                    Bank.objects.raise_revision(language)
    with replacing(settings.DATA_DIR / SECRET_KEY_FILE) as file:
        file.write(key)
    return previous


def _make_way() -> Path | None:
    """Leaves the site's database fit to copy into, and returns where its data is kept."""
    if connection.vendor == "sqlite" and not _is_sound():
        connection.close()
        kept = _aside("damaged", "sqlite3")
        for ending in "-wal", "-shm", "":
            with suppress(FileNotFoundError):
                Path(f"{connection.settings_dict['NAME']}{ending}").rename(f"{kept}{ending}")
        databases.migrate()
        return kept
    had_data = bool(connection.introspection.table_names())
    databases.migrate()
    return save_aside("before-restore") if had_data else None


def _is_sound() -> bool:
    try:
        with connection.cursor() as cursor:
            return bool(cursor.execute("PRAGMA quick_check").fetchall() == [("ok",)])
    except OperationalError:
        raise  # such as a lock, which is no damage
    except DatabaseError:
        return False


def _aside(occasion: str, ending: str) -> Path:
    folder: Path = settings.DATA_DIR / "backups"
    folder.mkdir(exist_ok=True)
    return folder / f"{occasion}-{timezone.now():%Y%m%d-%H%M%S}.{ending}"


def _bring_up_to_date(alias: str, path: Path) -> None:
    try:
        if Bank._meta.db_table not in connections[alias].introspection.table_names():
            raise CommandError(f"{path} holds no Fivefold database.")
        if databases.is_from_newer_release(alias):
            raise CommandError(f"{path} is from a newer release: upgrade Fivefold first.")
        databases.migrate(alias)
    except DatabaseError as error:
        raise CommandError(f"The database in {path} is damaged: {error}") from None
