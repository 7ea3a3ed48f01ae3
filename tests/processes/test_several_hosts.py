"""Web processes with data folders of their own, as on separate hosts, sharing PostgreSQL."""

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
    sql(
        "WITH days AS (DELETE FROM game_day), boards AS (DELETE FROM radar_dailyboard) "
        "UPDATE game_bank SET revision = revision + 1 RETURNING 1"
    )
    days = "SELECT COUNT(*), COUNT(DISTINCT date) FROM game_day WHERE language = 'en'"
    wait_until(lambda: sql(days) == [((today - date(2026, 1, 1)).days + 29,) * 2])
    paths = [f"/api/daily?date={today - timedelta(days=n)}" for n in range(30)]

    def puzzles(host):
        replies = [host.ask(path).json for path in (*paths, "/api/radar/daily")]
        return [reply.get("wordId") or reply["boardId"] for reply in replies]

    stored = f"SELECT word_id FROM game_day WHERE language = 'en' AND date <= '{today}'"
    ids = [id for (id,) in sql(f"{stored} ORDER BY date DESC LIMIT 30")]
    wait_until(lambda: puzzles(first) == puzzles(second) and puzzles(first)[:30] == ids, every=1)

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
    assert puzzles(first)[:30] == ids
    postgres.start()
    wait_until(lambda: first.ask("/healthz").json["status"] == "ok", every=0.5)
    assert "Traceback" not in first.log.read_text()
    assert "zzyzx" not in first.log.read_text() + second.log.read_text()


WRITER = """
from curation.models import Act; from curation.words import edits
for n in range(30):
    words = Word.objects.filter(language="{code}", text__in={texts})
    edits.save("test", Act.EDITED, words, lambda word: {{"status": ["target", "rejected"][n % 2]}})
    bank = Bank.objects.get(pk="{code}")
    bank.credit = str(n)
    bank.save(update_fields=["credit"])
"""


def test_edits_to_related_banks_never_deadlock(tmp_path, prepared, postgres):
    with Site(tmp_path, DATABASE_URL=postgres.new_database(), **prepared.settings) as site:
        for code in "birds", "more":
            site.add_bank(code, ["robin", "heron", "eagle", "crane"], "--like", "en")
        site.serve()

        writers = [
            site.start("shell", "-v0", "-c", WRITER.format(code=code, texts=["crane", "first"]))
            for code in ("en", "birds", "en", "more")
        ]
        site.add_bank("late", ["robin"], "--like", "en")

        assert [writer.wait() for writer in writers] == [0] * 4
        assert "deadlock" not in site.log.read_text()
        wait_until(lambda: not site.ask("/late/api/validate/first").json["valid"])
