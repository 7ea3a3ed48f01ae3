"""Web processes with data folders of their own, as on separate hosts, sharing PostgreSQL."""

from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta

import psycopg
import pytest

from tests.processes.helpers import start_worker
from tests.sites import Site, wait_until


@pytest.fixture
def hosts(tmp_path, prepared, postgres, redis):
    shared = prepared.settings | {
        "DATABASE_URL": postgres.new_database(),
        "REDIS_URL": redis.url,
        "WORDLE_SECRET_KEY": "0123456789" * 5,
    }
    with Site(tmp_path / "a", **shared) as first, Site(tmp_path / "b", **shared) as second:
        for host in first, second:  # together, so that both try to prepare the empty database
            host.server = host.start("serve", "--port", host.port)
        yield first.await_server(), second.await_server()


def test_two_hosts_agree_on_a_new_day_see_an_edit_and_outlast_the_database(hosts, postgres):
    first, second = hosts

    def sql(statement):
        with psycopg.connect(first.env["DATABASE_URL"]) as database:
            return database.execute(statement).fetchall()

    today = date.fromisoformat(first.ask("/api/daily").json["date"])
    sql("DELETE FROM game_day RETURNING 1")
    paths = [f"/api/daily?date={today - timedelta(days=n)}" for n in range(30)]
    with ThreadPoolExecutor(4) as pool:
        for path in *paths, "/api/radar/daily":
            replies = [reply.json for reply in pool.map(Site.ask, hosts * 2, [path] * 4)]
            assert len({reply.get("wordId") or reply["boardId"] for reply in replies}) == 1
    assert sql("SELECT COUNT(*), COUNT(DISTINCT word_id) FROM game_day") == [(30, 30)]

    start_worker(second)
    first.import_words("word,status\nzzyzx,target\n")
    ((word_id,),) = sql("SELECT id FROM game_word WHERE text = 'zzyzx'")
    win = {"wordId": word_id, "guess": "zzyzx", "tryNo": 1}
    for host in hosts:
        wait_until(lambda host=host: host.ask("/api/guess", win).json.get("replays"), every=0.5)
    assert "Traceback" not in first.log.read_text() + second.log.read_text()

    postgres.halt()
    wait_until(
        lambda: (
            first.ask("/api/guess", win).json["correct"] and "from memory" in first.log.read_text()
        ),
        every=0.5,
    )
    assert first.ask("/healthz").json["database"] == "unreachable"
    assert first.ask("/api/daily").status == 503
    postgres.start()
    wait_until(lambda: first.ask("/healthz").status == 200)
    assert "zzyzx" not in first.log.read_text() + second.log.read_text()
