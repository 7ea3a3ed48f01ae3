"""The command, and what a bank of one's own shares with the others: hosts, workers and backups."""

import pytest

from tests.own_lists import WORDS
from tests.processes.helpers import query, start_worker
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


@pytest.mark.parametrize(
    ("words", "options", "cause"),
    [
        ("robin", ["admin"], "itself uses"),
        ("robin", ["mine", "--like", "xx"], "this site has en, ru"),
        ("robin", ["mine", "--time-zone", "Mars"], "Name a time zone"),
        ("robin", ["mine", "--guesses", "missing.txt"], "missing.txt"),
        ("robin\nowl", ["mine"], "--skip-bad"),
        ("чайка", ["mine", "--like", "en", "--skip-bad"], "None of the answers"),
        (
            "birds,trees,foods\nrobin,birch,bread\nheron,maple,pasta",
            ["mine", "--header"],
            "--columns",
        ),
        ("사과\n학교", ["mine"], "syllable"),
    ],
)
def test_a_mistake_names_its_cause_and_makes_nothing(site, words, options, cause):
    (site.folder / "list.txt").write_text(words, encoding="utf-8")

    done = site.run("add_bank", *options, "--name", "Mine", "--targets", "list.txt", check=False)

    assert done.returncode and cause in done.stderr.splitlines()[-1]
    assert "Traceback" not in done.stderr and len(query(site, "SELECT 1 FROM game_bank")) == 2


def test_the_flags_for_a_class(site):
    (site.folder / "list.csv").write_text("Vocab,Kind,Notes\nKatze,f,Katzen\nApfel,m,rot\n")
    flags = "--dictionary de --hint-after 1 --columns word,-,hint --name Class --targets list.csv"

    said = site.run("add_bank", "class", *flags.split(), "--dry-run").stderr
    assert "--header" not in site.run("add_bank", "class", *flags.split(), "--header").stderr
    site.add_bank("free", ["terra"], "--accept-any", "--interface", "sv")

    assert "The first word is 'Vocab'" in said and "--keep-hints" in said
    rows = query(site, "SELECT text, hint, id FROM game_word WHERE language = 'class' ORDER BY 1")
    assert [row[:2] for row in rows] == [("apfel", "rot"), ("katze", "")]
    reply = site.serve().ask(
        "/class/api/guess", {"wordId": rows[0][2], "guess": "heute", "tryNo": 1}
    )
    assert reply.json["hint"] == "rot" and site.ask("/free/api/validate/zzzzz").json["valid"]
    assert b'<html lang="sv"' in site.ask("/free/").body


def test_the_owners_letters_come_before_the_proposal(site):
    kana = [chr(code) for code in range(0x3041, 0x3091)]
    words = ["".join(kana[n : n + 5]) for n in range(0, 80, 5)]
    rows = ["".join(kana[n : n + 10]) for n in range(0, 40, 10)]
    pairs = [f"{form}={letter}" for form, letter in zip(kana[40:], kana, strict=False)]

    site.add_bank(
        "kana",
        [*words[:8], "".join(kana[78:73:-1])],
        "--keyboard",
        " ".join(rows),
        "--folding",
        " ".join(pairs),
    )

    assert len(query(site, "SELECT 1 FROM game_word WHERE language = 'kana'")) == 9
