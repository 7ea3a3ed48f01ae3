"""The shelf under any run of days, restarts, restores, upgrades and wrong clocks."""

import os
import zipfile
from datetime import UTC, datetime, timedelta
from random import Random

import pytest
from django.utils import timezone

from wordle_site.backups import archives, backup, store

# In days. No two are a day apart, since such a slip cannot be told from midnight.
SLIPS = 0, 0, 0, 3, -3, 9, -9, 40, -40, 400, 3653, -20_000


@pytest.fixture
def host(settings, tmp_path, monkeypatch):
    """Each backup holds the real day on which it was made, and whether the clock was right."""

    class Host:
        now, slip = datetime(2026, 6, 10, 16, tzinfo=UTC), 0

        def held(self):
            return {path.read_text() for path in tmp_path.glob("backups/daily-*")}

        def stamp(self):
            return f"{self.now.date()} {self.now.time()} {self.slip}"

    host = Host()
    settings.DATA_DIR, settings.BACKUP_DAYS = tmp_path, 7
    monkeypatch.setattr(timezone, "now", lambda: host.now + timedelta(host.slip))
    monkeypatch.setattr(backup, "_save", lambda path, room: path.write_text(host.stamp()))
    monkeypatch.setattr(os, "fsync", lambda handle: None)
    return host


@pytest.mark.parametrize("seed", range(8))
def test_no_run_of_events_costs_a_backup_of_a_day_that_is_kept(host, seed):
    chance, made = Random(seed), []
    for _ in range(250):
        event = chance.choice(["day"] * 6 + ["restart", "restore", "upgrade", "clock"])
        host.now += timedelta(days=event == "day", seconds=1)
        if event == "clock":
            host.slip = chance.choice(SLIPS)
        elif event in ("restore", "upgrade"):
            backup.save_to_store(f"before-{event}")
        if backup.save_daily():
            made.append((host.now, host.slip, host.stamp()))

        this_month = host.now.year * 12 + host.now.month
        firsts = {at.year * 12 + at.month: (slip, stamp) for at, slip, stamp in reversed(made)}
        promised = {stamp for at, _, stamp in made if (host.now.date() - at.date()).days < 7}
        promised |= {
            s for month, (slip, s) in firsts.items() if month >= this_month - 3 and not slip
        }
        assert promised <= host.held()
        assert store.contents()[0].path.read_text() == made[-1][2]
    assert len(host.held()) < len(made) / 2


@pytest.mark.parametrize(("every", "most"), [(1, 7 + 5), (2, 28 + 14)])
def test_the_shelf_does_not_grow_for_ever(host, every, most):
    for _ in range(200):
        host.now += timedelta(every)
        backup.save_daily()

    assert 7 + 3 <= len(host.held()) <= most


def test_an_upgrade_that_fails_again_and_again_costs_no_earlier_upgrades_backup(host):
    earlier = backup.save_to_store(store.BEFORE_UPGRADE)
    host.now += timedelta(30)

    tries = [backup.save_to_store(store.BEFORE_UPGRADE) for _ in range(12)]

    assert earlier.exists() and tries[0].exists() and not tries[1].exists()


def test_a_file_from_1970_can_be_packed(tmp_path, monkeypatch):
    (database := tmp_path / "database").write_text("words")
    os.utime(database, (5, 5))
    monkeypatch.setattr("time.time", lambda: 5.0)

    archives.pack(database, "key", tmp_path / "backup.zip")

    with zipfile.ZipFile(tmp_path / "backup.zip") as archive:
        assert archive.read("secret-key") == b"key"
