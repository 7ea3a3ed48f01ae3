"""Looking into a site's database, and using its admin."""

import json
import shlex
import sqlite3
import subprocess
from contextlib import closing, contextmanager

from tests.sites import CELERY, PASSWORD, ROOT

TABLES = ["game_word", "game_day", "radar_dailyboard", "curation_change", "curation_entry"]


def query(site, sql, *parameters):
    with closing(sqlite3.connect(site.data / "fivefold.sqlite3", timeout=30)) as database, database:
        return database.execute(sql, parameters).fetchall()


def start_worker(site):
    command = *CELERY, "-A", "wordle_site", "worker", "--concurrency", 1
    return site.spawn(
        *command, "--hostname", f"worker{len(site.processes)}", "--loglevel", "INFO", cwd=ROOT
    )


def submit(session, url, **fields):
    session.get(url)
    token = session.cookies["csrftoken"]
    return session.post(url, fields | {"csrfmiddlewaretoken": token}, headers={"Referer": url})


def log_in(session, site):
    response = submit(session, f"{site.url}/admin/login/", username="admin", password=PASSWORD)
    assert "maintainer’s desk" in response.text


def dump(site):
    def plain(value):  # PostgreSQL keeps a JSON object's keys in an order of its own
        return json.loads(value) if str(value).startswith("{") else value

    tables = {table: query(site, f"SELECT * FROM {table} ORDER BY id") for table in TABLES}
    tables["users"] = query(site, "SELECT id, username, password FROM auth_user")
    return {table: [list(map(plain, row)) for row in rows] for table, rows in tables.items()}


@contextmanager
def stalled_at(site, moment):
    """Makes SQLite stall for ever at a write. Yields a test of whether a process has got there."""
    forever = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT MAX(i) FROM n"
    query(site, "CREATE TABLE ballast (data)")
    # More than SQLite keeps in memory, so the unfinished transaction shows on the disk.
    spill = "INSERT INTO ballast VALUES (zeroblob(20000000))"
    query(site, f"CREATE TRIGGER stall AFTER {moment} BEGIN {spill}; {forever}; END")
    log = site.data / "fivefold.sqlite3-wal"
    yield lambda: log.exists() and log.stat().st_size > 10_000_000
    query(site, "DROP TRIGGER stall")


def health(site):
    return site.ask("/healthz").json


def backups(site, occasion="daily"):
    return sorted(site.data.glob(f"backups/{occasion}-*"))


def set_clock(site, days):
    """Moves the clock of the site's processes. Call it once before they start."""
    site.env["TEST_CLOCK"] = str(site.folder / "clock")
    (site.folder / "clock.new").write_text(str(days))
    (site.folder / "clock.new").replace(site.folder / "clock")


def zero_a_page(site, table="game_word"):
    """As a rotting card does."""
    ((page,),) = query(site, "SELECT rootpage FROM sqlite_master WHERE name = ?", table)
    query(site, "PRAGMA wal_checkpoint(TRUNCATE)")
    with (site.data / "fivefold.sqlite3").open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(bytes(4096))


def advised(message):
    """The arguments of the command that a message ends with."""
    return shlex.split(message.rpartition("manage.py ")[2])


def follow_advice(site, message):
    """Runs the command that a message ends with, in a shell."""
    command = message.strip().rpartition("run: ")[2]
    env = {name: value for name, value in site.env.items() if name != "WORDLE_DATA_DIR"}
    subprocess.run(command, shell=True, env=env, check=True, capture_output=True)
