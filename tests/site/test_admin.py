import re

import pytest

from curation.models import Change
from game.models import Day, Word
from solver.models import RankingJob
from tests.site.helpers import (
    OTHERS,
    TARGETS,
    add_word,
    edit_in_list,
    listed,
    notes,
    post,
    rank,
    undo,
    word,
)


def test_the_lists_search_and_filter(curator):
    add_word("blank", "target", difficulty=8.5, unsolvable=True, reviewed=True, par=5)
    add_word("ghoul", "target", hint="a crape", par=2)

    assert listed(curator, f"{TARGETS}?language__exact=ru") == ["актер", "чайка", "школа"]
    assert listed(curator, f"{TARGETS}?q=АКТЁР") == ["актер"]
    assert listed(curator, f"{TARGETS}?q=bird") == ["crane"]
    assert listed(curator, f"{TARGETS}?hint_is=withheld") == ["ghoul"]
    assert listed(curator, f"{OTHERS}?status=hidden") == ["crape", "шайка"]
    for query in "hint_is=missing", "band=5", "unsolvable=1", "reviewed__exact=1":
        assert listed(curator, f"{TARGETS}?{query}") == ["blank"]
    assert [w for w in listed(curator, f"{TARGETS}?o=-6") if w in ("blank", "ghoul")] == [
        "blank",
        "ghoul",
    ]


def test_a_hint_mended_in_the_list_reaches_players_and_needs_no_ranking(curator, client):
    rank(), rank("ru")

    edit_in_list(curator, "crane", hint="  lifting   machine ")

    reply = post(client, "/api/guess", wordId=word("crane").id, guess="hello", tryNo=5).json()
    assert reply["hint"] == "lifting machine"
    assert not RankingJob.objects.filter(finished=None)
    change = Change.objects.get()
    assert (change.author, change.summary) == ("curator", "Edited “crane”")
    assert change.entries.get().differences() == [("hint", "tall bird", "lifting machine")]


def test_a_stale_page_overwrites_nobodys_edit(curator, act):
    shown = word("crane")
    act("demote", "crane")

    edit_in_list(curator, "crane", shown, hint="heron")

    assert (word("crane").status, word("crane").hint) == ("guess", "heron")


@pytest.mark.parametrize(
    ("language", "spelling", "hint", "cause"),
    [
        ("en", "cat", "", "has 3 letters, not 5"),
        ("en", "elephants", "", "has 9 letters, not 5"),
        ("en", "cafés", "", "which is not in the English alphabet"),
        ("en", "can’t", "", "has an apostrophe"),
        ("ru", "м'ясо", "", "has an apostrophe"),
        ("ru", "кoшка", "", "Letter 2 of “кoшка” is a Latin “o”"),
        ("ru", "актер", "", "“актёр” is already in the list"),
        (
            "en",
            "XYLOL",
            "",
            "is already in the list, with the status “Rejected”",
        ),
        ("en", "heart", "Sweetheart", "contains the word “heart” itself"),
        ("en", "sunny", "full of sun", "gives away “sun”"),
        ("en", "baker", "baking expert", "gives away “bak”"),
        ("ru", "домик", "маленький дом", "gives away “дом”"),
        ("en", "cloth", "black crape", "“crape”, a hidden or rejected word"),
    ],
)
def test_the_form_refuses_with_the_cause(curator, language, spelling, hint, cause):
    count = Word.objects.count()

    form = {"language": language, "spelling": spelling, "status": "target", "hint": hint}
    response = curator.post(f"{TARGETS}add/", form)

    assert cause in " ".join(e for errors in response.context["errors"] for e in errors)
    assert Word.objects.count() == count


def test_a_word_is_added_and_its_letters_never_change(curator, client):
    curator.post(f"{TARGETS}add/", {"language": "ru", "spelling": " ЩЁТКА", "status": "target"})
    page = f"{TARGETS}{word('щетка').pk}/change/"
    curator.post(
        page, {"spelling": "метла", "language": "en", "status": "target", "hint": "метёлка"}
    )

    saved = word("щетка")
    assert (saved.spelling, saved.language, saved.hint) == ("щётка", "ru", "метёлка")
    assert client.get("/ru/api/validate/щетка").json()["valid"]
    assert curator.post(page.replace("change", "delete"), {"post": "yes"}).status_code == 403


def test_promoting_checks_the_hint_and_a_burst_queues_one_job(act):
    rank(), rank("ru")
    Word.objects.filter(text="hedge").update(hint="hedgerow")

    response = act("promote", "slate", "hedge")
    act("promote", "dodge")
    act("reject", "hello")

    assert "“hedge” was left as it is. The hint contains the word" in notes(response)
    assert [word(text).status for text in ("slate", "hedge")] == ["target", "guess"]
    assert RankingJob.objects.count() == 3 and RankingJob.objects.open().count() == 1


@pytest.mark.parametrize("action", ["demote", "hide", "reject", "mark_reviewed"])
def test_a_bulk_action_undoes_as_one_step_and_only_once(curator, act, action):
    before = list(Word.objects.values())
    act(action, "crane", "wedge")
    change = Change.objects.get()
    assert list(Word.objects.values()) != before

    undo(curator)

    assert list(Word.objects.values()) == before
    assert "already been undone" in notes(undo(curator, change))


def test_an_undo_keeps_later_edits_and_can_itself_be_undone(curator, act):
    act("demote", "crane", "wedge")
    demotion = Change.objects.get()
    act("hide", "wedge")

    response = undo(curator, demotion)

    assert [word(text).status for text in ("crane", "wedge")] == ["target", "hidden"]
    assert "“wedge” was left as it is. It has changed since" in notes(response)
    undo(curator)
    assert word("crane").status == "guess"


def test_a_words_page_shows_replays_days_and_history(curator, act):
    rank()
    act("mark_reviewed", "crane")
    act("mark_reviewed", "wedge")
    Day.objects.create(language="en", date="2026-02-03", word=word("crane"))
    Day.objects.create(language="en", date="2026-08-09", word=word("crane"))

    page = curator.get(f"{TARGETS}{word('crane').pk}/change/").text
    history = curator.get(f"{TARGETS}{word('crane').pk}/history/", follow=True)

    assert page.count('aria-label="crane, ggggg"') == 5
    assert re.search(r"3 Feb 2026.*<details>.*9 Aug 2026.*</details>", page, re.S)
    assert [str(change) for change in history.context["cl"].result_list] == ["Reviewed “crane”"]


def test_the_front_page_tells_what_needs_attention(curator):
    add_word("blank", "target")
    rank()
    Word.objects.filter(text="blank").update(unsolvable=True)

    page = curator.get("/admin/")

    english = page.context["banks"][0]
    assert [count for _, count, _ in english["counts"]] == [5, 7, 1, 1]
    for histogram in english["histograms"]:
        assert sum(count for _, count, _ in histogram["bars"]) == 5
    for note in (
        "0 of 5 reviewed",
        "no hint: 1",
        "gets in six: 1",
        "Unused targets left: 5",
        "Up to date",
    ):
        assert note in page.text
    bars = [bar for histogram in english["histograms"] for bar in histogram["bars"]]
    for *_labels, url in *english["counts"], *bars, *english["attention"]:
        assert curator.get(url).status_code == 200


def test_an_undo_goes_by_what_a_field_holds_and_not_by_who_wrote_it(curator, act):
    act("hide", "crane")
    first = Change.objects.get()
    act("reject", "crane")
    act("hide", "crane")

    undo(curator, first)

    assert word("crane").status == "target"


def test_the_form_takes_no_rank_that_the_importer_would_refuse(curator):
    for rank_given in 0, 10**9:
        form = {"status": "target", "rank": rank_given}
        assert curator.post(f"{TARGETS}{word('crane').pk}/change/", form).context["errors"]


@pytest.mark.parametrize(
    "path", ["curation/change/99/change/", "export/de.csv", "curation/scheduledday/?language=xx"]
)
def test_a_wrong_address_in_the_admin_is_a_plain_404(curator, path):
    assert curator.get(f"/admin/{path}").status_code == 404
