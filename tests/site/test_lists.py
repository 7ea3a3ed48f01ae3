"""The word lists, as two curators and a browser's Back button use them."""

import re
from datetime import date

import pytest
from django.contrib.auth.models import User
from django.contrib.sessions.models import Session
from django.test import Client

from curation.words import actions
from game.models import Day, Word
from radar import boards
from radar.models import DailyBoard, RadarWord
from tests.languages import ENGLISH
from tests.site.helpers import (
    OTHERS,
    TARGETS,
    add_word,
    edit_in_list,
    listed,
    make_bank,
    notes,
    rows_sent,
    word,
)
from tests.sites import ROOT


def test_another_curators_value_is_overwritten_only_once_it_has_been_seen(curator):
    shown = word("crane")
    edit_in_list(curator, "crane", hint="heron")

    response = edit_in_list(curator, "crane", shown, hint="stork")

    assert "“Hint” is now “heron”" in response.text and word("crane").hint == "heron"
    assert f'name="{shown.pk}-hint" value="stork"' in response.text
    assert f'name="initial-{shown.pk}-hint" value="heron"' in response.text


def test_a_words_own_page_does_the_same(curator):
    url = f"{TARGETS}{word('crane').pk}/change/"
    form = {"status": "target", "initial-status": "target", "initial-hint": "tall bird"}
    edit_in_list(curator, "crane", hint="heron")

    response = curator.post(url, form | {"hint": "stork"})

    assert "“Hint” is now “heron”" in response.text and word("crane").hint == "heron"
    assert 'name="initial-hint" value="heron"' in response.text


@pytest.mark.parametrize("order", [1, -1])
def test_hiding_a_word_and_using_it_in_a_hint_in_one_save_is_told_truly(curator, order):
    rows = [rows_sent(word("crane"), status="hidden"), rows_sent(word("wedge"), hint="crane part")]
    first, second = rows[::order]

    response = curator.post(TARGETS, first | second)

    assert notes(response) == "Saved 1 word." and "“crane”, a hidden or" in response.text
    assert (word("crane").status, word("wedge").hint) == ("hidden", "doorstop")


def test_a_double_click_on_save_says_the_same_twice(curator):
    shown = word("crane")

    told = [notes(edit_in_list(curator, "crane", shown, hint="heron")) for _ in range(2)]

    assert told == ["Saved 1 word."] * 2


def test_a_search_ignores_case_folding_and_status(curator):
    add_word("басня", "target", "ru", hint="Жёлтый том Крылова (т. 1)")

    for query in "крылова", "КРЫЛОВА", "желтый", "(т. 1)", "БАСНЯ":
        assert listed(curator, f"{OTHERS}?q={query}") == ["басня"]
    assert listed(curator, f"{TARGETS}?q=xylol") == ["xylol"]
    assert listed(curator, f"{TARGETS}?q=.*") == []
    assert "with the status “Target”" in curator.get(f"{OTHERS}?q=crane&status=hidden").text


def test_a_search_offers_to_add_a_missing_word(curator):
    link = "add/?language=ru&amp;spelling=%D1%89%D1%91%D1%82%D0%BA%D0%B0"

    assert link in curator.get(f"{OTHERS}?q=ЩЁТКА").text
    assert 'value="щётка"' in curator.get(OTHERS + link.replace("&amp;", "&")).text


def test_the_lists_sort_by_usage_and_filter_by_the_coming_days(curator):
    for text, rank, day in ("wedge", 5, date(2026, 7, 10)), ("style", 9, date(2026, 7, 11)):
        Word.objects.filter(text=text).update(rank=rank)
        Day.objects.create(language="en", date=day, word=word(text))

    assert listed(curator, f"{TARGETS}?o=7")[:2] == ["wedge", "style"]
    assert listed(curator, f"{TARGETS}?coming=30") == ["wedge"]


def test_a_sweeping_action_is_confirmed_first(curator, monkeypatch):
    monkeypatch.setattr(actions, "MOST_WITHOUT_CONFIRMATION", 2)
    url = f"{TARGETS}?language__exact=ru"
    data = {
        "action": "reject",
        "select_across": 1,
        "index": 0,
        "_selected_action": word("чайка").pk,
    }

    assert "3 words:" in curator.post(url, data).text and word("школа").status == "target"
    curator.post(url, data | {"sure": "yes"})
    assert (word("школа").status, word("crane").status) == ("rejected", "target")


def test_a_hidden_word_is_shown_by_no_door_without_a_confirmation(curator, act):
    url, form = f"{OTHERS}{word('crape').pk}/change/", {"status": "target"}

    asked = act("promote", "crape"), edit_in_list(curator, "crape", **form), curator.post(url, form)

    assert all("players would see" in response.text for response in asked)
    assert word("crape").status == "hidden"
    curator.post(url, form | {"sure": "on"})
    assert word("crape").status == "target"


def test_a_word_that_stays_live_today_is_named_with_its_end(curator, act, radar_words):
    Day.objects.create(language="en", date="2026-06-10", word=word("crane"))
    boards.top_up(ENGLISH)
    on_board = DailyBoard.objects.earliest("date").board.placements[0].word
    row = RadarWord.objects.get(text=on_board)
    data = {"action": "reject", "_selected_action": row.pk}

    told = notes(act("reject", "crane"))
    told += notes(curator.post("/admin/radar/radarword/", data, follow=True))

    for text in told, curator.get("/admin/").text:
        assert "“crane” is today’s word, so it stays in play until 11 Jun, 00:00 EDT" in text
        assert f"“{on_board}” is on today’s Radar board" in text


def test_the_radar_list_shows_a_word_that_the_main_bank_keeps_out(curator):
    for text in "xylol", "slate":
        RadarWord.objects.create(language="en", spelling=text)

    assert curator.get("/admin/radar/radarword/").text.count("Out of play") == 1


def test_the_radar_list_shows_a_word_that_the_base_keeps_out(owner):
    make_bank(owner, "birds", ["robin"], like="en")
    RadarWord.objects.create(language="birds", spelling="xylol")

    assert "Out of play" in owner.get("/admin/radar/radarword/?language=birds").text


def test_a_forbidden_page_and_a_stale_form_are_the_sites_own(curator):
    strict = Client(enforce_csrf_checks=True)

    for response in curator.get("/admin/auth/user/"), strict.post("/admin/login/"):
        assert response.status_code == 403 and "DEBUG" not in response.text
        assert 'class="name"' in response.text and "Back to the desk" in response.text


def test_the_desk_has_no_app_list_and_a_superuser_reaches_users_and_lock_outs(curator):
    assert "/admin/auth/user/" not in curator.get("/admin/").text
    User.objects.update(is_superuser=True)

    page = curator.get("/admin/").text

    assert "/admin/auth/user/" in page and "/admin/axes/accessattempt/" in page
    assert "/admin/auth/group/" in page
    assert "Axes" not in page and "app-curation" not in page


def test_the_admin_is_in_russian_for_those_who_choose_it_and_players_are_unaffected(curator):
    response = curator.post("/admin/language/", {"language": "ru", "next": TARGETS}, follow=True)

    assert "Ответы" in response.text and curator.cookies["django_language"]["path"] == "/admin/"
    assert "В подсказке есть само слово" in edit_in_list(curator, "crane", hint="cranes").text
    assert 'lang="en"' in curator.get("/").text[:40]


def test_an_action_spares_a_word_whose_status_changed_while_the_list_was_open(curator, act):
    shown = re.findall(r'name="(initial-\d+-status)" value="(\w+)"', curator.get(OTHERS).text)
    act("reject", "slate")
    data = {"action": "promote", "_selected_action": [word("slate").pk, word("crate").pk]}

    response = curator.post(OTHERS, data | dict(shown), follow=True)

    assert "“Status” is now “Rejected”" in notes(response)
    assert (word("slate").status, word("crate").status) == ("rejected", "target")


def test_a_save_after_the_login_expired_says_that_nothing_was_saved(curator):
    Session.objects.all().delete()

    page = edit_in_list(curator, "crane", hint="heron")

    assert page.wsgi_request.path == "/admin/login/" and "nothing was saved" in page.text


def test_no_style_has_a_media_query_that_ios_15_cannot_read():
    styles = " ".join(path.read_text() for path in ROOT.glob("*/static/**/*.css"))

    queries = re.findall(r"@media[^{]*", styles)

    assert queries and not [query for query in queries if re.search("[<>]", query)]
