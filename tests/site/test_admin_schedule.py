from datetime import date
from zoneinfo import ZoneInfo

import pytest

from curation.models import Change
from curation.words import shipped
from game.days import schedule
from game.models import Day, Word
from tests.languages import ENGLISH
from tests.site.helpers import SCHEDULE, add_word, edit_bank, notes, pin, redraw, undo, word

TOMORROW = date(2026, 6, 11)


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


def test_a_word_that_was_drawn_for_another_day_leaves_that_day_to_draw_again(curator):
    for day, text in (TOMORROW, "crane"), ("2026-06-20", "wedge"):
        Day.objects.create(language="en", date=day, word=word(text))

    pin(curator, TOMORROW, "wedge")

    assert planned()[11] == ("wedge", True) and planned()[20][0] != "wedge"
    assert [entry.key for entry in Change.objects.get().entries.all()] == [str(TOMORROW)]
    undo(curator)
    assert not planned()[11][1]


def test_a_redraw_gives_another_word_and_is_not_in_the_history(curator):
    Day.objects.create(language="en", date=TOMORROW, word=word("crane"))

    assert "has another word" in notes(redraw(curator, TOMORROW))

    assert planned()[11][0] != "crane" and not Change.objects.exists()


@pytest.mark.parametrize(
    ("day", "text", "cause"),
    [
        ("2026-06-10", "crane", "locked"),
        ("2026-06-01", "crane", "locked"),
        (TOMORROW, "crape", "hidden or rejected"),
        (TOMORROW, "xylol", "hidden or rejected"),
        (TOMORROW, "anna", "has 4 letters"),
        (TOMORROW, "", "Type a word"),
        (TOMORROW, "чайка", "not in the English alphabet"),
    ],
)
def test_a_bad_pin_changes_nothing(curator, day, text, cause):
    schedule.top_up(ENGLISH)
    before = list(Day.objects.values())

    assert cause in pin(curator, day, text).text
    assert list(Day.objects.values()) == before


def test_a_pin_cannot_be_undone_once_its_day_has_come(curator, set_clock):
    pin(curator, TOMORROW, "crane")
    set_clock("2026-06-11T12:00")

    undo(curator)

    assert Day.objects.get(date=TOMORROW).word == word("crane")


def test_hiding_frees_future_days_and_undoing_brings_the_pin_back(curator, act):
    Day.objects.create(language="en", date="2026-06-10", word=word("crane"))
    pin(curator, TOMORROW, "crane", sure=True)

    response = act("hide", "crane")

    assert "The pin on 11 June 2026 is gone" in notes(response)
    assert [str(day.date) for day in word("crane").days.all()] == ["2026-06-10"]
    assert Day.objects.filter(date=TOMORROW, pinned=False).exists()
    undo(curator)
    assert Day.objects.filter(date=TOMORROW, word=word("crane"), pinned=True).exists()


def planned():
    return {day.date.day: (day.word.text, day.pinned) for day in Day.objects.all()}


@pytest.mark.parametrize(
    ("day", "text", "doubt"),
    [
        (TOMORROW, "style", "already has a pinned word"),
        ("2026-06-12", "wedge", "is pinned to 11 June 2026"),
        ("2026-06-12", "crane", "was the daily word on 10 June 2026"),
    ],
)
def test_a_pin_that_costs_a_pin_or_repeats_a_word_is_asked_about(curator, day, text, doubt):
    Day.objects.create(language="en", date="2026-06-10", word=word("crane"))
    pin(curator, TOMORROW, "wedge")
    before = planned()

    assert doubt in pin(curator, day, text).text and planned() == before
    pin(curator, day, text, sure=True)
    assert planned() == before | {int(str(day)[-2:]): (text, True)}


@pytest.mark.parametrize("was_pinned", [False, True])
def test_redraw_and_unpin_spare_a_pin_that_the_page_did_not_show(curator, was_pinned):
    Day.objects.create(language="en", date=TOMORROW, word=word("crane"), pinned=was_pinned)
    page = curator.get(SCHEDULE)
    pin(curator, TOMORROW, "wedge", sure=True)

    assert "changed that day meanwhile" in notes(redraw(curator, TOMORROW, page))
    assert planned()[11] == ("wedge", True)
    redraw(curator, TOMORROW)
    assert planned()[11][0] != "wedge" and not planned()[11][1]


def test_a_hidden_name_leads_to_its_page(curator):
    assert f"/{word('crape').pk}/change/" in pin(curator, TOMORROW, "Crape").text


def test_a_pinned_target_is_said_to_come_up_in_practice(curator):
    assert "come up in practice" in notes(pin(curator, TOMORROW, "crane"))


@pytest.mark.parametrize("by", ["admin", "variable"])
def test_a_move_westward_keeps_a_day_that_was_served(owner, client, set_clock, settings, by):
    set_clock("2026-06-11T05:00")  # past midnight in New York only
    schedule.top_up(ENGLISH)
    served = client.get("/api/daily").json()

    if by == "admin":
        edit_bank(owner, "en", time_zone="Pacific/Honolulu")
    else:
        settings.PUZZLE_TIME_ZONES = {"en": ZoneInfo("Pacific/Honolulu")}
        schedule.top_up(ENGLISH)

    assert "locked" in pin(owner, TOMORROW, "maria").text + notes(redraw(owner, TOMORROW))
    assert client.get("/api/daily").json() == served | {"nextAt": "2026-06-12T10:00:00Z"}
    assert "midnight in Pacific/Honolulu" in owner.get(SCHEDULE).text


def test_an_upgrade_takes_no_pin_away(curator):
    add_word("zzyzx", "target")
    Word.objects.filter(text="zzyzx").update(own_fields="")
    pin(curator, TOMORROW, "zzyzx")

    shipped.load(ENGLISH)

    assert planned()[11] == ("zzyzx", True) and word("zzyzx").status == "guess"
