"""Counting play, and what the desk makes of the counts."""

import csv
import io
import re
from itertools import product

import pytest
from django.db import OperationalError, connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from curation.stats import refusals
from game.banks import snapshots
from game.days import schedule
from game.models import DayCount, RefusedWord, Site, Word, WordCount
from game.play import counting
from tests.languages import ENGLISH
from tests.site.helpers import TARGETS, edit_site, post, rank, undo, word

REFUSED = "/admin/refused/en/"
JUNK = ["zq" + "".join(letters) for letters in product("abcdefgh", repeat=3)]


@pytest.fixture
def counted(curator):
    Site(pk=1, counting=True).save()
    schedule.top_up(ENGLISH)


def play(client, text, attempts):
    """Seven attempts are a loss."""
    guesses = ["hello"] * min(attempts - 1, 6) + [text] * (attempts < 7)
    for try_no, guess in enumerate(guesses, 1):
        post(client, "/api/guess", wordId=word(text).id, guess=guess, tryNo=try_no)


def attempt(*texts, address="10.0.0.1"):
    client, word_id = Client(REMOTE_ADDR=address), word("crane").id
    for text in texts:
        assert post(client, "/api/guess", wordId=word_id, guess=text, tryNo=1).json() == {
            "valid": False
        }
    counting.write()


def daily(client):
    return Word.objects.get(pk=client.get("/api/daily").json()["wordId"]).text


def waiting():
    return list(refusals.waiting(ENGLISH).values_list("text", "tries"))


def test_with_counting_off_playing_writes_nothing(curator, client):
    schedule.top_up(ENGLISH)

    with CaptureQueriesContext(connection) as queries:
        play(client, daily(client), 3)
        attempt("zzyzx")

    # PostgreSQL reads a long list through a cursor.
    statements = [re.sub(r"^DECLARE .*? FOR ", "", query["sql"]) for query in queries]
    assert {statement.split()[0] for statement in statements} == {"SELECT"}
    assert 'id="counting"' not in client.get("/about").text


def test_a_counted_guess_makes_no_query_and_sets_no_cookie(
    counted, client, django_assert_num_queries
):
    word_id = client.get("/api/daily").json()["wordId"]
    snapshots.refresh()

    with django_assert_num_queries(0):
        for text in "zzyzx", "hello":
            assert not post(client, "/api/guess", wordId=word_id, guess=text, tryNo=1).cookies

    counting.write()
    assert DayCount.objects.get().games == 1 and waiting() == [("zzyzx", 1)]
    assert 'id="counting"' in client.get("/about").text


def test_the_desk_and_the_export_add_games_up(counted, curator, client, set_clock):
    today = daily(client)
    other = next(text for text in ("crane", "wedge") if text != today)
    for text, attempts in (today, 1), (today, 3), (today, 7), (other, 6):
        play(client, text, attempts)
        counting.write()
    post(client, "/api/guess", wordId=word(today).id, guess="hello", tryNo=1)
    post(client, "/api/guess", wordId=word(today).id, guess=today, tryNo=1, again=True)
    counting.write()

    shown = curator.get("/admin/").context["banks"][0]["play"]
    assert shown["bars"][-1][1:3] == (5, 4)
    assert [count for _, count in shown["attempts"]] == [1, 0, 1, 0, 0, 1, 1]
    assert (
        "3.7 attempts on average, in 3 games"
        in curator.get(f"{TARGETS}{word(today).pk}/change/").text
    )

    def exported():
        text = curator.get("/admin/results/en.csv").content.decode("utf-8-sig")
        return list(csv.DictReader(io.StringIO(text)))

    assert exported() == []
    set_clock("2026-06-11T16:00")
    assert exported() == [
        {"word": today, "mean_attempts": "3.667", "games": "3", "date": "2026-06-10"}
    ]


def test_the_queue_can_start_with_the_words_furthest_from_par(counted, curator, client, act):
    rank()
    act("mark_reviewed", "style")
    for text, attempts, games in ("wedge", 4, 3), ("style", 7, 3), ("crane", 7, 2):
        for _ in range(games):
            play(client, text, attempts)
    counting.write()

    page, seen = curator.get("/admin/review/en/?order=surprising", follow=True), []
    while page.context["word"]:
        seen.append(page.context["word"].text)
        data = {"decision": "keep"}
        page = curator.post(page.wsgi_request.get_full_path(), data, follow=True)

    assert seen == ["style", "wedge", "crane", "cynic"]


def test_refused_guesses_are_accepted_or_dismissed_for_good(counted, curator, client, act):
    attempt("amber", "mango", "mango", "qqqqq", "xylol")
    assert waiting() == [("mango", 2), ("amber", 1), ("qqqqq", 1)]
    assert "to accept or dismiss: 3" in curator.get("/admin/").text

    for button, text in ("accept", "mango"), ("accept", "mango"), ("dismiss", "qqqqq"):
        curator.post(REFUSED, {button: text})
    assert client.get("/api/validate/mango").json()["valid"] and waiting() == [("amber", 1)]
    undo(curator)
    assert ("mango", 2) in waiting()
    curator.post(REFUSED, {"accept": "mango"})
    act("reject", "mango")
    attempt("mango", "qqqqq", address="10.0.0.2")

    assert waiting() == [("amber", 1)]


def test_junk_from_one_address_leaves_room_and_pushes_nothing_out(counted, set_clock):
    attempt("amber")

    attempt(*JUNK[:1] * 20, *JUNK[:100], address="10.0.0.9")
    attempt("mango")

    assert len(waiting()) == counting.WORDS_A_DAY + 2 and waiting()[0][1] == counting.TRIES_A_DAY
    assert counting.WORDS_A_DAY * (counting.RETENTION.days + 2) < counting.MOST_REFUSED
    set_clock("2026-09-01T16:00")
    attempt("mango")
    assert list(RefusedWord.objects.values_list("text", flat=True)) == ["mango"]


def test_many_addresses_cannot_pass_the_limit(counted, monkeypatch):
    monkeypatch.setattr(counting, "MOST_REFUSED", 10)
    attempt("amber")

    for n in range(3):
        attempt(*JUNK[n * 8 : n * 8 + 8], address=f"10.0.1.{n}")
    attempt("amber")

    assert RefusedWord.objects.count() == 10 and waiting()[0] == ("amber", 2)


def test_counts_that_cannot_be_written_wait(counted, client):
    def full(execute, sql, *rest):
        if not sql.startswith("INSERT"):
            return execute(sql, *rest)
        raise OperationalError("database or disk is full")

    play(client, "crane", 2)
    with connection.execute_wrapper(full), pytest.raises(OperationalError):
        counting.write()

    play(client, "crane", 3)
    counting.write()
    assert sorted(WordCount.objects.values_list("outcome", "games")) == [(2, 1), (3, 1)]


def test_one_address_counts_for_no_more_games_than_a_class_plays(counted, client, monkeypatch):
    monkeypatch.setattr(counting, "GAMES_A_DAY", 5)

    for player in [client] * 20 + [Client(REMOTE_ADDR="10.0.0.2")]:
        play(player, "crane", 1)
    counting.write()

    assert dict(DayCount.objects.values_list("outcome", "games")) == {0: 6, 1: 6}


def test_switching_off_offers_to_erase_the_counts(owner, client):
    edit_site(owner, counting=True)
    play(client, "crane", 2)
    attempt("amber")
    play(client, "crane", 3)  # which is still in memory

    assert "Erase the counts" in edit_site(owner, counting=False).text and waiting()
    page = owner.post("/admin/erase-counts/", follow=True)
    counting.write()

    assert "Erase the counts" not in page.text
    assert not any(model.objects.exists() for model in (DayCount, WordCount, RefusedWord))
