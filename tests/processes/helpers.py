"""Looking into a site's database, and using its admin."""

import json
import sqlite3
import sys
from contextlib import closing, contextmanager

from tests.sites import PASSWORD, ROOT

TABLES = ["game_word", "game_day", "radar_dailyboard", "curation_change", "curation_entry"]


def query(site, sql, *parameters):
    with closing(sqlite3.connect(site.data / "fivefold.sqlite3", timeout=30)) as database, database:
        return database.execute(sql, parameters).fetchall()


def start_worker(site):
    command = sys.executable, "-m", "celery", "-A", "wordle_site", "worker", "--concurrency", 1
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
