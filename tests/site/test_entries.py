"""What becomes of a lesson's entries, its cognates and its words of other lengths."""

import itertools
from pathlib import Path

import pytest

from curation.models import Change
from game.models import Bank, Word
from radar.models import RadarWord
from tests.site.helpers import (
    TARGETS,
    confirm_bank,
    edit_bank,
    edit_in_list,
    export,
    import_file,
    make_bank,
    notes,
    open_form,
    propose_bank,
    shown_in,
    undo,
    word,
)
from tests.site.test_own_banks import guess, record

LAMP = "Wort;Hinweis\ndie Lampe, -n;lamp\n"


def test_a_cognates_hint_and_the_entry_come_when_the_game_ends(owner, client):
    preview = propose_bank(owner, "klasse", LAMP, dictionary="de")
    confirm_bank(owner, preview)

    fifth, last = (guess(client, "klasse", "heute", attempt) for attempt in (5, 6))

    assert "“lamp” for LAMPE: 1" in preview.text
    assert fifth["hint"] == "" and "entry" not in fifth
    assert (last["entry"], last["hint"]) == ("die Lampe, -n", "lamp")
    assert "Shown only after the game" in owner.get(f"{TARGETS}?q=lampe").text


def test_the_owner_can_show_such_hints_in_play(owner, client, command):
    Path("list").write_text(LAMP)
    command("add_bank kept --name Kept --dictionary de --targets list --keep-hints")
    assert guess(client, "kept", "heute", 5)["hint"] == "lamp"

    edit_bank(owner, "kept", shows_giveaways=False)

    assert guess(client, "kept", "heute", 5)["hint"] == ""


def test_an_import_and_an_edit_keep_a_cognate_too(owner):
    make_bank(owner, "klasse", LAMP, dictionary="de")

    import_file(owner, "Wort;Hinweis\ndas Hotel;hotel\n", "klasse", "target")
    edit_in_list(owner, "lampe", hint="lamp, light")

    assert (word("hotel").hint, word("lampe").hint) == ("hotel", "lamp, light")


def test_an_entry_can_be_edited_and_that_undone(owner):
    make_bank(owner, "klasse", LAMP, dictionary="de")
    url = f"{TARGETS}{word('lampe').pk}/change/"

    assert "one line" in open_form(owner, url)(entry="die\nLampe").text
    open_form(owner, url)(entry="die Lampe, die Lampen")
    assert word("lampe").entry == "die Lampe, die Lampen"
    undo(owner)

    assert word("lampe").entry == "die Lampe, -n"


def test_a_bare_word_leaves_the_entry_alone(owner):
    make_bank(owner, "klasse", LAMP, dictionary="de")

    import_file(owner, "Lampe\n", "klasse", choices="clear=on")

    assert word("lampe").entry == "die Lampe, -n" and Change.objects.count() == 1


@pytest.mark.parametrize("form", ["csv", "json", "xlsx"])
def test_entries_survive_an_export(owner, form):
    make_bank(owner, "klasse", f"{LAMP}klein;small\n", dictionary="de")
    Word.objects.filter(text="klein").update(entry="=klein")

    make_bank(owner, "copy", owner.get(f"/admin/export/klasse.{form}").content, dictionary="de")

    assert export(owner, "copy").splitlines() == [
        "\ufeffword,status,hint,rank,entry",
        "klein,target,small,,'=klein",
        'lampe,target,lamp,,"die Lampe, -n"',
    ]
    assert export(owner).startswith("\ufeffword,status,hint,rank\n")


def test_an_entry_with_a_hidden_word_is_withheld(owner, client):
    make_bank(owner, "klasse", "Wort;Hinweis\ndie Lampe (Birne);light\n", dictionary="de")

    import_file(owner, "birne", "klasse", "hidden")

    assert "entry" not in guess(client, "klasse", "heute", 6)


@pytest.mark.parametrize("wanted", [True, False])
def test_radar_is_offered_the_words_of_four_to_six_letters(owner, client, wanted):
    stems = itertools.product("bdfgklmnst", ["aum", "aume", "aumen", "aumene"])
    preview = propose_bank(owner, "mine", ["".join(stem) for stem in stems], dictionary="de")
    assert "<b>30</b> entries set aside" in preview.text and "Radar (30)" in preview.text

    confirm_bank(owner, preview, **({"radar": "on"} if wanted else {}))

    assert RadarWord.objects.filter(language="mine").count() == 30 * wanted
    assert client.get("/mine/api/radar/daily").status_code == (200 if wanted else 404)


def test_the_preview_keeps_every_choice_and_its_keyboard_follows_the_letters(owner):
    def update(preview, **changes):
        data = shown_in(preview.context["form"], **changes)
        return owner.post(preview.wsgi_request.get_full_path(), data, follow=True)

    preview = propose_bank(owner, "la", ["Latin", "rēgis", "terra", "aqua"])
    assert "ē" in preview.context["form"]["keyboard"].value()

    preview = update(preview, name="Year 7", hint_after=2, accepts_any="on", radar="on")
    preview = update(preview, start=2, plain="on", radar="on")
    assert 'name="radar" autocomplete="off" checked' in preview.text
    confirm_bank(owner, owner.get(preview.wsgi_request.get_full_path()))

    bank = record("la")
    assert (bank.name, bank.hint_after, bank.accepts_any) == ("Year 7", 2, True)
    assert bank.folding == {"ē": "e"} and not Word.objects.filter(text="latin")


def test_each_tab_makes_its_own_bank(owner):
    first, second = (propose_bank(owner, code, ["terra"]) for code in ("one", "two"))

    confirm_bank(owner, first)
    confirm_bank(owner, second)

    assert Bank.objects.filter(pk__in=["one", "two"]).count() == 2
    assert "That preview is closed" in notes(confirm_bank(owner, first))
