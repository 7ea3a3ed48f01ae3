"""Reviewing one word at a time."""

from datetime import date

import pytest
from django.contrib.auth.models import User
from django.test import Client

from curation.models import Change
from game.models import Day, Word
from tests.site.helpers import add_word, edit_in_list, notes, rows_sent, word


def open_review(client, order="coming"):
    return client.get(f"/admin/review/en/?order={order}", follow=True)


def decide(client, page, decision, hint=None):
    shown = page.context["word"]
    data = rows_sent(shown, **{} if hint is None else {"hint": hint}) | {"decision": decision}
    return client.post(page.wsgi_request.get_full_path(), data, follow=True)


@pytest.fixture
def second(curator):
    client = Client()
    client.force_login(User.objects.get(), "django.contrib.auth.backends.ModelBackend")
    return client


@pytest.mark.parametrize(
    ("order", "first"),
    [("coming", "wedge"), ("rare", "style"), ("hard", "cynic"), ("new", "slate")],
)
def test_the_order_is_the_maintainers_choice(curator, act, set_clock, order, first):
    set_clock("2040-06-10T16:00")
    curator.force_login(User.objects.get(), "django.contrib.auth.backends.ModelBackend")
    act("promote", "slate")
    Word.objects.update(rank=10, par=4)
    Word.objects.filter(text="style").update(rank=None)
    Word.objects.filter(text="cynic").update(par=5)
    for day, text in (10, "crane"), (12, "style"), (11, "wedge"):
        Day.objects.create(language="en", date=date(2040, 6, day), word=word(text))

    assert open_review(curator, order).context["word"].text == first


def test_each_decision_marks_its_word_and_is_in_the_history_until_none_is_left(curator):
    page, decided = open_review(curator), {}
    for decision in "keep", "demote", "hide", "reject":
        decided[page.context["word"].text] = decision
        page = decide(curator, page, decision, hint="a clue" if decision == "keep" else None)

    assert [(word(text).status, word(text).reviewed) for text in decided] == [
        (status, True) for status in ("target", "guess", "hidden", "rejected")
    ]
    assert word(next(iter(decided))).hint == "a clue" and Change.objects.count() == 4
    assert "Every target is reviewed" in page.text and "1 of 1 reviewed" in page.text


def test_the_last_step_is_taken_back_and_its_word_returns(curator):
    before, first = list(Word.objects.values()), open_review(curator)
    page = decide(curator, first, "reject", hint="a clue")

    page = curator.post(page.wsgi_request.get_full_path(), {"take_back": ""}, follow=True)

    assert page.context["word"] == first.context["word"] and list(Word.objects.values()) == before


def test_a_bad_hint_keeps_the_word_and_what_was_typed(curator):
    page = open_review(curator)
    text = page.context["word"].text

    page = decide(curator, page, "keep", hint=f"a {text}")

    assert "itself" in notes(page) and f'value="a {text}"' in page.text and not word(text).reviewed


def test_two_curators_get_different_words_and_overwrite_nothing_unseen(curator, second):
    mine, theirs = open_review(curator), open_review(second)
    text = mine.context["word"].text
    assert theirs.context["word"].text != text
    edit_in_list(second, text, status="rejected")

    page = decide(curator, mine, "keep")

    assert "“Status” is now “Rejected”" in notes(page) and word(text).status == "rejected"
    assert f'name="initial-{word(text).pk}-status" value="rejected"' in page.text
    decide(curator, curator.get(page.wsgi_request.get_full_path()), "keep")
    assert word(text).status == "target"


def test_the_desk_asks_only_for_the_coming_weeks(curator):
    add_word("blank", "target", reviewed=True)
    for day, text in ("2026-06-11", "crane"), ("2026-06-12", "blank"), ("2027-01-01", "wedge"):
        Day.objects.create(language="en", date=day, word=word(text))

    assert "coming weeks that are not reviewed: 1<" in curator.get("/admin/").text


@pytest.mark.parametrize("decision", ["keep", "demote"])
def test_going_back_to_a_hidden_word_asks_before_it_is_shown_again(curator, decision):
    page = open_review(curator)
    text, url = page.context["word"].text, page.wsgi_request.get_full_path()
    decide(curator, page, "hide")

    asked = decide(curator, curator.get(url), decision)

    assert word(text).status == "hidden" and "probably for being offensive" in notes(asked)
    assert "Players may see this hidden word" in asked.text
    curator.post(url, rows_sent(word(text)) | {"decision": decision, f"{word(text).pk}-sure": "on"})
    assert word(text).status != "hidden"
