from datetime import date

import pytest

from curation.models import Change
from curation.words import shipped
from game import schedule
from game.languages import ENGLISH
from game.models import Day, Word
from tests.site.helpers import SCHEDULE, add_word, notes, pin, undo, word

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

    assert cause in notes(pin(curator, day, text))
    assert list(Day.objects.values()) == before


def test_a_pin_cannot_be_undone_once_its_day_has_come(curator, set_clock):
    pin(curator, TOMORROW, "crane")
    set_clock("2026-06-11T12:00")

    undo(curator)

    assert Day.objects.get(date=TOMORROW).word == word("crane")


def test_demoting_frees_future_days_and_undoing_brings_the_pin_back(curator, act):
    Day.objects.create(language="en", date="2026-06-10", word=word("crane"))
    curator.post(SCHEDULE, {"date": TOMORROW, "word": "crane", "sure": ""})

    response = act("demote", "crane")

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
    pin(curator, day, text, sure="yes")
    assert Day.objects.get(date=day, pinned=True).word.text == text


def test_redraw_spares_a_day_that_was_pinned_after_the_page_loaded(curator):
    pin(curator, TOMORROW, "wedge")

    assert "pinned meanwhile" in notes(curator.post(SCHEDULE, {"date": TOMORROW}, follow=True))
    curator.post(SCHEDULE, {"date": TOMORROW, "unpin": ""})
    assert planned()[11][0] != "wedge" and not planned()[11][1]


def test_undoing_a_swap_after_another_pin_gives_no_word_two_days(curator):
    for text in "amber", "mango", "lemon":
        add_word(text, "target")
    for day, text in (11, "crane"), (12, "wedge"), (13, "style"):
        Day.objects.create(language="en", date=date(2026, 6, day), word=word(text))
    pin(curator, TOMORROW, "wedge")
    swap = Change.objects.get()
    pin(curator, "2026-06-13", "crane")

    response = undo(curator, swap)

    assert len({text for text, _ in planned().values()}) == 3
    assert [day for day, (_, pinned) in planned().items() if pinned] == [13]
    assert "Undone in part" in notes(response) and "12 June 2026" in notes(response)


def test_an_upgrade_takes_no_pin_away(curator):
    add_word("zzyzx", "target")
    Word.objects.filter(text="zzyzx").update(own_fields="")
    pin(curator, TOMORROW, "zzyzx")

    assert shipped.load(ENGLISH) == ["zzyzx"]

    assert planned()[11] == ("zzyzx", True) and word("zzyzx").status == "target"
