"""Making a backup. It never changes the site, and replaces nothing until it has been checked."""

import glob
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import BinaryIO

from django.conf import settings
from django.core.management import CommandError
from django.db import DEFAULT_DB_ALIAS, connection
from filelock import FileLock

from game.wordfiles.atomic_write import DRAFT, replacing
from wordle_site.backups import archives, damage, database_check, databases, store
from wordle_site.environment import DATABASE_FILE, SECRET_KEY_FILE
from wordle_site.serving import faults


def save(path: Path) -> None:
    if _is_site_file(path):
        raise CommandError(f"{path} is one of the site’s own files: choose another name.")
    if path.is_dir():
        raise CommandError(f"{path} is a folder: name a file, such as fivefold.zip.")
    with work_folder(beside=path.resolve()) as folder:  # the site's own disk may be full
        _save(path, folder)


def _is_site_file(path: Path) -> bool:
    database_files = [DATABASE_FILE + ending for ending in ("", "-wal", "-shm")]
    for name in [*database_files, SECRET_KEY_FILE, database_check.VENDOR_FILE, store.ORDER_FILE]:
        site_file = settings.DATA_DIR / name
        if path.resolve() == site_file.resolve():
            return True
        if path.exists() and site_file.exists() and path.samefile(site_file):
            return True
    return False


def save_to_stream(stream: BinaryIO) -> None:
    # Not in the data folder, whose disk may be full.
    with TemporaryDirectory() as folder, _pack(Path(folder)).open("rb") as packed:
        shutil.copyfileobj(packed, stream)
        stream.flush()


def save_to_store(occasion: str) -> Path:
    """Backs up into the data folder."""
    with work_folder() as folder:
        return _store(occasion, folder)


def save_daily() -> Path | None:
    """Makes today's backup. Returns None if none is due, as when another process has made it."""
    with work_folder() as folder:
        return _store(store.DAILY, folder) if store.is_daily_due() else None


def _store(occasion: str, folder: Path) -> Path:
    path = store.new_path(occasion)
    _save(path, folder)
    store.add(path)
    return path


@contextmanager
def work_folder(name: str = "backup", beside: Path | None = None) -> Iterator[Path]:
    """Yields an empty folder, under a lock. What a killed process left there is deleted first."""
    folder = beside.with_name(f".{beside.name}.room") if beside else settings.DATA_DIR / f".{name}"
    with FileLock(settings.DATA_DIR / f"{name}.lock"):
        shutil.rmtree(folder, ignore_errors=True)
        try:
            folder.mkdir(mode=0o700)
        except OSError as error:
            raise OSError(
                error.errno, f"{folder.parent} cannot be written: {error.strerror}"
            ) from None
        try:
            yield folder
        finally:
            shutil.rmtree(folder, ignore_errors=True)


def _save(path: Path, folder: Path) -> None:
    drafts = path.resolve().parent.glob(f".{glob.escape(path.resolve().name)}.*{DRAFT}")
    for draft in {*drafts, *settings.DATA_DIR.glob(f"backups/.*{DRAFT}")}:
        draft.unlink()
    with _pack(folder).open("rb") as packed, replacing(path) as file:
        shutil.copyfileobj(packed, file)


def _pack(folder: Path) -> Path:
    """Makes a backup in that folder, checks it, and returns its path."""
    copy = folder / DATABASE_FILE
    packed = folder / "backup.zip"
    _copy_database(copy)
    archives.pack(copy, settings.SECRET_KEY, packed)
    copy.unlink()
    try:
        archives.unpack(packed, folder)
    except archives.Damaged:
        problem = damage.problem_in(copy)
        raise archives.Damaged(f"The database {problem}. {faults.recovery()}") from None
    return packed


def _copy_database(copy: Path) -> None:
    if connection.vendor == "sqlite":
        connection.ensure_connection()
        with closing(sqlite3.connect(copy)) as destination:
            connection.connection.backup(destination)
    elif databases.is_from_newer_release(DEFAULT_DB_ALIAS):
        raise CommandError("The database is from a newer release: back it up with that one.")
    else:
        with databases.attached(copy) as alias:
            databases.migrate_like(alias, DEFAULT_DB_ALIAS)
            databases.copy(DEFAULT_DB_ALIAS, alias)
