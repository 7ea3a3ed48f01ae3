from statistics import mean
from zoneinfo import ZoneInfo

import pytest

from game.days import schedule
from game.models import Day, Word
from tests.languages import ENGLISH
from tests.site.helpers import add_word, post, word


def daily(client, day=None):
    return client.get("/api/daily", {"date": day} if day else {})


@pytest.mark.parametrize(
    ("instant", "day", "puzzle", "next_at"),
    [
        ("2026-01-01T05:00", "2026-01-01", 0, "2026-01-02T05:00:00Z"),
        ("2026-01-02T04:59", "2026-01-01", 0, "2026-01-02T05:00:00Z"),
        ("2026-03-08T05:00", "2026-03-08", 66, "2026-03-09T04:00:00Z"),  # 23 hours
        ("2026-11-01T04:00", "2026-11-01", 304, "2026-11-02T05:00:00Z"),  # 25 hours
    ],
)
def test_the_server_names_the_day_and_the_next(
    client, words, set_clock, instant, day, puzzle, next_at
):
    set_clock(instant)

    reply = daily(client).json()

    assert (reply["date"], reply["puzzle"], reply["nextAt"]) == (day, puzzle, next_at)
    assert reply["wordId"] == Day.objects.get(date=day).word_id


def test_each_language_has_its_own_midnight(client, words, set_clock, settings):
    settings.PUZZLE_TIME_ZONES = settings.PUZZLE_TIME_ZONES | {"ru": ZoneInfo("Europe/Moscow")}
    set_clock("2026-06-10T22:00")

    assert daily(client).json()["date"] == "2026-06-10"
    assert client.get("/ru/api/daily").json()["date"] == "2026-06-11"


@pytest.mark.parametrize("day", ["2026-06-11", "2025-12-31", "9999-12-31"])
def test_there_is_no_puzzle_in_the_future_or_before_the_first(client, words, set_clock, day):
    schedule.top_up(ENGLISH)

    assert daily(client, day).status_code == 404


def test_editing_the_list_moves_neither_today_nor_the_past(client, act):
    before = [daily(client, day).json()["wordId"] for day in (None, "2026-06-09")]

    act("promote", "slate", "dodge")
    act("demote", *Word.objects.filter(pk__in=before).values_list("text", flat=True))

    assert [daily(client, day).json()["wordId"] for day in (None, "2026-06-09")] == before


def test_a_hidden_word_closes_its_past_day_but_not_today(client, act):
    for day in "2026-06-09", "2026-06-10":
        Day.objects.create(language="en", date=day, word=word("crane"))

    act("hide", "crane")

    assert daily(client, "2026-06-09").json() == {"error": "That day’s word has been withdrawn."}
    assert daily(client).json()["wordId"] == word("crane").id


def test_no_word_repeats_until_all_are_used_and_then_not_soon(words, set_clock):
    set_clock("2026-02-01T16:00")
    schedule.top_up(ENGLISH)

    picks = list(Day.objects.values_list("word", flat=True))

    assert len(picks) == 60 and len(set(picks[:4])) == 4
    assert all(len(set(picks[i : i + 3])) == 3 for i in range(57))


def test_an_empty_bank_gets_a_clear_message(client):
    assert daily(client).json() == {"error": "This site has no words to play yet."}
    assert "no other words" in post(client, "/api/play-again", skillMetric=3).json()["error"]
    assert post(client, "/solver", rows=[]).json()["total"] == 0
    assert client.get("/healthz").status_code == 503


def draws(client, count, **body):
    return [post(client, "/api/play-again", **body).json()["wordId"] for _ in range(count)]


def test_play_again_avoids_the_daily_word_and_the_excluded_while_others_remain(client, words):
    today = daily(client).json()["wordId"]
    others = [w.id for w in Word.objects.filter(language="en", status="target") if w.id != today]

    assert set(draws(client, 20, skillMetric=3, exclude=others[1:])) == {others[0]}
    assert set(draws(client, 60, skillMetric=3, exclude=others)) == set(others)


def test_a_higher_skill_gets_harder_words_even_far_outside_the_range(client, shipped):
    for number, text in enumerate(list(shipped["en"])[:60]):
        add_word(text, "target", par=3 + number / 30, difficulty=9 - number / 30)
    pars = dict(Word.objects.values_list("id", "par"))

    lowest, low, high = (
        mean(pars[id] for id in draws(client, 150, skillMetric=s)) for s in (-50, 3.5, 4.6)
    )

    assert lowest < 3.65 and low + 0.4 < high


@pytest.mark.parametrize(
    "body",
    [
        '{"skillMetric": 1e999}',
        '{"skillMetric": "nan"}',
        f'{{"skillMetric": 1{"0" * 400}}}',
        f'{{"skillMetric": 3, "exclude": {[1] * 501}}}',
    ],
    ids=["infinite", "text", "huge", "too many"],
)
def test_play_again_refuses_bad_numbers(client, words, body):
    assert client.post("/api/play-again", body, "application/json").status_code == 400
