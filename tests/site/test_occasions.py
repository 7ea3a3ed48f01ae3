"""Pinning any word, with a hint and a note for its day."""

import re

import pytest

from curation.models import Change
from curation.words import shipped
from game import schedule
from game.languages import ENGLISH
from game.models import Day
from tests.site.helpers import (
    SCHEDULE,
    add_word,
    export,
    import_file,
    make_bank,
    notes,
    pin,
    post,
    rank,
    shown_in,
    undo,
    word,
)

DAY, NOTE = "2026-06-11", "Happy birthday, <b>Maria</b>!"


def guess(client, word_id, text, try_no=1):
    return post(client, "/api/guess", wordId=word_id, guess=text, tryNo=try_no).json()


def on_its_day(client, set_clock):
    set_clock(f"{DAY}T12:00")
    return client.get("/api/daily").json()["wordId"]


def pins():
    return list(Day.objects.filter(pinned=True).values_list("date__day", "word__text", "note"))


@pytest.mark.parametrize("text", ["maria", "slate", "wedge"], ids=["name", "guess", "target"])
def test_nothing_gives_an_occasion_away(curator, client, text):
    schedule.top_up(ENGLISH)
    rank()

    def visible():
        paths = f"/api/validate/{text}", "/api/openers", "/healthz", "/api/daily", "/"
        return [
            *(client.get(path).text for path in paths),
            post(client, "/solver", rows=[]).json(),
            post(client, "/api/review", word=text, guesses=["crane", text]).json(),
            *(guess(client, word("wedge").id, text, try_no) for try_no in (5, 6)),
            export(curator),
        ]

    before = visible()
    pin(curator, DAY, text, hint="for the day", note=NOTE, sure="")

    assert pins() == [(11, text, NOTE)] and visible() == before
    assert text not in curator.get("/admin/curation/change/").text


@pytest.mark.parametrize("text", ["maria", "slate", "wedge"], ids=["name", "guess", "target"])
def test_it_is_won_on_its_day_in_the_archive_and_by_a_challenge(curator, client, set_clock, text):
    pin(curator, DAY, text.upper(), hint="our friend", note=NOTE)
    word_id = on_its_day(client, set_clock)

    fifth = guess(client, word_id, "hello", 5)
    assert fifth["hint"] == "our friend" and "note" not in fifth
    assert guess(client, word_id, "hello", 6)["note"] == NOTE
    set_clock("2026-09-01T12:00")
    schedule.top_up(ENGLISH)
    assert client.get(f"/api/daily?date={DAY}").json()["wordId"] == word_id
    assert client.get(f"/api/challenge/{word_id}").status_code == 200
    assert guess(client, word_id, text, 2).items() >= {"correct": True, "note": NOTE}.items()
    review = post(client, "/api/review", wordId=word_id, guesses=["hello", text]).json()
    assert review["rows"][-1]["after"] == 0 and review["summary"]
    assert Day.objects.filter(word__guest=True).count() == (text != "wedge")


@pytest.mark.parametrize("text", ["maria", "wedge"])
def test_practice_never_draws_the_days_word(curator, client, set_clock, text):
    pin(curator, DAY, text, note=NOTE)
    on_its_day(client, set_clock)

    drawn = {post(client, "/api/play-again", skillMetric=3).json()["wordId"] for _ in range(40)}

    assert {guess(client, id, "hello", 6)["word"] for id in drawn} == {
        "crane", "wedge", "style", "cynic"
    } - {text}  # fmt: skip


def test_a_day_keeps_its_word_unseen_and_takes_a_note(curator):
    schedule.top_up(ENGLISH)
    text = Day.objects.get(date=DAY).word.text

    pin(curator, DAY, "", note=NOTE)
    assert pins() == [(11, text, NOTE)]
    form = curator.get(f"{SCHEDULE}?date={DAY}&edit=1").context["form"]
    assert form["note"].value() == NOTE and not form["word"].value()
    curator.post(SCHEDULE, shown_in(form, note="", word=""))

    assert pins() == [(11, text, "")]


def told():
    return Day.objects.filter(date=DAY).values_list("word__spelling", "hint", "note").get()


def edit_day(client, **changes):
    form = client.get(f"{SCHEDULE}?date={DAY}&edit=1").context["form"]
    return shown_in(form, **{"word": ""} | changes)


@pytest.mark.parametrize("text", ["", "maria"])
def test_only_the_fields_that_were_changed_change(curator, text):
    pin(curator, DAY, "maria", hint="our friend", note=NOTE)

    pin(curator, DAY, text)
    pin(curator, DAY, text, hint="our singer", sure="")
    assert told() == ("maria", "our singer", NOTE)
    curator.post(SCHEDULE, edit_day(curator, word=text, note=""))

    assert told() == ("maria", "our singer", "")


def test_a_note_that_the_form_did_not_show_is_replaced_only_after_a_question(curator):
    schedule.top_up(ENGLISH)
    first, second = edit_day(curator, note="For Ann"), edit_day(curator, note="For Bob")
    curator.post(SCHEDULE, first)

    asked = curator.post(SCHEDULE, second)
    assert "would be lost: “For Ann”" in asked.text and told()[2] == "For Ann"
    curator.post(SCHEDULE, second | {"sure": ""})

    assert told()[2] == "For Bob"


def test_a_note_stays_with_its_day_when_a_target_comes_or_goes(curator):
    schedule.top_up(ENGLISH)
    pin(curator, DAY, "wedge", hint="of cake", note=NOTE, sure="")

    assert "Its note would stay there" in pin(curator, "2026-06-20", "wedge").text
    pin(curator, "2026-06-20", "wedge", sure="")
    assert told()[0] != "wedge" and told()[1:] == ("", NOTE)
    assert Day.objects.get(date="2026-06-20").hint == "of cake"
    pin(curator, DAY, "maria", sure="")
    assert told() == ("maria", "", NOTE)

    unpinned = curator.post(SCHEDULE, {"date": DAY, "unpin": ""}, follow=True)
    assert f"went with it: “{NOTE}”" in notes(unpinned)


def test_a_name_can_be_spelt_anew_and_that_undoes(curator):
    url = f"{SCHEDULE}?language=ru"
    for spelling in "Алена", "Алёна", "Алена":
        curator.post(url, {"date": DAY, "word": spelling})
        assert Day.objects.get(pinned=True).word.spelling == spelling.lower()

    undo(curator)

    assert Day.objects.get(pinned=True).word.spelling == "алёна"


def test_a_pin_that_another_bank_loses_is_named_and_undoes(owner, curator, act):
    make_bank(owner, "birds", ["robin", "heron", "eagle"], like="en")
    curator.post(f"{SCHEDULE}?language=birds", {"date": DAY, "word": "slate", "note": NOTE})

    said = notes(act("reject", "slate"))
    assert "Birds: The pin on 11 June 2026 is gone" in said and NOTE in said and not pins()
    undo(curator, Change.objects.filter(language="en").first())

    assert pins() == [(11, "slate", NOTE)]


@pytest.mark.parametrize("text", ["maria", "hedge"])
def test_the_review_faults_nobody_for_missing_a_word_outside_the_answers(
    curator, client, set_clock, text
):
    pin(curator, DAY, text)
    game = {"guesses": ["crane", "style", "cynic", "hello", "wedge", "dodge"]}

    review = post(client, "/api/review", wordId=on_its_day(client, set_clock), **game).json()

    assert "for the occasion" in review["summary"] and "was certain" not in str(review)
    assert text not in [row["best"] for row in review["rows"]]
    assert review["rows"][-1]["skill"] == 99


def test_a_hint_may_not_give_the_name_away(curator):
    assert "contains the word" in notes(pin(curator, DAY, "maria", hint="Maria’s day"))
    assert not pins()


def test_a_moved_name_takes_its_note_along_and_leaves_a_target_behind(curator):
    schedule.top_up(ENGLISH)
    pin(curator, DAY, "maria", note=NOTE)

    pin(curator, "2026-06-12", "maria", sure="")

    assert pins() == [(12, "maria", NOTE)] and Day.objects.get(date=DAY).word.status == "target"
    undo(curator)
    assert pins() == [(11, "maria", NOTE)]


def test_a_guest_outlasts_edits_and_upgrades_until_it_is_rejected(curator, act):
    pin(curator, DAY, "slate", note=NOTE)
    pin(curator, "2026-06-12", "maria")
    act("demote", "crane")
    import_file(curator, "amber\n")
    assert shipped.load(ENGLISH) == [] and len(pins()) == 2

    assert "The pin on 11 June 2026 is gone" in notes(act("reject", "slate"))
    assert pins() == [(12, "maria", "")]
    undo(curator)
    assert (11, "slate", NOTE) in pins()


def test_several_words_are_shown_first_and_undo_as_one(curator):
    add_word("gifts")
    data = {"date": "2026-12-30", "words": "Maria, gifts\r\nwedge\n"}

    preview = curator.post(SCHEDULE, data)
    assert not pins() and not Change.objects.exists() and "Fri 1 Jan" in preview.text
    curator.post(SCHEDULE, data | {"words": "crane", "shown": preview.context["digest"]})
    assert not pins()
    done = curator.post(SCHEDULE, data | {"shown": preview.context["digest"]}, follow=True)

    assert pins() == [(30, "maria", ""), (31, "gifts", ""), (1, "wedge", "")]
    assert str(done.context["form"]["date"].value()) == "2027-01-02"
    undo(curator)
    assert not pins()


def test_one_bad_word_stops_a_paste_and_each_is_named(curator):
    preview = curator.post(SCHEDULE, {"date": DAY, "words": "maria crape owl maria"})

    problems = [outcome.problem for outcome in preview.context["outcomes"]]
    assert [bool(problem) for problem in problems] == [False, True, True, True]
    assert "twice" in problems[3] and 'name="shown"' not in preview.text


def test_the_schedule_pages_ahead_and_keeps_its_place(curator):
    def days(page):
        return re.findall(r'id="day-([\d-]+)"', page.text)

    first = curator.get(f"{SCHEDULE}?language=ru")
    url = SCHEDULE + re.search(r'href="([^"]+)">Later', first.text)[1].replace("&amp;", "&")
    later = curator.get(url)
    assert (days(first)[-1], days(later)[0]) == ("2026-07-08", "2026-07-09")

    after = curator.post(url, {"date": "2026-07-20", "word": "Алёна"}, follow=True)

    assert days(after) == days(later) and "алёна" in after.text
    assert str(after.context["form"]["date"].value()) == "2026-07-21"


@pytest.mark.parametrize(
    "query", ["from=x", "date=2026-13-01", "from=9999-12-31", "from=0001-01-01"]
)
def test_no_date_in_the_address_breaks_the_page(curator, query):
    assert curator.get(f"{SCHEDULE}?{query}").status_code in (200, 400)
