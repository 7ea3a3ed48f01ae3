"""The backups in the data folder: which there are, which to keep, and which to restore."""

import re
import sqlite3
import tempfile
from datetime import UTC, datetime, timedelta
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from django.conf import settings
from django.utils import timezone

from wordle_site.backups import archives

DAILY, BEFORE_UPGRADE = "daily", "before-upgrade"
MONTHS_KEPT = 3
UPGRADES_KEPT = 10
STAMP = "%Y%m%d-%H%M%S"


class Shelved(NamedTuple):
    at: datetime
    occasion: str
    path: Path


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


def contents(*, later_too: bool = False) -> list[Shelved]:
    """Newest first. Those dated later than now come from another clock, and go last."""
    found = []
    for path in settings.DATA_DIR.glob("backups/*.zip"):
        if name := re.fullmatch(r"([a-z-]+)-(\d{4}[01]\d[0-3]\d-\d{6})", path.stem):
            at = datetime.strptime(name[2], STAMP).replace(tzinfo=UTC)
            found.append(Shelved(at, name[1], path))
    now = timezone.now() + timedelta(hours=1)
    found.sort(key=lambda backup: (backup.at <= now, backup), reverse=True)
    return [backup for backup in found if later_too or backup.at <= now]


def is_daily_due() -> bool:
    """Once a day, and again after a restore or an upgrade, whose copies hold an older site."""
    newest = next(iter(contents()), None)
    is_todays = newest and timezone.localdate(newest.at) == timezone.localdate()
    return bool(settings.BACKUP_DAYS) and not (newest and is_todays and newest.occasion == DAILY)


def prune() -> None:
    """By count and not by age, so that neither a long pause nor a wrong clock empties the shelf."""
    dailies = [backup for backup in contents() if backup.occasion == DAILY]
    last_of_day = {timezone.localdate(backup.at): backup for backup in reversed(dailies)}
    recent = sorted(last_of_day.values(), reverse=True)[: settings.BACKUP_DAYS]
    first_of_month = {f"{backup.at:%Y%m}": backup for backup in dailies}
    kept = {*recent, *list(first_of_month.values())[: MONTHS_KEPT + 1]}
    upgrades = [backup for backup in contents() if backup.occasion == BEFORE_UPGRADE]
    for backup in {*(dailies if settings.BACKUP_DAYS else ()), *upgrades[UPGRADES_KEPT:]} - kept:
        backup.path.unlink(missing_ok=True)


def newest_good() -> Path | None:
    paths = (backup.path for backup in contents(later_too=True))
    return next((path for path in paths if _is_good(path, path.stat().st_mtime_ns)), None)


@lru_cache
def _is_good(path: Path, changed: int) -> bool:
    try:
        with tempfile.TemporaryDirectory() as scratch:
            return bool(archives.unpack(path, Path(scratch)))
    except (archives.Unsound, OSError, sqlite3.Error):
        return False
