"""Nothing that a visitor or a curator sends costs without bound."""

import html
import io
import itertools
import json
import re
import time

import openpyxl
import pytest
from django.contrib.auth.models import User
from django.test import Client

from game.api.serializers import Shape
from game.models import BankFull, Word
from game.models import words as word_models
from game.wordfiles.reading import read
from game.wordfiles.text import WordFileError
from solver.engine import matrix
from solver.engine.ranking import PIECES, compute
from solver.engine.vocabulary import Vocabulary
from tests import large_files
from tests.languages import ENGLISH
from tests.site.helpers import TARGETS, add_word, notes, post, upload


@pytest.mark.parametrize(
    ("path", "name", "most"), [("/solver", "rows", 12), ("/api/radar/play", "moves", 288)]
)
def test_a_list_is_measured_first_and_read_only_to_its_first_fault(
    client, monkeypatch, path, name, most
):
    read, original = [], Shape.run_validation
    monkeypatch.setattr(Shape, "run_validation", lambda s, d: read.append(d) or original(s, d))

    too_long = post(client, path, boardId="x", **{name: [{}] * 8000})
    assert f"no more than {most}" in too_long.json()["error"] and len(read) == 1
    faulty = post(client, path, boardId="x", **{name: [{}] * most})
    assert faulty.json()["error"].startswith(f"{name}[0]") and len(read) == 3


def test_an_address_gets_a_share_of_a_core_for_advice_and_another_for_play(
    client, words, settings, monkeypatch
):
    settings.THROTTLE = True
    now, work = [1000.0], itertools.count(step=0.25)  # so that every request costs 0.25 s
    monkeypatch.setattr(time, "thread_time", lambda: next(work))
    monkeypatch.setattr(time, "monotonic", lambda: now[0])

    statuses = []
    for _ in range(200):
        statuses.append(post(client, "/solver", rows=[]).status_code)
        now[0] += 0.5

    assert statuses[:8] == [200] * 8
    assert statuses.count(200) * 0.25 == pytest.approx(8 + 0.2 * 100, abs=0.3)
    assert client.get("/api/validate/crane").status_code == 200
    *_earlier, refused = (post(client, "/ru/solver/", rows=[]) for _ in range(2))
    assert f"через {refused['Retry-After']} с" in refused.json()["error"]
    neighbour = client.post("/solver", {"rows": []}, "application/json", REMOTE_ADDR="127.0.0.9")
    assert neighbour.status_code == 200
    assert [client.get("/nothing").status_code for _ in range(40)].count(404) == 32


def test_a_curators_work_is_not_charged(curator, settings, monkeypatch):
    settings.THROTTLE = True
    work = itertools.count(step=10)
    monkeypatch.setattr(time, "thread_time", lambda: next(work))

    assert {curator.get(TARGETS).status_code for _ in range(3)} == {200}


QUERIES = [
    "text__regex=(",
    "at__year=0",
    "attempt_time__year=0",
    "attempt_time__year=9999&attempt_time__month=12",
    "attempt_time__gte=x",
    "at__year__exact=0",
    f"id__in={'9' * 30}",
    f"id={'9' * 30}",
    f"id__exact={'9' * 30}",
    f"groups__id__exact={'9' * 30}",
    f"p={'9' * 30}",
    "o=99.-99.x",
    "at=0001-01-01T00:00%2B14:00",
    "rank__isnull=x",
    "replays=[",
    "days=x",
    "reviewed__exact=7",
    "q=%00",
    f"q={'a' * 60_000}",
    f"q={'a+' * 100}",
]


@pytest.mark.parametrize("query", QUERIES, ids=lambda query: query[:20])
def test_no_address_in_the_admin_gives_a_500(curator, query):
    User.objects.update(is_superuser=True)
    lists = "curation/target", "curation/change", "radar/radarword", "auth/user"

    for name in *lists, "axes/accessattempt":
        assert curator.get(f"/admin/{name}/?{query}").status_code in (200, 302, 400)
    assert curator.get(f"{TARGETS}{'9' * 30}/change/").status_code in (302, 404)


def test_every_link_on_the_lists_is_allowed(curator):
    User.objects.update(is_superuser=True)
    Client().post("/admin/login/", {"username": "curator", "password": "wrong"})

    for name in "curation/target", "auth/user", "axes/accessattempt":
        page = curator.get(f"/admin/{name}/").text
        for query in set(re.findall(r'href="(\?[^"]*)"', page)):
            assert curator.get(f"/admin/{name}/{html.unescape(query)}").status_code == 200


def test_only_a_superuser_is_offered_a_backup(curator):
    assert "There is none yet" in curator.get("/admin/").text
    assert "Download" not in curator.get("/admin/").text
    assert curator.post("/admin/backup/").status_code == 403
    assert Client().post("/admin/backup/").url.startswith("/admin/login/")


def test_a_backup_that_is_days_old_is_overdue(client, words, set_clock, settings, tmp_path):
    settings.DATA_DIR = tmp_path
    (tmp_path / "backups").mkdir()
    (tmp_path / "backups/daily-20260607-120000.zip").touch()

    health = client.get("/healthz").json()

    assert (health["status"], health["backup"]) == ("degraded", "overdue")


def test_a_full_bank_refuses_more_by_every_door_and_can_still_be_edited(curator, act, monkeypatch):
    monkeypatch.setattr(word_models, "MOST_WORDS", 10)
    monkeypatch.setattr(word_models, "MOST_TARGETS", 4)
    before = list(Word.objects.values())
    form = {"language": "en", "spelling": "amber", "status": "guess"}

    assert "13 words, and a bank holds at most 10" in upload(curator, "amber\n").text
    assert "at most 10" in notes(curator.post(f"{TARGETS}add/", form, follow=True))
    assert "5 targets" in notes(act("promote", "slate"))
    with pytest.raises(BankFull):
        add_word("amber")

    assert list(Word.objects.values()) == before
    assert "Demoted 1 word" in notes(act("demote", "crane"))


def test_a_bank_too_large_for_one_matrix_ranks_the_same(shipped, monkeypatch):
    words = list(shipped["en"])[::10]

    def ranking():
        vocabulary = Vocabulary(ENGLISH, tuple(words[::5]), dict.fromkeys(words))
        return [compute(piece, vocabulary) for piece in PIECES], vars(vocabulary.puzzle.matrix)

    whole, _ = ranking()
    monkeypatch.setattr(matrix, "KEPT_CELLS", 20_000)
    in_parts, kept = ranking()

    assert in_parts == whole and "_cells" not in kept


def test_a_workbook_of_far_cells_is_refused_before_it_is_read():
    book, file = openpyxl.Workbook(), io.BytesIO()
    for _ in range(20):
        book.create_sheet()["Z299999"] = "crane"
    book.save(file)

    with pytest.raises(WordFileError, match="spans more than 2,000,000 cells"):
        read(file.getvalue(), ENGLISH)


def test_indentation_is_not_counted_as_cells():
    entries = [{"word": text, "hint": "a tall bird"} for text in large_files.words(45_000)]
    data = json.dumps({"guessable": entries}, indent=4).encode()

    assert len(read(data, ENGLISH).rows) == 45_000
