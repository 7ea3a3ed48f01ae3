"""Damage to every kind of page, the schema's text included."""

import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from random import Random

import pytest

from tests.processes.helpers import advised, dump, query
from tests.sites import ROOT, Site

PAGE = 4096
KINDS = {2: "index interior", 5: "table interior", 10: "index leaf", 13: "table leaf"}
# One process looks at many damaged copies. Any that it passes must be fit to use.
SWEEP = """
import sys; from pathlib import Path; from django.apps import apps
from wordle_site.backups import damage, databases
for path in sorted(Path(sys.argv[-1]).glob("*.sqlite3")):
    if not (problem := damage.problem_in(path)):
        with databases.attached(path) as alias:
            [list(model._base_manager.using(alias).values()) for model in apps.get_models()]
    print(path.stem, problem)
"""


@pytest.fixture(scope="module")
def backed_up(prepared, tmp_path_factory):
    """With an overflow page and free pages among the rest."""
    site = Site(tmp_path_factory.mktemp("sound"), prepared, WORDLE_BACKUPS="7")
    query(site, "INSERT INTO game_site VALUES (1, 'Ours', ?, '', '', false)", "Words. " * 5000)
    query(site, "UPDATE game_site SET about = ?", "Words. " * 1500)
    site.run("backup", "--daily")
    query(site, "PRAGMA wal_checkpoint(TRUNCATE)")
    return site


@pytest.fixture
def site(backed_up, tmp_path):
    with Site(tmp_path, backed_up) as site:
        yield site


@pytest.fixture
def database(site):
    return site.data / "fivefold.sqlite3"


def pages_by_kind(database):
    data, found = database.read_bytes(), {"header": 0}
    for start in range(PAGE, len(data), PAGE):
        page = data[start : start + PAGE]
        kind = "schema" if b"CREATE TABLE" in page else KINDS.get(page[0])
        is_chained = not kind and page.count(b"Words. ") > 500 and any(page[:4])
        found.setdefault("overflow" if is_chained else kind, start)
    found["free list"] = (int.from_bytes(data[32:36]) - 1) * PAGE
    return found


def spoil(database, at, junk):
    with database.open("r+b") as file:
        file.seek(at)
        file.write(junk)


def in_schema(text, junk):
    return lambda database: spoil(database, database.read_bytes().rindex(text) + 2, junk)


def whole_page(kind):
    return lambda database: spoil(database, pages_by_kind(database)[kind], b"\xa5" * PAGE)


DAMAGE = {
    **{k: whole_page(k) for k in (*KINDS.values(), "header", "schema", "overflow", "free list")},
    "a keyword that is not text": in_schema(b'TABLE "game_word" (', b"\xff\xfe"),
    "a column's name": in_schema(b'"was_target" bool', b"x"),
    "a column's name that is not text": in_schema(b'"was_target" bool', b"\xff"),
    "a cell that is not text": in_schema(b"tall lifting machine", b"\xff"),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_each_command_ends_in_one_line_whose_advice_works(site, database, damage):
    before = dump(site)
    DAMAGE[damage](database)

    failures = [site.run(*args, check=False) for args in (["prepare"], ["backup", "new.zip"])]
    ranking = site.run("rank_words", "--language", "en", check=False)  # which may not meet it

    for failure in *failures, *[ranking] * ranking.returncode:
        lines = failure.stderr.strip().splitlines()
        (said,) = [line for line in lines if "━" not in line]  # which is a progress bar
        assert failure.returncode == 1 and "is damaged" in said and " restore " in said
    site.run(*advised(failures[0].stderr))
    assert dump(site) == before


def test_a_site_with_a_garbled_schema_can_start_afresh(site, database):
    DAMAGE["a keyword that is not text"](database)

    site.run("prepare", "--afresh")

    assert query(site, "SELECT 1 FROM game_word")


def test_any_byte_of_the_schema_is_either_named_or_harmless(site, database):
    with closing(sqlite3.connect(database)) as reader:
        texts = [sql.encode() for (sql,) in reader.execute("SELECT sql FROM sqlite_master") if sql]
    data, chance, folder = database.read_bytes(), Random(0), site.folder / "copies"
    folder.mkdir()
    for number, text in enumerate(chance.choices([text for text in texts if text in data], k=40)):
        copy = shutil.copy(database, folder / f"{number}.sqlite3")
        spoil(copy, data.rindex(text) + chance.randrange(len(text)), chance.choice([b"\xff", b"x"]))

    script = SWEEP.replace("sys.argv[-1]", repr(str(folder)))
    command = [sys.executable, ROOT / "manage.py", "shell", "-v0", "-c", script]
    verdicts = subprocess.check_output(command, env=site.env, text=True).splitlines()

    assert len(verdicts) == 40 and sum("is damaged" in line for line in verdicts) > 20


@pytest.mark.parametrize("name", ["static/staticfiles.json", "static/collected", "backup-order"])
def test_a_damaged_file_that_can_be_made_again_stops_nothing(site, name):
    shutil.rmtree(site.data / "backups")
    (site.data / name).write_bytes(b"\xff" * 50)

    site.run("backup", "--daily")

    assert site.serve().ask("/").status == 200
