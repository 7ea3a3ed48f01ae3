"""Checks that the database still holds the site, so that a lost site is not silently made anew."""

from contextlib import suppress
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError
from django.db import connection

from game.models import Word
from game.wordfiles.atomic_write import replacing
from wordle_site.backups import archives, damage, store
from wordle_site.serving import faults

VENDOR_FILE = (
    "database-kind"  # this file shows that there has been a site, and names its database vendor
)


def problem() -> str:
    """Returns the end of "The database …", or "". It reads a whole SQLite file, so it is slow."""
    if connection.vendor == "sqlite":
        return damage.problem_in(connection.settings_dict["NAME"])
    return "" if has_site() else damage.EMPTY


def has_site() -> bool:
    tables = connection.introspection.table_names()
    return Word._meta.db_table in tables and Word._base_manager.values("id").exists()


def check(*, thoroughly: bool = True) -> None:
    """Raises a CommandError, unless the database is sound or the data folder is new."""
    if has_moved():
        raise CommandError(
            f"This site is in PostgreSQL, but DATABASE_URL is not set. Set it or, to go back to "
            f"SQLite, delete {settings.DATA_DIR / VENDOR_FILE}"
        )
    fault = problem() if thoroughly or not has_site() else ""
    if fault and (fault != damage.EMPTY or had_a_site()):
        remark = f", though {settings.DATA_DIR} has had one" if fault == damage.EMPTY else ""
        raise archives.Damaged(f"The database {fault}{remark}. {faults.recovery()}")


def had_a_site() -> bool:
    # The first release left no mark, but collected its static files last of all.
    evidence = settings.DATA_DIR / VENDOR_FILE, settings.STATIC_ROOT / "collected"
    return any(path.exists() for path in evidence) or bool(store.contents())


def has_moved() -> bool:
    return _marked_vendor() == b"postgresql" and connection.vendor == "sqlite"


def mark() -> None:
    if _marked_vendor() != connection.vendor.encode():
        with replacing(settings.DATA_DIR / VENDOR_FILE) as file:
            file.write(connection.vendor.encode())


def _marked_vendor() -> bytes:
    path: Path = settings.DATA_DIR / VENDOR_FILE
    return path.read_bytes() if path.exists() else b""


def move_to_backups() -> Path | None:
    """Moves a SQLite database into backups/, for whoever wants to salvage it."""
    connection.close()
    destination = store.new_path("damaged", "sqlite3")
    name = connection.settings_dict["NAME"]
    if connection.vendor == "sqlite":
        for ending in "-wal", "-shm", "":
            with suppress(FileNotFoundError):
                Path(f"{name}{ending}").rename(f"{destination}{ending}")
    return destination if destination.exists() else None
