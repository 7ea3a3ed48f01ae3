"""Really damaged files, and following the advice that they get."""

import shutil
import signal
import zipfile

import pytest

from tests.processes.helpers import (
    advised,
    backups,
    dump,
    follow_advice,
    health,
    log_in,
    query,
    set_clock,
    submit,
    zero_a_page,
)
from tests.sites import Site, kill, wait_until

DAMAGE = {
    "a zeroed page": zero_a_page,
    "a zeroed index": lambda site: zero_a_page(site, "unique_word"),
    "cut short": lambda site: resize(site, 100_000),
    "emptied": lambda site: resize(site, 0),
    "deleted": lambda site: (site.data / "fivefold.sqlite3").unlink(),
}


def resize(site, size):
    with (site.data / "fivefold.sqlite3").open("r+b") as file:
        file.truncate(size)


def puzzles(site):
    replies = [site.ask(path).json for path in ("/api/daily", "/ru/api/daily", "/api/radar/daily")]
    return [(reply["date"], reply.get("wordId") or reply["boardId"]) for reply in replies]


def test_the_drill(site, session):
    """Yesterday's backup brings back today's puzzles, the edits and the users."""
    site.import_words("word,status,hint\nzzyzx,guess,desert road\n")
    site.run("prepare")
    site.env |= {"WORDLE_BACKUPS": "7", "TEST_CHECK_EVERY": "1"}
    set_clock(site, -1)
    site.serve()
    wait_until(lambda: health(site)["backup"] == "ok")
    kill(site.server, signal.SIGTERM)
    site.env["WORDLE_BACKUPS"] = "off"
    set_clock(site, 0)
    before, today = dump(site), puzzles(site.serve())

    zero_a_page(site, "curation_entry")

    wait_until(lambda: health(site)["database"] == "damaged")
    assert puzzles(site) == today and site.ask("/api/validate/zzyzx").json["valid"]
    advice = next(line for line in site.log.read_text().splitlines() if "damaged" in line)
    kill(site.server, signal.SIGTERM)
    assert site.run("serve", "--port", site.port, check=False).stderr.endswith(advice[-150:] + "\n")
    follow_advice(site, advice)
    assert dump(site) == before and puzzles(site.serve()) == today
    log_in(session, site)
    assert health(site)["status"] == "ok" and "Traceback" not in site.log.read_text()


@pytest.mark.parametrize("damage", DAMAGE)
def test_damage_stops_the_start_and_replaces_no_backup(site, damage):
    site.env["WORDLE_BACKUPS"] = "7"
    site.run("backup", "--daily")
    (good,), before = backups(site), dump(site)
    content = good.read_bytes()
    newer = good.with_name(f"{good.stem[:-6]}235959.zip")
    newer.write_bytes(content[:5000] + bytes(100) + content[5100:])
    DAMAGE[damage](site)

    failures = [site.run("backup", "--force", good, check=False), site.run("serve", check=False)]

    assert good.read_bytes() == content
    for failure in failures:
        assert failure.returncode == 1 and failure.stderr.count("\n") == 1
        assert failure.stderr.endswith(f"restore {good}\n")
    site.run(*advised(failures[1].stderr))
    assert dump(site) == before
    assert bool(backups(site, "damaged")) == (damage not in ("emptied", "deleted"))


def test_a_lost_site_becomes_a_new_one_only_when_asked(site):
    (site.data / "database-kind").unlink()  # as the first release left its folders
    resize(site, 0)

    failure = site.run("export_words", "--language", "en", check=False)
    assert "no good backup" in failure.stderr and "--afresh" in failure.stderr
    site.run("prepare", "--afresh")

    assert health(site.serve())["status"] == "ok" and not query(site, "SELECT 1 FROM auth_user")


def test_a_mistyped_data_folder_replaces_no_backup(site, tmp_path):
    site.run("backup", tmp_path / "good.zip")

    with Site(tmp_path / "typo", **site.settings) as other:
        failure = other.run("backup", "--force", tmp_path / "good.zip", check=False)

    assert failure.returncode == 1 and "holds no site" in failure.stderr


def test_an_encrypted_zip_gets_one_line(site):
    site.run("backup", "locked.zip")
    data = bytearray((site.folder / "locked.zip").read_bytes())
    data[data.rindex(b"PK\x01\x02") + 8] |= 1
    (site.folder / "locked.zip").write_bytes(data)

    failure = site.run("restore", "locked.zip", check=False).stderr

    assert "encrypted" in failure and failure.count("\n") == 1


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGKILL])
def test_a_killed_backup_leaves_no_files_for_good(full_site, how):
    site = full_site
    site.run("backup", "first.zip")
    before = set(site.data.iterdir())
    process = site.start("backup", "second.zip")
    wait_until((site.folder / ".second.zip.room/backup.zip").exists, every=0.001)

    kill(process, how)

    assert process.returncode and not (site.folder / "second.zip").exists()
    if how == signal.SIGKILL:
        assert (site.folder / ".second.zip.room").exists()
        (site.folder / ".second.zip.abc.draft").touch()
        site.run("backup", "second.zip")
    left = {*site.data.iterdir(), *site.folder.glob(".*")} - before
    assert {path.name for path in left} <= {"fivefold.sqlite3-wal", "fivefold.sqlite3-shm"}


def test_on_postgres_a_backup_migrates_nothing_and_an_upgrade_is_backed_up(site, postgres):
    site.run("backup", "first.zip")
    site.env["DATABASE_URL"] = postgres.new_database()
    assert "holds no site" in site.run("prepare", check=False).stderr
    site.run("restore", "first.zip")
    site.run("migrate", "game", "0001")
    backups(site, "before-upgrade")[0].unlink()

    site.run("backup", "old.zip")

    assert "[ ] 0002" in site.run("showmigrations", "game").stdout
    site.run("prepare")
    (safety,) = backups(site, "before-upgrade")
    with zipfile.ZipFile(safety) as archive:
        assert b"0002_solver_names" not in archive.read("fivefold.sqlite3")
    del site.env["DATABASE_URL"]
    assert "DATABASE_URL is not set" in site.run("backup", "stale.zip", check=False).stderr
    words = "SELECT id, text, status, hint, par FROM game_word ORDER BY id"
    before = query(site, words)
    site.run("restore", "old.zip")
    assert query(site, words) == before


def test_several_processes_make_one_daily_backup_and_keep_a_week_and_some(site, tmp_path):
    site.env["WORDLE_BACKUPS"] = "on"
    (site.data / "backups").mkdir()
    old = [f"daily-2025{month:02}{day:02}-120000.zip" for month in range(1, 7) for day in (1, 9)]
    old += [f"daily-202507{day:02}-120000.zip" for day in range(1, 11)]
    for name in *old, "daily-20990101-120000.zip", "mine.zip":
        (site.data / "backups" / name).touch()

    for process in [site.start("backup", "--daily") for _ in range(3)]:
        assert process.wait() == 0

    assert site.log.read_text().count("Saved") == 1
    *kept, _today, later = (path.name[6:14] for path in backups(site))
    firsts = [f"2025{month:02}01" for month in range(1, 8)]  # too few midnights have been seen
    assert kept == [*firsts, *map(str, range(20250704, 20250711))]
    assert later == "20990101" and (site.data / "backups/mine.zip").exists()


def test_a_mistaken_restore_costs_no_backup_of_the_day(site):
    site.env["WORDLE_BACKUPS"] = "7"
    for days in -7, 0:
        set_clock(site, days)
        site.run("backup", "--daily")
    last_weeks, todays = backups(site)
    good = todays.read_bytes()

    site.run("restore", last_weeks)
    site.run("backup", "--daily")

    assert len(backups(site)) == 3 and todays.read_bytes() == good


@pytest.mark.parametrize("form", ["folder", "database", "zipped again", "two"])
def test_a_backup_restores_as_people_bring_it_back(site, form):
    site.run("backup", "good.zip")
    before, home = dump(site), site.folder / "Downloads"
    site.import_words("zzyzx\n")
    shutil.unpack_archive(site.folder / "good.zip", home / "fivefold 2")
    (home / "__MACOSX").mkdir()
    (home / "__MACOSX/._fivefold.sqlite3").write_text("Finder")
    if form == "two":
        shutil.copytree(home / "fivefold 2", home / "other")
    again = shutil.make_archive(site.folder / "again", "zip", home)
    paths = {"folder": home / "fivefold 2", "database": home / "fivefold 2/fivefold.sqlite3"}

    done = site.run("restore", paths.get(form, again), check=False)

    assert (dump(site) == before) == (form != "two") == ("2 backups" not in done.stderr)


def test_a_superuser_downloads_a_backup_that_restores(site, session, tmp_path):
    log_in(session, site.serve())

    response = submit(session, f"{site.url}/admin/backup/")

    (tmp_path / "got.zip").write_bytes(response.content)
    with Site(tmp_path / "other", **site.settings) as other:
        other.run("restore", tmp_path / "got.zip")
        assert dump(other) == dump(site)
