"""The backups in the data folder: which there are, which to keep, and which to restore."""

import re
import sqlite3
import tempfile
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from django.conf import settings
from django.utils import timezone

from game.wordfiles.saving import replacing
from wordle_site.backups import archives, retention

DAILY, BEFORE_UPGRADE = "daily", "before-upgrade"
UPGRADES_KEPT = 10
STAMP = "%Y%m%d-%H%M%S"
ORDER, MAX_LISTED = "backup-order", 2000  # a file of names, in the order that they were made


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
    """One that nothing has, also within the same second."""
    at = timezone.now()
    while (path := folder() / f"{occasion}-{at:{STAMP}}.{ending}").exists():
        at += timedelta(seconds=1)
    return path


def contents() -> list[StoredBackup]:
    """The last made first."""
    present = {path.name for path in settings.DATA_DIR.glob("backups/*.zip")}
    return _history(present.__contains__)[::-1]


def _history(is_wanted: Callable[[str], bool] = bool) -> list[StoredBackup]:
    """In the order made, also those that have gone. Any that the list lacks go by their dates."""
    path: Path = settings.DATA_DIR / ORDER
    names = path.read_text("ascii", "replace").split() if path.exists() else []
    unlisted_names = {path.name for path in settings.DATA_DIR.glob("backups/*.zip")}.difference(
        names
    )
    now = timezone.now() + timedelta(hours=1)  # one dated later came from another clock
    unlisted = sorted(
        filter(None, map(_parse_name, unlisted_names)), key=lambda b: (b.at <= now, b.at)
    )
    return [*unlisted, *filter(None, map(_parse_name, filter(is_wanted, names)))]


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
    history += filter(None, [_parse_name(path.name)])
    with replacing(settings.DATA_DIR / ORDER) as file:
        file.write("\n".join(backup.path.name for backup in history[-MAX_LISTED:]).encode())

    dailies = [backup for backup in history if backup.occasion == DAILY and settings.BACKUP_DAYS]
    keep_flags = retention.are_kept([backup.day for backup in dailies], settings.BACKUP_DAYS)
    expired = {backup for backup, is_kept in zip(dailies, keep_flags, strict=True) if not is_kept}
    # An upgrade that fails makes one at every try, so each day's first is kept too.
    upgrades = [backup for backup in reversed(history) if backup.occasion == BEFORE_UPGRADE]
    first_of_each_day = list({backup.day: backup for backup in upgrades}.values())
    expired |= set(upgrades[UPGRADES_KEPT:]).difference(first_of_each_day[:UPGRADES_KEPT])
    for backup in expired:
        backup.path.unlink(missing_ok=True)


def newest_good() -> Path | None:
    paths = (backup.path for backup in contents())
    return next((path for path in paths if _is_good(path, path.stat().st_mtime_ns)), None)


@lru_cache
def _is_good(path: Path, modified_ns: int) -> bool:
    try:
        with tempfile.TemporaryDirectory() as scratch:
            return bool(archives.unpack(path, Path(scratch)))
    except (archives.Damaged, OSError, sqlite3.Error):
        return False
