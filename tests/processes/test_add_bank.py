"""The command, and what a bank of one's own shares with the others: hosts, workers and backups."""

from tests.own_lists import WORDS
from tests.processes.helpers import start_worker
from tests.sites import Site, wait_until


def ending(site, code):
    word_id = site.ask(f"/{code}/api/daily").json.get("wordId")
    last = {"wordId": word_id, "guess": WORDS[code][0], "tryNo": 6}
    return site.ask(f"/{code}/api/guess", last).json


def test_a_restore_into_postgresql_keeps_the_banks_and_workers_rank_a_new_one(
    site, tmp_path, postgres, redis
):
    site.add_bank("tr", WORDS["tr"], "--time-zone", site.env["WORDLE_TIME_ZONE_EN"])
    site.add_bank("he", WORDS["he"], "--interface", "ru")
    site.add_bank("birds", WORDS["birds"], "--like", "en")
    assert "ışıma" in site.run("rank_words", "--language", "tr", "--format", "csv").stdout
    site.run("prepare")
    site.run("backup", tmp_path / "site.zip")
    site.serve()
    before = {code: ending(site, code) for code in ("tr", "he", "birds")}
    shared = site.settings | {"DATABASE_URL": postgres.new_database(), "REDIS_URL": redis.url}

    with Site(tmp_path / "a", **shared) as first, Site(tmp_path / "b", **shared) as second:
        first.run("restore", tmp_path / "site.zip")
        hosts = first.serve(), second.serve()
        start_worker(second)

        assert {code: ending(second, code) for code in before} == before
        assert b'<html lang="ru" data-bank="he"' in second.ask("/he/").body
        first.add_bank("el", WORDS["el"])
        for host in hosts:
            wait_until(lambda host=host: ending(host, "el").get("replays"), every=0.5)
        assert "succeeded" in second.log.read_text()
        assert "Traceback" not in first.log.read_text() + second.log.read_text()


def test_a_mistake_ends_with_a_line_that_names_it(site):
    (site.folder / "list.txt").write_text("robin\nc3po5")

    done = site.run("add_bank", "mine", "--name", "Mine", "--targets", "list.txt", check=False)

    assert done.returncode == 1 and "--skip-bad" in done.stderr.splitlines()[-1]
    assert "Traceback" not in done.stderr


def test_a_missing_file_is_named(site):
    done = site.run("add_bank", "mine", "--name", "Mine", "--targets", "missing.txt", check=False)

    assert done.returncode == 1 and "missing.txt" in done.stderr and "Traceback" not in done.stderr
