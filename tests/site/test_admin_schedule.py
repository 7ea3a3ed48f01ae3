from datetime import date

import pytest

from game import schedule
from game.languages import ENGLISH
from game.models import Day
from tests.site.helpers import SCHEDULE, notes, undo, word

TOMORROW = date(2026, 6, 11)


def pin(client, day, text):
    return client.post(SCHEDULE, {"date": day, "word": text}, follow=True)


def test_the_schedule_shows_four_weeks_with_the_future_folded(curator):
    schedule.top_up(ENGLISH)

    page = curator.get(SCHEDULE).text

    assert page.count("<details>") == 29 and page.count("<details open>") == 3  # the past
    assert curator.get(f"{SCHEDULE}?unfolded").text.count("<details open>") == 32


def test_a_pinned_word_is_that_days_word(curator, client, set_clock):
    pin(curator, TOMORROW, "CRANE")

    assert "crane" not in curator.get("/admin/curation/change/").text
    set_clock("2026-06-11T12:00")
    assert client.get("/api/daily").json()["wordId"] == word("crane").id


def test_pinning_a_planned_word_swaps_the_two_days_and_undoes(curator):
    for day, text in (TOMORROW, "crane"), ("2026-06-20", "wedge"):
        Day.objects.create(language="en", date=day, word=word(text))

    def planned():
        return list(Day.objects.values_list("word__text", flat=True))

    curator.post(SCHEDULE, {"date": TOMORROW, "word": "wedge"})
    assert planned() == ["wedge", "crane"]
    undo(curator)
    assert planned() == ["crane", "wedge"]
    curator.post(SCHEDULE, {"date": TOMORROW})
    assert planned()[0] in ("style", "cynic")


@pytest.mark.parametrize(
    ("day", "text", "cause"),
    [
        ("2026-06-10", "crane", "locked"),
        ("2026-06-01", "crane", "locked"),
        (TOMORROW, "slate", "not a target"),
        (TOMORROW, "чайка", "not in the English word bank"),
    ],
)
def test_a_bad_pin_changes_nothing(curator, day, text, cause):
    schedule.top_up(ENGLISH)
    before = list(Day.objects.values())

    assert cause in notes(pin(curator, day, text))
    assert list(Day.objects.values()) == before


def test_a_pin_cannot_be_undone_once_its_day_has_come(curator, set_clock):
    pin(curator, TOMORROW, "crane")
    set_clock("2026-06-11T12:00")

    undo(curator)

    assert Day.objects.get(date=TOMORROW).word == word("crane")


def test_demoting_frees_future_days_and_undoing_brings_the_pin_back(curator, act):
    Day.objects.create(language="en", date="2026-06-10", word=word("crane"))
    curator.post(SCHEDULE, {"date": TOMORROW, "word": "crane"})

    act("demote", "crane")

    assert [str(day.date) for day in word("crane").days.all()] == ["2026-06-10"]
    assert Day.objects.filter(date=TOMORROW, pinned=False).exists()
    undo(curator)
    assert Day.objects.filter(date=TOMORROW, word=word("crane"), pinned=True).exists()
