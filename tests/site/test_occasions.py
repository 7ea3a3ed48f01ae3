"""Pinning any word, with a hint and a note for its day."""

import re
from datetime import date

import pytest

from curation.models import Change
from curation.words import shipped
from game.days import schedule
from game.models import Bank, Day, Word
from solver.models import RankingJob
from tests.languages import ENGLISH
from tests.site.helpers import (
    OTHERS,
    SCHEDULE,
    TARGETS,
    add_word,
    edit_bank,
    edit_in_list,
    export,
    import_file,
    make_bank,
    notes,
    open_day,
    pin,
    post,
    rank,
    redraw,
    undo,
    word,
)
from wordle_site.serving import preparation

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
    pin(curator, DAY, text, hint="for the day", note=NOTE, sure=True)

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


def told(day=DAY):
    return Day.objects.get(language="en", date=day).pin


def test_a_note_alone_neither_shows_nor_pins_the_drawn_word(curator):
    schedule.top_up(ENGLISH)
    drawn = Day.objects.get(date=DAY).word

    pin(curator, DAY, "", note=NOTE)
    assert told() == ("", "", NOTE)
    form = curator.get(f"{SCHEDULE}?edit={DAY}").context["form"]
    assert form["note"].value() == NOTE and not form["word"].value()
    open_day(curator, DAY)(note="")

    assert not any(told()) and Day.objects.get(date=DAY).word == drawn


def test_a_hint_pins_the_word_that_it_is_written_for(curator):
    Day.objects.create(language="en", date=DAY, word=word("wedge"))

    pin(curator, DAY, "", hint="of cake")

    assert told() == ("wedge", "of cake", "")


@pytest.mark.parametrize("text", ["", "maria"])
def test_only_the_fields_that_were_changed_change(curator, text):
    pin(curator, DAY, "maria", hint="our friend", note=NOTE)

    pin(curator, DAY, text)
    pin(curator, DAY, text, hint="our singer", sure=True)
    assert told() == ("maria", "our singer", NOTE)
    open_day(curator, DAY)(word=text, note="")

    assert told() == ("maria", "our singer", "")


def test_a_note_that_the_form_did_not_show_is_replaced_only_after_a_question(curator):
    first, second = open_day(curator, DAY), open_day(curator, DAY)
    first(note="For Ann")

    assert "“Note” is now “For Ann”" in second(note="For Bob").text
    assert "would be lost: “For Ann”" in pin(curator, DAY, "", note="For Bob").text
    second(word="maria")
    assert told() == ("maria", "", "For Ann")
    pin(curator, DAY, "", note="For Bob", sure=True)
    assert told() == ("maria", "", "For Bob")


@pytest.mark.parametrize("text", ["maria", "wedge"])
@pytest.mark.parametrize("to", ["2026-06-12", "2027-03-01"])
def test_another_date_moves_a_pin_whole_and_that_undoes(curator, text, to):
    schedule.top_up(ENGLISH)
    pin(curator, DAY, text, hint="our friend", note=NOTE, sure=True)

    asked = open_day(curator, DAY)(date=to)
    if digest := asked.context.get("digest"):  # in this tiny bank every target has been played
        open_day(curator, DAY)(date=to, shown=digest)

    assert Day.objects.pins() == {date.fromisoformat(to): (text, "our friend", NOTE)}
    assert Day.objects.get(date=DAY).word.status == "target"
    undo(curator)
    assert Day.objects.pins() == {date.fromisoformat(DAY): (text, "our friend", NOTE)}


def test_one_name_stands_on_two_days_after_a_question(curator):
    pin(curator, DAY, "maria", hint="our friend", note=NOTE)

    assert "pinned to 11 June 2026 too" in pin(curator, "2026-06-20", "maria").text
    pin(curator, "2026-06-20", "maria", sure=True)

    assert (told(), told("2026-06-20")) == (("maria", "our friend", NOTE), ("maria", "", ""))


@pytest.mark.parametrize("day", [DAY, "2027-03-01"])
@pytest.mark.parametrize("how", ["demote", "reject", "redraw", "another word", "unpin"])
def test_a_note_stays_with_its_day_and_a_hint_goes_with_its_word(
    curator, client, act, set_clock, how, day
):
    Day.objects.create(language="en", date=day, word=word("wedge"))
    pin(curator, day, "", note=NOTE, hint="of cake" if how in ("reject", "unpin") else "")

    if how == "another word":
        pin(curator, day, "maria")
    else:
        act(how, "wedge") if how in ("demote", "reject") else redraw(curator, day)

    schedule.trust_clock(ENGLISH)
    set_clock(f"{day}T12:00")
    end = guess(client, client.get("/api/daily").json()["wordId"], "hello", 6)
    assert end["note"] == NOTE and end["word"] != "wedge" and end["hint"] != "of cake"


def test_a_pinned_guess_follows_its_word_and_becomes_that_targets_day(
    curator, client, act, set_clock
):
    pin(curator, DAY, "slate")
    edit_in_list(curator, "slate", hint="roof tile")
    assert "roof tile" in curator.get(SCHEDULE).text
    assert "11 Jun 2026" in curator.get(f"{OTHERS}{word('slate').pk}/change/").text

    act("promote", "slate")
    edit_in_list(curator, "slate", hint="grey rock")
    rank()

    assert on_its_day(client, set_clock) == word("slate").pk
    end = guess(client, word("slate").pk, "slate")
    assert end["hint"] == "grey rock" and end["par"]


def test_whatever_holds_an_unfit_word_is_withheld_and_says_so_where_it_is_edited(
    owner, curator, client, act, set_clock
):
    pin(curator, DAY, "maria", hint="says hello", note="Hello, Maria")
    edit_in_list(curator, "crane", hint="hello bird")
    edit_bank(owner, "en", note="No answer is hello.")
    act("hide", "hello")

    crane = word("crane").pk
    pages = SCHEDULE, TARGETS, f"{TARGETS}{crane}/change/", f"/admin/review/en/{crane}/"
    for url in *pages, "/admin/game/bank/en/change/":
        assert "Withheld from players: it contains “hello”" in owner.get(url, follow=True).text
    assert "The note contains “hello”" in pin(curator, "2026-06-12", "", note="Hello!").text
    end = guess(client, on_its_day(client, set_clock), "maria")
    assert "hello" not in f"{end} {client.get('/').text}".lower()


def test_a_name_can_be_spelt_anew_and_that_undoes(curator):
    url = f"{SCHEDULE}?language=ru"
    for spelling in "Алена", "Алёна", "Алена":
        curator.post(url, {"date": DAY, "word": spelling})
        assert Day.objects.get(pinned=True).word.spelling == spelling.lower()

    undo(curator)

    assert Day.objects.get(pinned=True).word.spelling == "алёна"


@pytest.mark.parametrize("eve", ["2026-06-19T16:00", None], ids=["running", "off until then"])
@pytest.mark.parametrize("is_undone", [False, True])
def test_a_change_writes_no_other_bank_and_a_pin_there_waits_for_its_eve(
    owner, curator, client, act, set_clock, eve, is_undone
):
    make_bank(owner, "birds", ["robin", "heron", "eagle"], like="en")
    pin(curator, "2026-06-20", "slate", language="birds", note=NOTE)
    pin(curator, "2026-07-18", "robin", language="birds", sure=True)

    def birds():
        tables = Bank, Day, Change, RankingJob
        return [list(table.objects.filter(language="birds").values()) for table in tables]

    before = birds()
    assert "“Birds” has “slate” pinned to 20 June 2026" in notes(act("reject", "slate"))
    assert birds() == before and "on its eve" in curator.get(f"{SCHEDULE}?language=birds").text
    preparation.top_up()
    if is_undone:
        undo(curator)
    for moment in filter(None, [eve, "2026-06-20T16:00"]):
        set_clock(moment)
        preparation.top_up()
    Word.objects.filter(text="slate").update(status="rejected")  # too late, if it has been served
    preparation.top_up()

    word_id = client.get("/birds/api/daily").json()["wordId"]
    end = post(client, "/birds/api/guess", wordId=word_id, guess="hello", tryNo=6).json()
    assert end["note"] == NOTE and (end["word"] == "slate") == is_undone


def test_a_stale_form_never_joins_a_word_to_anothers_hint(curator):
    pin(curator, DAY, "maria")
    save = open_day(curator, DAY)
    pin(curator, DAY, "wedge", hint="of cake", sure=True)

    assert "“Word” is now “wedge”" in save(hint="our friend").text
    assert "is now “of cake”" in save(word="style").text
    save(note=NOTE)

    assert told() == ("wedge", "of cake", NOTE)


def test_a_note_outlasts_a_time_with_no_target(curator, act):
    pin(curator, DAY, "", note=NOTE)

    act("reject", "crane", "wedge", "style", "cynic")
    act("promote", "slate")

    assert Day.objects.values_list("word__text", "note").get(date=DAY) == ("slate", NOTE)


@pytest.mark.parametrize("text", ["maria", "hedge"])
def test_the_review_faults_nobody_for_missing_a_word_outside_the_answers(
    curator, client, set_clock, text
):
    pin(curator, DAY, text)
    game = {"guesses": ["crane", "style", "cynic", "hello", "wedge", "dodge"]}

    review = post(client, "/api/review", wordId=on_its_day(client, set_clock), **game).json()

    assert "not one of our usual answers" in review["basis"]
    assert text not in [row["best"] for row in review["rows"]]
    assert review["rows"][-1]["skill"] == 99


def test_a_hint_may_not_give_the_name_away(curator):
    assert "contains the word" in pin(curator, DAY, "maria", hint="Maria’s day").text
    assert not pins()


def test_a_guest_outlasts_edits_and_upgrades_until_it_is_rejected(curator, act):
    pin(curator, DAY, "slate", note=NOTE)
    pin(curator, "2026-06-12", "maria")
    act("demote", "crane")
    import_file(curator, "amber\n")
    shipped.load(ENGLISH)
    assert len(pins()) == 2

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

    lines = preview.context["lines"]
    assert [bool(line.problem) for line in lines] == [False, True, True, False]
    assert "would repeat" in lines[3].questions[0] and "Pin them" not in preview.text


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
    "query",
    [
        "from=x",
        "edit=x",
        "edit=9999-12-31",
        "date=2026-13-01",
        "from=9999-12-31",
        "from=0001-01-01",
    ],
)
def test_no_date_in_the_address_breaks_the_page(curator, query):
    assert curator.get(f"{SCHEDULE}?{query}").status_code in (200, 400)
