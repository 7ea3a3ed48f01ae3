"""The prepared sites that tests copy. They are the same on every day and in every run."""

import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from random import Random

from filelock import FileLock

from tests.sites import ROOT, Site


def write_small_bank(folder: Path, source: Path = ROOT / "fixtures", every: int = 20) -> Path:
    for file in [*source.glob("*/words.csv"), *source.glob("*/radar.txt")]:
        lines = file.read_text(encoding="utf-8").splitlines(keepends=True)
        kept = [line for n, line in enumerate(lines) if n % every == 0 or line[:5] in NAMED]
        copy = folder / file.relative_to(source)
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_text("".join(kept), encoding="utf-8")
    return folder


NAMED = {"first", "crane", "tares", "слово", "haben"}  # tests play these


def prepared_site(folder: Path, *, small: bool) -> Site:
    """Made by whichever test process comes first."""
    with FileLock(folder.with_suffix(".lock")):
        site = Site(folder, DJANGO_SETTINGS_MODULE="tests.settings", PYTHONPATH=str(ROOT))
        is_new, zone = not site.data.exists(), folder / "zone"
        if is_new:  # where it is about noon, so that no run meets midnight
            zone.write_text(f"Etc/GMT{datetime.now(UTC).hour - 12:+}")
        site.settings |= {f"WORDLE_TIME_ZONE_{code}": zone.read_text() for code in ("EN", "RU")}
        site.settings["WORDLE_BACKUPS"] = "off"
        if small:
            site.settings["TEST_WORDS"] = str(folder / "words")
        site.env |= site.settings
        if is_new:
            write_small_bank(folder / "words")
            site.add_admin()
            _deal_from_the_last_day(site)
    return site


def _deal_from_the_last_day(site: Site) -> None:
    """Seeded draws from the first day on would still give today another word each day."""
    with closing(sqlite3.connect(site.data / "fivefold.sqlite3")) as database, database:
        for code in "en", "ru":
            targets = "SELECT id FROM game_word WHERE language = ? AND was_target ORDER BY text"
            ids = [id for (id,) in database.execute(targets, [code])]
            Random(1).shuffle(ids)
            days = "SELECT id FROM game_day WHERE language = ? ORDER BY date DESC"
            for n, (day,) in enumerate(database.execute(days, [code]).fetchall()):
                change = "UPDATE game_day SET word_id = ? WHERE id = ?"
                database.execute(change, [ids[n % len(ids)], day])
