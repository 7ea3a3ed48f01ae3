"""Backups, upgrades and real kills."""

import itertools
import random
import signal
import subprocess
import time
import zipfile

import pytest

from tests.processes.helpers import dump, log_in, query, stalled_at
from tests.sites import Site, kill, wait_until


def test_a_backup_of_a_running_site_survives_postgres_and_back(site, postgres, session, tmp_path):
    site.import_words("word,status,hint\nzzyzx,guess,desert road\n")
    site.run("prepare")
    site.serve()
    public = [
        site.ask(path).json
        for path in ("/api/daily", "/ru/api/daily?date=2026-02-03", "/api/radar/daily")
    ]
    site.run("backup", tmp_path / "first.zip")

    with (
        Site(tmp_path / "moved", DATABASE_URL=postgres.new_database(), **site.settings) as moved,
        Site(tmp_path / "back", **site.settings) as back,
    ):
        moved.run("restore", tmp_path / "first.zip")
        moved.serve().run("backup", tmp_path / "second.zip")
        back.run("restore", tmp_path / "second.zip")

        assert dump(back) == dump(site)
        assert (back.data / "secret-key").read_text().strip() == (
            site.data / "secret-key"
        ).read_text().strip()
        assert moved.ask("/api/daily").json["wordId"] == public[0]["wordId"]
        assert moved.ask("/ru/api/daily?date=2026-02-03").json["wordId"] == public[1]["wordId"]
        assert moved.ask("/api/radar/daily").json["boardId"] == public[2]["boardId"]
        log_in(session, moved)
        moved.import_words("qwert\n")  # new ids go on after the restored ones
    assert (tmp_path / "first.zip").stat().st_mode & 0o077 == 0


def test_restore_keeps_what_it_replaces_and_refuses_a_bad_file(site, tmp_path):
    site.run("backup", "good.zip")
    site.import_words("zzyzx\n")
    before = dump(site)
    good = (site.folder / "good.zip").read_bytes()
    (site.folder / "cut.zip").write_bytes(good[:5000] + bytes(100) + good[5100:])

    assert "damaged" in site.run("restore", "cut.zip", check=False).stderr
    assert dump(site) == before
    site.run("restore", "good.zip")
    assert dump(site) != before
    site.run(
        "restore",
        next((site.data / "backups").glob("before-restore-*")).rename(tmp_path / "undo.zip"),
    )
    assert dump(site) == before


def test_prepare_backs_up_before_it_migrates_and_only_then(site):
    site.run("prepare")
    assert not (site.data / "backups").exists()
    site.run("migrate", "sessions", "zero")
    (by_migrate,) = (site.data / "backups").iterdir()
    by_migrate.unlink()

    site.run("prepare")

    with zipfile.ZipFile(next((site.data / "backups").iterdir())) as archive:
        archive.extractall(site.data)
    assert query(site, "SELECT COUNT(*) FROM game_word")[0][0] > 2000
    assert not query(site, "SELECT 1 FROM django_migrations WHERE app = 'sessions'")


def test_prepare_can_be_killed_at_every_stage(tmp_path, prepared):
    chance = random.Random(3)
    with Site(tmp_path, **prepared.settings) as site:

        def kill_at(*stages):
            for stage in stages:
                process = site.start("prepare")
                wait_until(lambda stage=stage: stage in site.log.read_text(), every=0.005)
                time.sleep(chance.uniform(0.01, 0.04))
                kill(process)

        kill_at("Setting up", "Loading the English", "Loading the Russian")
        process = site.start("prepare")
        wait_until(lambda: any((site.data / "static").rglob("*.js")), every=0.002)
        kill(process)
        assert not (site.data / "static/collected").exists()
        kill_at("Ranking the English", "Ranking the Russian")

        site.serve()

        assert site.ask("/healthz").json["status"] == "ok" and site.ask("/ru/radar").status == 200
        words = "SELECT language, text, status, hint, difficulty, par FROM game_word ORDER BY 1, 2"
        wait_until(lambda: query(site, words) == query(prepared, words), every=0.5)
        assert query(site, "PRAGMA integrity_check") == [("ok",)]
        assert "Traceback" not in site.log.read_text()


@pytest.mark.parametrize(
    ("command", "moment"),
    [
        ("import_words many.txt", "INSERT ON game_word WHEN new.text = 'zqmmm'"),
        ("import_words many.txt", "INSERT ON curation_entry WHEN new.key = 'zqmmm'"),
        ("rank_words", "UPDATE OF par ON game_word WHEN new.text = 'crane'"),
        ("rank_words", "UPDATE OF ranked ON game_bank"),
    ],
)
def test_a_kill_in_mid_write_leaves_nothing_of_it(site, command, moment):
    words = ("zq" + "".join(end) for end in itertools.product("almnz", repeat=3))
    (site.folder / "many.txt").write_text("\n".join(words))
    query(site, "UPDATE game_word SET difficulty = NULL WHERE language = 'en'")
    query(site, "UPDATE game_bank SET ranked = '' WHERE language = 'en'")
    before, args = dump(site), [*command.split(), "--language", "en"]

    with stalled_at(site, moment) as is_stalled:
        process = site.start(*args)
        wait_until(is_stalled, seconds=30)
        kill(process)

    assert process.returncode == -signal.SIGKILL and dump(site) == before
    site.run(*args)
    assert dump(site) != before and site.serve().ask("/healthz").json["status"] == "ok"
    unranked = "SELECT 1 FROM game_word WHERE status = 'target' AND difficulty IS NULL"
    wait_until(lambda: not query(site, unranked))


def test_a_backup_goes_through_pipes(site, tmp_path):
    def restore(data):
        command = [*other.program, "restore", "-"]
        return subprocess.run(command, input=data, env=other.env, capture_output=True)

    site.import_words("word,status\nzzyzx,target\n")
    site.run("prepare")  # which ranks them, as the restore would
    backup = subprocess.check_output([*site.program, "backup", "-"], env=site.env)
    other = Site(tmp_path / "other", **site.settings)

    refused = restore(backup[:-100])
    assert refused.returncode == 1
    assert refused.stderr.startswith(b"CommandError: standard input is damaged, or is not")
    assert restore(backup).returncode == 0 and dump(other) == dump(site)
