"""The two promises: what a release stored opens whole, and what it offered is still offered."""

import json
import sqlite3
import subprocess
import sys
import zipfile
from contextlib import closing

import pytest

from tests.processes.helpers import dump, log_in, query, submit
from tests.releases import folders
from tests.sites import ROOT, Site

RELEASES = sorted(path.parent for path in ROOT.glob("tests/releases/*/backup.zip"))
# These say how the site last ran, and hold nothing of its owner's.
PASSING = "solver_rankingjob", "solver_piece", "sqlite_sequence"
# What every start or ranking writes afresh.
WORKED_OUT = {"replays", "revision", "shipped", "ranked", "openers"}
# These note the time zone that the site runs in, and the tests' is not the recorded one.
WORKED_OUT |= {"last_zone", "held_day"}
# The German class is ranked again, since its solvers can now guess the language's words.
RANKED_AGAIN = "par", "entropy", "difficulty"
LANGUAGE = "CASE WHEN language IN ('en', 'ru') THEN language ELSE dictionary END"

pytestmark = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)


def compared(name):
    if name in RANKED_AGAIN:
        return f"CASE WHEN language = 'de' THEN {name} IS NULL ELSE {name} END"
    return f'"{name}"'


def lost_rows(old_database, site):
    with closing(sqlite3.connect(old_database)) as old:
        tables = [t for (t,) in old.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
        for table in set(tables) - {*PASSING, "django_migrations"}:
            names = [column[0] for column in old.execute(f"SELECT * FROM {table}").description]
            columns = ", ".join(compared(name) for name in names if name not in WORKED_OUT)
            # English and Russian have since been given the code of their language.
            then = columns.replace('"dictionary"', LANGUAGE) if table == "game_bank" else columns
            rows = old.execute(f"SELECT {then} FROM {table}")
            kept = set(query(site, f"SELECT {columns} FROM {table}"))
            yield from ((table, row) for row in rows if row not in kept)


def days_of_promoted_guests(old_database):
    with closing(sqlite3.connect(old_database)) as old:
        if "guest" not in [
            column[0] for column in old.execute("SELECT * FROM game_word").description
        ]:
            return []
        guests = "SELECT id FROM game_word WHERE text = 'qwert' AND guest"
        days = old.execute(f"SELECT id FROM game_day WHERE pinned AND word_id IN ({guests})")
        return [("game_day", id) for (id,) in days]


def test_what_it_stored_opens_whole(release, tmp_path, prepared, session):
    words = folders.unpack(release, tmp_path / "folder")
    with zipfile.ZipFile(release / "backup.zip") as backup:
        old_database = backup.extract("fivefold.sqlite3", tmp_path)
    settings = prepared.settings | {"TEST_WORDS": str(words)}

    with Site(tmp_path / "folder", **settings) as site, Site(tmp_path, **settings) as restored:
        site.run("prepare")
        restored.run("restore", release / "backup.zip")

        assert dump(restored) == dump(site)  # so what works in one works in the other
        # A guest that had become a target gives its day to that target.
        lost = sorted(lost_rows(old_database, site))
        assert lost == sorted(lost_rows(old_database, restored))
        assert [(table, row[0]) for table, row in lost] == days_of_promoted_guests(old_database)
        exported = site.run("export_words", "--language", "en").stdout
        assert "crane,target,heron,7" in exported and "zzyzx,guess,desert road," in exported
        play, reply = json.loads((release / "radar.json").read_text())
        assert site.serve().ask("/api/radar/play", play).json["words"] == reply["words"]
        for (code,) in query(site, "SELECT language FROM game_bank"):
            assert site.ask(f"/{code}/api/daily").status == 200
        log_in(session, site)
        assert "Pinned word" in session.get(f"{site.url}/admin/curation/scheduledday/").text
        for (change,) in query(site, "SELECT id FROM curation_change ORDER BY id DESC"):
            url = f"{site.url}/admin/curation/change/{change}/change/"
            assert session.get(url).ok and session.get(f"{url}?undo").ok and submit(session, url).ok
        exported = site.run("export_words", "--language", "en").stdout
        assert "heron" not in exported and "zzyzx" not in exported and "tares,guess" in exported
        assert not query(site, "SELECT 1 FROM game_day WHERE pinned")


def facts(node, document, path=()):
    """All that a schema says, as paths. Its references are followed, so names may change."""
    if isinstance(node, list):
        for item in node:
            yield from facts(
                item, document, (*path, item["name"]) if "parameters" in path[-1:] else path
            )
    elif not isinstance(node, dict):
        yield (*path, node)
    elif "$ref" in node:
        yield from facts(
            document["components"]["schemas"][node["$ref"].split("/")[-1]], document, path
        )
    else:
        for key, value in node.items():
            if key not in ("description", "example") or path[-1] == "properties":
                yield from facts(value, document, (*path, key))


def test_every_route_and_field_is_still_offered(release, live):
    documents = json.loads((release / "schema.json").read_text()), live.ask("/api/schema").json

    then, now = (set(facts(d["paths"], d, ("paths",))) for d in documents)

    assert any({"/api/guess", "replays", "colors", "g"} <= set(fact) for fact in then)
    # A request may demand less than it did, and never more.
    demands = {f for f in then | now if "requestBody" in f and f[-2] == "required"}
    assert then - now <= demands
    assert not (now - then) & {f for f in demands if any(f[:-2] == t[: len(f) - 2] for t in then)}


@pytest.fixture(scope="module")
def offered(tmp_path_factory, prepared):
    script = [sys.executable, ROOT / "tests/releases/flags.py"]
    site = Site(tmp_path_factory.mktemp("flags"), prepared)
    return set(json.loads(subprocess.check_output(script, cwd=ROOT, env=site.env)))


def test_every_command_and_flag_is_still_offered(release, offered):
    assert set(json.loads((release / "flags.json").read_text())) - offered == set()
