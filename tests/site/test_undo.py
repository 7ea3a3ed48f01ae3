"""Undo shows what it will do, does that, and claims no more."""

import re
from datetime import date, timedelta
from random import Random

import pytest
from django.utils import translation

from curation.models import Change
from game.models import Bank, Day, Word
from tests.languages import ENGLISH
from tests.site.helpers import (
    SCHEDULE,
    TARGETS,
    digest_on,
    edit_bank,
    edit_in_list,
    export,
    import_file,
    make_bank,
    notes,
    pin,
    post,
    redraw,
    rows_sent,
    shown_in,
    undo,
    upload,
    word,
)

HISTORY = "/admin/curation/change/"
STATUSES = "target", "target", "guess", "hidden", "rejected"


@pytest.mark.parametrize(
    "add",
    [
        lambda curator: import_file(curator, "amber\n", status="target"),
        lambda c: c.post(
            f"{TARGETS}add/", {"language": "en", "spelling": "amber", "status": "target"}
        ),
    ],
    ids=["import", "add"],
)
def test_an_undone_target_leaves_the_bank_and_its_game_can_be_finished(curator, client, add):
    before = export(curator)
    add(curator)
    begun = word("amber").id
    Day.objects.create(language="en", date="2026-06-10", word_id=begun)

    undo(curator)

    assert export(curator) == before and not client.get("/api/validate/amber").json()["valid"]
    assert client.get("/api/daily").json()["wordId"] == begun and curator.get(SCHEDULE).text
    assert post(client, "/api/guess", wordId=begun, guess="amber", tryNo=2).json()["correct"]
    add(curator)
    assert word("amber").status == "target"


def test_two_edits_of_a_hint_undone_in_the_wrong_order_lose_nothing(curator):
    for hint in "heron", "stork":
        edit_in_list(curator, "crane", hint=hint)
    second, first = Change.objects.all()

    page = curator.get(f"/admin/curation/change/{first.pk}/change/?undo").text
    assert "None of this change can go back" in page and "It has changed since" in page
    assert "Nothing was changed" in notes(undo(curator, first))
    assert not Change.objects.filter(undone=True)
    undo(curator, second), undo(curator, first)
    assert word("crane").hint == "tall bird"


def test_the_preview_changes_nothing_and_a_stale_one_is_not_carried_out(curator, act):
    act("demote", "crane", "wedge")
    url = f"/admin/curation/change/{Change.objects.get().pk}/change/?undo"
    preview = curator.get(url)
    assert "Would go back: 2" in preview.text and word("crane").status == "guess"
    act("reject", "wedge")

    assert "Something has changed" in notes(curator.post(url, digest_on(preview), follow=True))
    assert word("crane").status == "guess"


def test_a_pin_outlasts_the_undo_of_its_words_import(curator):
    import_file(curator, "amber\nmango\n", status="target")
    imported = Change.objects.get()
    pin(curator, "2026-06-11", "amber", hint="resin", note="For Amber")

    undo(curator, imported)

    assert not Word.objects.filter(text__in=["amber", "mango"])
    assert Day.objects.get().pin == ("amber", "resin", "For Amber") and Day.objects.get().word.guest


def test_a_pins_note_that_changed_since_stays_and_its_word_goes_back(curator):
    pin(curator, "2026-06-11", "maria", note="For Maria")
    first = Change.objects.get()
    pin(curator, "2026-06-11", "", note="For all", sure=True)

    assert "“11 June 2026: note” was left as it is" in notes(undo(curator, first))

    assert Day.objects.get().pin == ("", "", "For all")
    assert "undone in part" in curator.get(HISTORY).text


def test_the_preview_names_a_pin_that_the_undo_would_cost(curator):
    import_file(curator, "word,status\nxylol,guess\n", revive="on")
    revival = Change.objects.get()
    pin(curator, "2026-06-11", "xylol")

    assert "Loses its pin" in curator.get(f"{HISTORY}{revival.pk}/change/?undo").text
    undo(curator, revival)
    assert not Day.objects.pins()


def test_a_letter_that_only_undone_changes_used_can_go_and_their_return_is_refused(owner, client):
    keys = "qwertyuiop\nasdfghjkl\nzxcvbnm"
    edit_bank(owner, "en", keyboard=f"{keys}é")
    import_file(owner, "cafés\n", status="target")
    retired = word("cafés").pk
    pin(owner, "2026-06-11", "renée")
    for change in Change.objects.all():
        undo(owner, change)

    edit_bank(owner, "en", keyboard=keys)

    assert "é" not in Bank.objects.configs()["en"].alphabet
    for change in Change.objects.filter(is_undo=True):
        assert "no longer fits" in owner.get(f"{HISTORY}{change.pk}/change/?undo").text
        assert "None of that change can go back" in notes(undo(owner, change))
    assert post(client, "/api/review", wordId=retired, guesses=["crane"]).status_code == 404


def test_only_a_superuser_undoes_the_import_that_made_a_bank(owner, curator):
    make_bank(owner, "birds", ["robin", "heron", "eagle"], like="en")

    for _ in range(3):  # the import, its undo, and the undo of that
        assert (
            "only a superuser" in curator.get(f"{HISTORY}{Change.objects.first().pk}/change/").text
        )
        assert undo(curator).status_code == 403
        undo(owner)

    assert not Word.objects.filter(language="birds")
    assert [change.undone for change in Change.objects.all()] == [False, True, False, True]


def test_the_history_is_in_its_readers_language(curator, act):
    act("reject", "crane", "wedge")
    pin(curator, "2026-06-11", "maria")
    undo(curator)

    page = curator.get(HISTORY, headers={"Accept-Language": "ru"})

    with translation.override("ru"):
        said = [str(change) for change in page.context["cl"].result_list]
    assert all(line in page.text for line in said) and not re.search("[a-z{]", " ".join(said))
    assert "11 июня 2026" in said[0] and "2 слова" in said[2]


def test_a_preview_whose_import_was_undone_says_so(curator):
    url = upload(curator, "amber\n").redirect_chain[0][0]
    curator.post(url, follow=True)
    undo(curator)

    page = curator.get(url, follow=True)

    assert "has been undone" in page.text and not notes(page)


@pytest.mark.thorough
@pytest.mark.parametrize("seed", range(12))
def test_undoing_any_run_newest_first_gives_the_start(curator, set_clock, seed):
    chance, is_roomy = Random(seed), seed % 2
    send = curator.post  # the page that follows each step would take half of the time
    curator.post = lambda url, data, follow=False: send(url, data)
    fresh = [f"zz{a}{b}q" for a in "abcdefghij" for b in "abcdefgh"]
    Word.objects.bulk_create(
        Word(language="en", spelling=fresh.pop(), status="target") for _ in range(60 * is_roomy)
    )
    Day.objects.fill(ENGLISH, {date(2026, 6, 10) + timedelta(n) for n in range(29)})
    pin(curator, "2026-06-15", "style", sure=True)
    first = Change.objects.get().pk

    def state():
        return export(curator), Day.objects.pins()

    def any_word():
        near = Word.objects.filter(days__date__range=("2026-06-11", "2026-06-16"))
        return chance.choice(
            chance.choice([near, Word.objects.of(ENGLISH)]) or Word.objects.of(ENGLISH)
        )

    def any_day():
        return chance.choice([f"2026-06-{n}" for n in range(11, 17)] + ["2027-01-01"])

    def any_hint():
        return chance.choice(["", "one", "two"])

    def edit():
        values = chance.choice([{"hint": any_hint()}, {"status": chance.choice(STATUSES)}])
        edited = any_word()
        curator.post(TARGETS, rows_sent(edited, **values) | {f"{edited.pk}-sure": "on"})

    def move():
        url = f"{SCHEDULE}?edit={any_day()}"
        data = shown_in(curator.get(url).context["form"], date=any_day())
        if digest := (curator.post(url, data).context or {}).get("digest"):
            curator.post(url, data | {"shown": digest})

    def import_some():
        texts = {any_word().text, any_word().text, *chance.sample(fresh[:5], 2)}
        rows = (f"{text},{chance.choice(STATUSES)},{any_hint()}" for text in sorted(texts))
        import_file(curator, "word,status,hint\n" + "\n".join(rows), revive="on")

    def undo_any():
        if changes := Change.objects.filter(pk__gt=first):
            undo(curator, chance.choice(changes))

    steps = [
        *(edit, import_some, undo_any) * 2,
        *(lambda: pin(curator, any_day(), any_word().text, sure=True),) * 2,
        lambda: pin(
            curator, any_day(), chance.choice(["", *fresh[:5]]), note=any_hint(), sure=True
        ),
        lambda: pin(curator, any_day(), "", hint=any_hint(), sure=True),
        lambda: redraw(curator, any_day()),
        move,
    ]

    def pages_open():
        return all(curator.get(page).status_code == 200 for page in (SCHEDULE, HISTORY))

    start = state()
    for _ in range(18):
        chance.choice(steps)()
        days = Day.objects.future(ENGLISH).select_related("word")
        drawn = [day.word for day in days if not day.pinned]
        assert all(one.status == "target" for one in drawn)
        assert not is_roomy or len(drawn) == len(set(drawn) - {d.word for d in days if d.pinned})
        assert not {day.word.text for day in days} & Word.objects.never_shown_texts(ENGLISH)
    assert state() != start and pages_open()

    for change in Change.objects.filter(pk__gt=first):
        undo(curator, change)

    assert state() == start and pages_open()


def test_a_word_that_has_come_back_otherwise_is_listed_as_staying(curator):
    import_file(curator, "zebra\nmaple\n")
    undo(curator)
    removal = Change.objects.first()
    import_file(curator, "word,hint\nzebra,striped horse\n")

    assert "“zebra” was left as it is" in notes(undo(curator, removal)) and word("maple")


def test_an_undone_promotion_leaves_the_json_export_as_it_was(curator, act):
    act("demote", "wedge")
    before = curator.get("/admin/export/en.json").json()
    assert [entry["word"] for entry in before["demoted"]] == ["wedge"]

    import_file(curator, "word,status\nslate,target\nwedge,target\n")
    undo(curator)
    assert curator.get("/admin/export/en.json").json() == before

    undo(curator)
    act("demote", "slate")
    assert curator.get("/admin/export/en.json").json()["demoted"] == [{"word": "slate", "hint": ""}]


def test_the_history_says_that_a_word_was_radars(curator):
    form = {"language": "en", "spelling": "robin", "status": "active"}
    curator.post("/admin/radar/radarword/add/", form)
    undo(curator)

    assert list(map(str, Change.objects.all())) == [
        "Undid: Radar: Added “robin”",
        "Radar: Added “robin”",
    ]
