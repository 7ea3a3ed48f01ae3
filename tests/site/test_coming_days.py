"""Four weeks are stored in both games, whatever is edited and whatever the clock does."""

from datetime import date
from itertools import pairwise

import pytest
from django.core.management import call_command

from game.banks import snapshots
from game.days import schedule
from game.models import Day, Word
from radar.models import DailyBoard, RadarWord
from tests.languages import ENGLISH
from tests.own_lists import WORDS
from tests.site.helpers import SCHEDULE, add_word, make_bank, pin, post
from wordle_site.serving import preparation

LAST = date(2026, 7, 8)


@pytest.fixture(autouse=True)
def topped_up(words, radar_words, set_clock):
    preparation.top_up()


def stored():
    return list(Day.objects.values_list("language", "date", "word")), list(
        DailyBoard.objects.values()
    )


def test_play_makes_no_query_and_no_future_day_is_served(client, django_assert_num_queries):
    snapshots.refresh()

    with django_assert_num_queries(0):
        for path in "/api/daily", "/api/daily?date=2026-01-01", "/ru/api/radar/daily":
            assert client.get(path).status_code == 200
        for path, body in ("/api/play-again", {"skillMetric": 3}), ("/api/radar/practice", {}):
            assert post(client, path, **body).status_code == 200
        assert client.get("/api/daily?date=2026-06-11").status_code == 404
    assert Day.objects.latest("date").date == DailyBoard.objects.latest("date").date == LAST


def test_an_edit_refills_the_future_days_of_its_word_and_no_others(act):
    before = dict(Day.objects.of(ENGLISH).values_list("date", "word__text"))

    act("demote", "crane")

    after = dict(Day.objects.of(ENGLISH).values_list("date", "word__text"))
    moved = {day for day in before if before[day] != after[day]}
    assert moved == {d for d, text in before.items() if text == "crane" and d > date(2026, 6, 10)}


@pytest.mark.parametrize("bank_of", [RadarWord, Word])
def test_a_future_board_loses_a_rejected_word(bank_of):
    boards = DailyBoard.objects.of(ENGLISH).order_by("date")
    today, tomorrow = (row.board.placements for row in boards[:2])
    doomed = tomorrow[2].word

    if bank_of is Word:
        add_word(doomed, "rejected")
    else:
        RadarWord.objects.filter(text=doomed).update(status="rejected")

    assert doomed not in str([row.placements for row in boards.all()[1:]])
    assert boards.all()[0].board.placements == today and boards.count() == 29


def test_a_clock_that_was_never_set_is_named_and_changes_nothing(client, set_clock):
    before = stored()
    set_clock("1970-01-01T16:00")

    preparation.top_up()
    Word.objects.filter(text="crane").update(status="guess")

    assert stored() == before
    for path in "/api/daily", "/api/radar/daily":
        assert "clock is wrong" in client.get(path).json()["error"]
    assert post(client, "/api/play-again", skillMetric=3).status_code == 200
    health = client.get("/healthz")
    assert (health.status_code, health.json()["clock"]) == (503, "wrong")


def test_after_a_slip_of_ten_years_pins_stay_and_the_page_is_four_weeks(curator, set_clock):
    pin(curator, "2030-01-01", "crane", sure=True)
    before = stored()[0]
    set_clock("2036-06-10T16:00")
    preparation.top_up()
    set_clock("2026-06-10T16:00")

    assert curator.get(SCHEDULE).text.count('<tr id="day-') == 3 + 29 + 1
    preparation.top_up()

    assert sorted(stored()[0]) == sorted(before) and not schedule.clock_problem()


def test_a_clock_that_falls_years_behind_loses_no_day(client, set_clock):
    for day in range(1, 31):
        set_clock(f"2028-06-{day:02}T16:00")
        schedule.top_up(ENGLISH)
    before = stored()[0]
    set_clock("2026-06-10T16:00")

    preparation.top_up()

    assert stored()[0] == before and client.get("/healthz").json()["clock"] == "wrong"


def test_a_short_slip_is_named_until_the_owner_trusts_the_clock(curator, set_clock, monkeypatch):
    before = stored()[0]
    set_clock("2026-09-10T16:00")
    preparation.top_up()
    set_clock("2026-06-10T16:00")
    preparation.top_up()
    assert "--trust-clock" in curator.get("/admin/").text and len(stored()[0]) > len(before)
    monkeypatch.setattr(preparation, "is_needed", lambda: False)

    call_command("prepare", "--if-needed", "--trust-clock")

    assert stored()[0] == before and "clock" not in curator.get("/admin/").text


@pytest.mark.parametrize("size", [3, 4, 5, 8, 20])
def test_pins_in_a_small_bank_leave_neighbours_different_and_the_words_evenly_used(owner, size):
    birds = WORDS["birds"][:size]
    make_bank(owner, "birds", birds)

    for day, bird in zip(("2026-06-15", "2026-06-24", "2027-06-01"), birds, strict=False):
        pin(owner, day, bird, sure=True, language="birds")

    coming = Day.objects.filter(language="birds", date__lte=LAST)
    texts = [day.word.text for day in coming]
    assert Day.objects.filter(pinned=True).count() == 3 and len(texts) == 29
    assert all(one != following for one, following in pairwise(texts))
    assert all(abs(texts.count(bird) - 29 / size) < 2.5 for bird in birds)
