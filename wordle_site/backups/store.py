"""The backups in the data folder: which there are, which to keep, and which to restore."""

import re
import sqlite3
import tempfile
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from django.conf import settings
from django.utils import timezone

from game.wordfiles.atomic_write import replacing
from wordle_site.backups import archives, retention

DAILY = "daily"
BEFORE_UPGRADE = "before-upgrade"
UPGRADES_KEPT = 10
STAMP = "%Y%m%d-%H%M%S"
ORDER_FILE = (
    "backup-order"  # a file that lists the backups' names, in the order that they were made
)
MAX_LISTED = 2000


class StoredBackup(NamedTuple):
    at: datetime
    occasion: str
    path: Path

    @property
    def day(self) -> date:
        return timezone.localdate(self.at)


def folder() -> Path:
    path: Path = settings.DATA_DIR / "backups"
    path.mkdir(exist_ok=True)
    return path


def new_path(occasion: str, ending: str = "zip") -> Path:
    """Returns an unused path for a backup, even if another was made in the same second."""
    at = timezone.now()
    while (path := folder() / f"{occasion}-{at:{STAMP}}.{ending}").exists():
        at += timedelta(seconds=1)
    return path


def contents() -> list[StoredBackup]:
    """Returns the backups that exist, the most recently made first."""
    present = {path.name for path in settings.DATA_DIR.glob("backups/*.zip")}
    return _history(lambda name: name in present)[::-1]


def _history(is_wanted: Callable[[str], bool] = bool) -> list[StoredBackup]:
    """Returns the backups in the order that they were made, including deleted ones.

    Those that the ORDER_FILE file does not list come first, sorted by their dates.
    """
    path: Path = settings.DATA_DIR / ORDER_FILE
    names = path.read_text("ascii", "replace").split() if path.exists() else []
    unlisted_names = {path.name for path in settings.DATA_DIR.glob("backups/*.zip")}.difference(
        names
    )
    now = timezone.now() + timedelta(hours=1)  # one dated later came from another clock
    unlisted = sorted(
        _parse_names(unlisted_names), key=lambda backup: (backup.at <= now, backup.at)
    )
    listed = _parse_names(name for name in names if is_wanted(name))
    return unlisted + listed


def _parse_names(names: Iterable[str]) -> list[StoredBackup]:
    """Returns the backups with these file names, and skips any name that is not a backup's."""
    return [backup for backup in map(_parse_name, names) if backup]


def _parse_name(name: str) -> StoredBackup | None:
    if match := re.fullmatch(r"([a-z-]+)-(\d{8}-\d{6})\.zip", name):
        with suppress(ValueError):
            at = datetime.fromisoformat(match[2]).replace(tzinfo=UTC)
            return StoredBackup(at, match[1], settings.DATA_DIR / f"backups/{name}")
    return None


def is_daily_due() -> bool:
    """Once a day, and again after a restore or an upgrade, whose copies hold an older site."""
    if not settings.BACKUP_DAYS:
        return False
    last = next(iter(contents()), None)
    return not (last and last.occasion == DAILY and last.day == timezone.localdate())


def add(path: Path) -> None:
    """Notes a backup that has just been made and checked, and removes those that have expired."""
    history = [backup for backup in _history() if backup.path != path]
    history += _parse_names([path.name])
    with replacing(settings.DATA_DIR / ORDER_FILE) as file:
        file.write("\n".join(backup.path.name for backup in history[-MAX_LISTED:]).encode())
    for backup in _expired_dailies(history) | _expired_upgrades(history):
        backup.path.unlink(missing_ok=True)


def _expired_dailies(history: list[StoredBackup]) -> set[StoredBackup]:
    if not settings.BACKUP_DAYS:
        return set()
    dailies = [backup for backup in history if backup.occasion == DAILY]
    keep_flags = retention.are_kept([backup.day for backup in dailies], settings.BACKUP_DAYS)
    return {backup for backup, is_kept in zip(dailies, keep_flags, strict=True) if not is_kept}


def _expired_upgrades(history: list[StoredBackup]) -> set[StoredBackup]:
    # An upgrade that fails makes one at every try, so each day's first is kept too.
    upgrades = [backup for backup in reversed(history) if backup.occasion == BEFORE_UPGRADE]
    first_of_each_day = list({backup.day: backup for backup in upgrades}.values())
    return set(upgrades[UPGRADES_KEPT:]).difference(first_of_each_day[:UPGRADES_KEPT])


def newest_good() -> Path | None:
    paths = (backup.path for backup in contents())
    return next((path for path in paths if _is_good(path, path.stat().st_mtime_ns)), None)


@lru_cache
def _is_good(path: Path, modified_ns: int) -> bool:
    """Whether the backup can be unpacked. `modified_ns` is only part of the cache's key."""
    try:
        with tempfile.TemporaryDirectory() as scratch:
            return bool(archives.unpack(path, Path(scratch)))
    except (archives.Damaged, OSError, sqlite3.Error):
        return False
