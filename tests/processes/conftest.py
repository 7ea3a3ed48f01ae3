import sqlite3
import sys
from contextlib import closing

import pytest
import requests

from tests.services import Postgres, Redis
from tests.sites import PASSWORD, ROOT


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


@pytest.fixture
def session():
    with requests.Session() as session:
        session.trust_env = False
        yield session


@pytest.fixture
def redis(tmp_path):
    server = Redis(tmp_path)
    yield server
    server.stop()


@pytest.fixture(scope="module")
def postgres():
    server = Postgres()
    yield server
    server.stop()
