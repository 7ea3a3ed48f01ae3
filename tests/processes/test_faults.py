"""Play outlasts a full disk, a locked database and a long ranking, and health names them."""

import shlex
import sqlite3
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from datetime import date, timedelta
from pathlib import Path

import pytest

from tests.processes.helpers import health, log_in, query, set_clock, stalled_at, submit
from tests.programs import need
from tests.sites import PASSWORD, ROOT, Site, kill, wait_until


def plays_the_day(site, ahead):
    """Whether both games give the puzzles that were stored for that day."""
    reply = site.ask("/api/daily").json
    assert date.fromisoformat(reply["date"]) - date.fromisoformat(site.today) == timedelta(ahead)
    board = {"boardId": site.ask("/api/radar/daily").json["boardId"], "moves": [{"giveUp": True}]}
    words = site.ask("/api/radar/play", board).json["words"]
    assert site.ask("/api/play-again", {"skillMetric": 4}).status == 200
    assert site.ask("/api/radar/practice", {}).status == 200
    text, placements = site.planned[reply["date"]]
    return site.answer(reply["wordId"]) == text and all(word in placements for word in words)


@pytest.fixture
def site(site):
    rows = query(
        site,
        "SELECT d.date, text, placements FROM game_day d JOIN game_word w ON w.id = word_id "
        "JOIN radar_dailyboard USING (date, language) WHERE d.language = 'en'",
    )
    site.planned = {day: rest for day, *rest in rows}
    site.today = min(site.planned)
    set_clock(site, 0)
    return site


@pytest.fixture
def disk(site):
    """Moves the data to a disk of 20 MB that only the site's own processes see."""
    if subprocess.run([need("unshare"), "-rm", "true"]).returncode:
        need("user namespaces")
    original = site.data.rename(site.folder / "original")
    site.data.mkdir()
    script = (
        'mount -t tmpfs -o size=20m tmpfs "$2" && cp -r "$1"/. "$2" && echo mounted && sleep 900'
    )
    holder = site.spawn("unshare", "-rm", "sh", "-c", script, "-", original, site.data)
    wait_until(lambda: "mounted" in site.log.read_text())
    enter = f"nsenter -t {holder.pid} -U -m --preserve-credentials --wd={site.folder}"
    site.program = [*shlex.split(enter), *site.program]
    return Path(f"/proc/{holder.pid}/root{site.data}")


def test_a_full_disk_at_midnight(site, disk, session):
    site.env |= {"WORDLE_BACKUPS": "7", "TEST_CHECK_EVERY": "6"}
    log_in(session, site.serve())
    wait_until(lambda: health(site)["backup"] == "ok")
    ballast = disk / "ballast"
    with suppress(OSError):
        ballast.write_bytes(bytes(20 * 2**20))

    set_clock(site, 1)

    assert plays_the_day(site, 1)
    wait_until(lambda: health(site)["backup"] == "failed")
    assert (health(site)["status"], health(site)["disk"]) == ("degraded", "full")
    desk = session.get(f"{site.url}/admin/").text
    assert "The disk is full" in desk and "The daily backup failed" in desk
    url = f"{site.url}/admin/curation/target/add/"
    refused = submit(session, url, language="en", spelling="zzyzx", status="target")
    assert refused.status_code == 503 and "The disk is full" in refused.text
    failure = site.run("backup", "data/here.zip", check=False).stderr
    assert "disk is full" in failure and failure.count("\n") == 1
    kill(site.server)
    assert plays_the_day(site.serve(), 1)
    ballast.unlink()
    wait_until(lambda: health(site)["status"] == "ok" and len(list(disk.glob("backups/*"))) == 2)
    assert "Traceback" not in site.log.read_text()


def test_a_site_starts_on_a_full_disk_and_backs_up_to_another(site, disk):
    site.run("shell", "-c", "Bank.objects.update(shipped='')")  # as after an undo
    with suppress(OSError):
        (disk / "ballast").write_bytes(bytes(20 * 2**20))
    assert not list(disk.glob("*-shm"))  # so SQLite has no room for the files that it needs

    site.run("backup", "elsewhere.zip")
    assert subprocess.check_output([*site.program, "backup", "-"], env=site.env).startswith(b"PK")
    assert plays_the_day(site.serve(), 0) and health(site)["disk"] == "full"

    (disk / "ballast").unlink()
    site.import_words("zzyzx\n")
    wait_until(lambda: site.ask("/api/validate/zzyzx").json["valid"])
    assert "Traceback" not in site.log.read_text()
    with Site(site.folder / "other", **site.settings) as other:
        other.run("restore", site.folder / "elsewhere.zip")


def test_a_locked_database_at_midnight(site):
    site.serve()
    form = f"csrfmiddlewaretoken={'a' * 32}&username=admin&password={PASSWORD}".encode()
    headers = {
        "Content-Type": "application/x-www-form-urlencoded",
        "Cookie": f"csrftoken={'a' * 32}",
    }
    lock = closing(sqlite3.connect(site.data / "fivefold.sqlite3", timeout=30))

    with ThreadPoolExecutor(12) as pool, lock as database:
        database.execute("BEGIN EXCLUSIVE")
        set_clock(site, 1)
        wait_until(lambda: health(site)["database"] == "locked")
        logins = [pool.submit(site.ask, "/admin/login/", form, headers) for _ in range(12)]
        wait_until(lambda: sum(login.done() for login in logins) == 7)

        assert plays_the_day(site, 1) and health(site)["status"] == "degraded"
        assert sum(not login.done() for login in logins) == 5  # so play did not wait for them

    wait_until(lambda: health(site)["status"] == "ok")
    wait_until(lambda: query(site, "SELECT MAX(date) FROM game_day")[0][0] > max(site.planned))


def test_deleting_a_bank_stops_its_ranking_and_others_go_on(site, session):
    site.env["TEST_ENDLESS"] = "qqqqq"
    site.add_bank("huge", ["qqqqq", "robin"])
    log_in(session, site.serve())
    wait_until(lambda: "Searching for ever" in site.log.read_text())

    submit(session, f"{site.url}/admin/game/bank/huge/delete/", post="yes")
    site.import_words("word,status\nzzyzx,target\n")

    wait_until(lambda: query(site, "SELECT 1 FROM game_word WHERE text = 'zzyzx' AND par"), 30)
    assert "ERROR" not in site.log.read_text()


def test_a_prepared_site_answers_before_it_ranks(site):
    query(site, "UPDATE game_bank SET ranked = ''")

    with stalled_at(site, "UPDATE OF ranked ON game_bank") as is_stalled:
        site.serve()
        wait_until(is_stalled)

        assert plays_the_day(site, 0)
        site.server.terminate()  # which ends its child too
        site.server.wait()


def test_a_start_with_the_clock_ten_years_ahead_is_forgotten(site):
    days = query(site, "SELECT * FROM game_day")
    set_clock(site, 3653)
    site.serve()
    wait_until(lambda: len(query(site, "SELECT 1 FROM game_day")) > 7300)
    assert health(site)["clock"] == "wrong"

    set_clock(site, 0)

    wait_until(lambda: query(site, "SELECT * FROM game_day") == days)
    assert plays_the_day(site, 0) and health(site)["status"] == "ok"


def test_the_deploy_script_passes_settings_as_they_are_written(tmp_path):
    url = "postgres://u:p$HOME`id`@host/db?a=1&b=2"
    (tmp_path / "env").write_text(f'# A comment\n\nDATABASE_URL={url}\nWORDLE_SECRET_KEY="a b;c"')
    script = (ROOT / "deploy/fivefold").read_text().replace("/etc/fivefold.env", f"{tmp_path}/env")
    script = script.replace("/var/lib/fivefold", str(tmp_path))
    script = script.replace("runuser -u fivefold -- /opt/fivefold/bin/wordle-site", "printenv")

    said = subprocess.check_output(["sh", "-c", script, "-", "DATABASE_URL", "WORDLE_SECRET_KEY"])

    assert said.decode().splitlines() == [url, "a b;c"]
