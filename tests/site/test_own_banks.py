"""Making, changing and removing a word bank in the admin."""

import re

import pytest
from django.apps import apps

from curation.models import Change
from game.models import Bank, Word
from tests.own_lists import WORDS
from tests.site.helpers import (
    BANKS,
    TARGETS,
    confirm_bank,
    edit_bank,
    export,
    import_file,
    make_bank,
    notes,
    post,
    propose_bank,
    rank,
    shown_in,
    upload,
)


def guess(client, code, text, try_no=1):
    word_id = client.get(f"/{code}/api/daily").json()["wordId"]
    return post(client, f"/{code}/api/guess", wordId=word_id, guess=text, tryNo=try_no).json()


def record(code):
    return Bank.objects.configs()[code]


@pytest.mark.parametrize("code", WORDS)
def test_a_list_in_capitals_becomes_a_ranked_game_with_a_coach(owner, client, code):
    turkish = str.maketrans({"i": "İ"} if code == "tr" else {})
    typed = [w.translate(turkish).replace("ß", "ẞ").upper() for w in WORDS[code]]
    make_bank(owner, code, typed)
    assert not rank(code).error

    first = record(code).normalise(WORDS[code][0])
    end = guess(client, code, WORDS[code][0], 6)
    guesses = list(dict.fromkeys([first, end["word"]]))
    review = post(client, f"/{code}/api/review", word=end["word"], guesses=guesses).json()

    assert {w.spelling for w in Word.objects.filter(language=code).targets()} == set(WORDS[code])
    assert len(end["replays"]) == 5 and end["par"] and review["summary"]
    assert post(client, f"/{code}/solver", rows=[]).json()["total"] == len(WORDS[code])
    assert post(client, f"/{code}/api/play-again", skillMetric=3).status_code == 200
    for page in "", "archive", "solver", "about":
        assert "ё" not in client.get(f"/{code}/{page}").text.lower()


@pytest.mark.parametrize("count", [1, 2])
def test_a_tiny_bank_works_throughout(owner, client, count):
    make_bank(owner, "tiny", ["mamma", "llama"][:count])

    assert not rank("tiny").error and guess(client, "tiny", "mamma", 6)["replays"]
    assert client.get("/tiny/api/openers").json()["openers"]
    for path in "/tiny/", "/admin/", "/admin/review/tiny/", "/healthz":
        assert owner.get(path, follow=True).status_code == 200


def test_its_puzzles_count_from_its_first_day_and_it_has_no_radar(owner, client, set_clock):
    make_bank(owner, "birds", WORDS["birds"], like="en")
    set_clock("2026-06-12T16:00")

    assert client.get("/birds/api/daily").json()["puzzle"] == 2
    assert client.get("/birds/api/daily?date=2026-06-10").json()["puzzle"] == 0
    for path in "api/daily?date=2026-06-09", "radar", "api/radar/daily":
        assert client.get(f"/birds/{path}").status_code == 404
    assert "/birds/radar" not in client.get("/birds/").text + client.get("/radar").text


def test_a_themed_bank_follows_the_words_of_the_one_that_it_is_like(owner, client, act):
    make_bank(owner, "birds", ["robin", "heron", "eagle"], like="en")
    rank("birds")

    assert [guess(client, "birds", w)["valid"] for w in ("wedge", "crape", "xylol")] == [1, 1, 0]
    assert not client.get("/api/validate/robin").json()["valid"]
    found = post(client, "/birds/solver", rows=[]).json()
    assert sorted(found["likely"]) == [
        "crane",
        "cynic",
        "eagle",
        "heron",
        "robin",
        "style",
        "wedge",
    ]
    assert "crape" not in found["candidates"]
    act("reject", "wedge")
    assert not guess(client, "birds", "wedge")["valid"]


def test_the_rules_say_only_what_holds_for_the_bank(owner, client):
    make_bank(owner, "birds", WORDS["birds"], like="en")
    make_bank(owner, "tr", "word,hint\nkitap,okunur\nsınıf,\n")

    def rules(code):
        return re.search(r'<dialog id="rules".*?</dialog>', client.get(f"/{code}/").text, re.S)[0]

    assert "American" in rules("en") and "Ё\xa0=\xa0Е" in rules("ru")
    assert not re.search("American|hint|count as one", rules("birds"))
    assert "İ is in the word" in rules("tr") and "has one I." in rules("tr")
    assert "hint" in rules("tr")


def test_stray_characters_are_refused_by_cause_and_become_no_keys(owner):
    words = [*WORDS["birds"], "o'kay", "ab-cd", "12345", "cаfes", "owl"]  # one а is Cyrillic

    preview = propose_bank(owner, "mine", words)

    causes = {cause: count for cause, count, _ in preview.context["plan"].by_cause()}
    assert causes == {"Not in the alphabet": 2}
    set_aside = [cause for cause, *_ in preview.context["plan"].set_aside_by_cause()]
    assert set_aside == ["An apostrophe", "Not in the alphabet", "Another length"]
    assert preview.context["form"]["keyboard"].value().isascii()
    assert "Nothing was made" in notes(confirm_bank(owner, preview))
    assert not Bank.objects.filter(pk="mine")
    confirm_bank(owner, preview, skip_bad="on")
    assert Word.objects.filter(language="mine").count() == len(WORDS["birds"])


def test_the_preview_takes_other_letters_a_zone_and_an_interface(owner, client):
    preview = propose_bank(owner, "fr", WORDS["fr"], "pomme\nécole\n")
    choices = {"time_zone": "Pacific/Auckland", "interface": "ru", "folding": "É = E, è=e"}

    confirm_bank(owner, preview, **choices)

    assert "é" not in record("fr").alphabet and "ê" in record("fr").alphabet
    assert guess(client, "fr", "ECOLE")["valid"] and guess(client, "fr", "pomme")["valid"]
    assert Word.objects.get(text="ecole").status == "target"
    assert client.get("/fr/api/daily").json()["date"] == "2026-06-11"
    assert '<html lang="ru"' in client.get("/fr/").text
    edit_bank(owner, "fr", time_zone="America/Lima")  # where its first day has not begun
    assert client.get("/fr/api/daily").json()["puzzle"] == 0


@pytest.mark.parametrize("header", ["Latin;Meaning", "Word;Translation", "Vocabulum;English"])
def test_a_teachers_sheet_gives_words_and_hints(owner, header):
    make_bank(owner, "la", f"{header}\nterra;the earth\nsilva;forest\nnauta;sailor\n")

    hints = dict(Word.objects.filter(language="la").values_list("text", "hint"))
    assert hints == {"terra": "the earth", "silva": "forest", "nauta": "sailor"}


def test_an_export_makes_the_same_bank_again(owner):
    for form in "csv", "json", "xlsx":
        make_bank(owner, form, owner.get(f"/admin/export/en.{form}").content)

        assert export(owner, form) == export(owner)


@pytest.mark.parametrize(
    ("code", "words", "cause"),
    [
        *((code, "robin", "itself uses") for code in ("admin", "api", "static", "solver", "about")),
        ("ru", "robin", "already a word bank"),
        ("my bank", "robin", "small Latin letters"),
        ("ko", "사과\n바나나\n학교\n", "a syllable with each sign"),
        ("hi", "किताब\nदुनिया\n", "vowel signs"),
        ("none", "owl\nwren\n", "no word of five letters"),
        ("old", "école\nélève\n".encode("cp1252"), "Save it as UTF-8"),
    ],
)
def test_what_cannot_work_is_refused_with_its_cause(owner, code, words, cause):
    assert cause in propose_bank(owner, code, words).text


@pytest.mark.parametrize(
    ("code", "change", "cause"),
    [
        ("de", {"folding": "ä=a"}, "would change the letters of"),
        ("de", {"keyboard": "abc"}, "would change the letters of"),
        ("de", {"keyboard": "ab!"}, "cannot be a key"),
        ("en", {"keyboard": "qwertyuiop\nasdfghjkl\nzxcvbn"}, "must stay as it is"),
        ("ru", {"folding": "ё=е й=и"}, "must stay as it is"),
    ],
)
def test_letters_cannot_change_under_stored_words(owner, code, change, cause):
    make_bank(owner, "de", WORDS["de"])
    before = vars(record(code))

    assert cause in edit_bank(owner, code, **change).text
    assert vars(record(code)) == before


def test_keys_can_be_moved_and_added(owner, client):
    make_bank(owner, "birds", WORDS["birds"], like="en")

    edit_bank(owner, "en", keyboard="AZERTYUIOP\r\nqsdfghjklm\r\nwxcvbné")
    import_file(owner, "cafés", "birds")

    assert "azertyuiop" in client.get("/birds/").text and guess(client, "birds", "cafés")["valid"]
    assert "cafés" in edit_bank(owner, "en", keyboard="azertyuiop\nqsdfghjklm\nwxcvbn").text
    assert Bank.objects.get(pk="en").name == ""  # it still follows the shipped record


def test_a_bank_leaves_the_site_and_comes_back_whole(owner, client):
    make_bank(owner, "tr", WORDS["tr"])
    before = client.get("/tr/api/daily").json()

    edit_bank(owner, "tr", closed=True)
    assert {client.get(p).status_code for p in ("/tr/", "/tr/api/daily")} == {404}
    assert "/tr/" not in client.get("/").text
    edit_bank(owner, "tr", closed=False)

    assert client.get("/tr/api/daily").json() == before


def test_deleting_leaves_no_row_and_spares_what_others_need(owner, client):
    make_bank(owner, "tr", WORDS["tr"])
    make_bank(owner, "okul", ["kalem", "kitap"], like="tr")
    owner.get("/admin/review/okul/")

    def delete(code):
        return owner.post(f"{BANKS}{code}/delete/", {"post": "yes"})

    assert "Okul" in delete("tr").text
    assert "Words in all: 2" in owner.get(f"{BANKS}okul/delete/").text
    delete("okul"), delete("tr")

    for model in (model for model in apps.get_models() if hasattr(model, "language")):
        assert not model._base_manager.exclude(language__in=["en", "ru"])
    assert client.get("/tr/").status_code == 404 and client.get("/api/daily").status_code == 200


def test_a_second_click_makes_no_second_bank(owner):
    preview = propose_bank(owner, "birds", WORDS["birds"], like="en")

    replies = [confirm_bank(owner, preview) for _ in range(2)]

    assert [reply.status_code for reply in replies] == [200, 200]
    assert Word.objects.filter(language="birds").count() == len(WORDS["birds"])


def test_a_second_preview_with_the_same_code_is_not_reported_as_made(owner):
    first, second = (propose_bank(owner, "birds", [word], like="en") for word in ("robin", "heron"))
    confirm_bank(owner, first)

    reply = confirm_bank(owner, second)

    assert "ready to play" not in reply.text and "birds" in notes(reply)
    assert owner.get(second.wsgi_request.path).status_code == 200


def test_a_mistyped_folding_is_named(owner):
    preview = propose_bank(owner, "fi", ["päivä", "koira", "kissa", "śnieg"])

    assert "folding" in confirm_bank(owner, preview, folding="ae=ä").context["form"].errors


def test_a_box_that_was_unticked_stays_so(owner):
    preview = propose_bank(owner, "birds", ["robin", "xylol", "r0bin"], like="en")
    ticked = owner.get(preview.wsgi_request.path, {"revive": "on"})

    reply = owner.post(
        ticked.wsgi_request.get_full_path(), shown_in(ticked.context["form"], make="")
    )

    assert 'name="revive" autocomplete="off" checked' in ticked.text
    assert 'name="revive" autocomplete="off">' in reply.text


def test_a_start_past_the_end_can_be_corrected(owner):
    preview = propose_bank(owner, "la", ["terra", "silva"])

    assert 'name="start"' in owner.get(preview.wsgi_request.path, {"start": 3}).text


def test_curators_curate_it_and_only_a_superuser_owns_it(owner, curator):
    make_bank(owner, "tr", WORDS["tr"])

    assert "Imported" in notes(import_file(curator, "SAKIN", "tr"))
    assert Word.objects.filter(language="tr", text="sakın")
    own = "erase-counts/", "new-bank/", "new-bank/1/"
    models = "site/1/change/", "bank/", "bank/tr/change/", "bank/tr/delete/"
    for path in *own, *(f"game/{path}" for path in models):
        url = f"/admin/{path}"
        assert curator.get(url).status_code == curator.post(url).status_code == 403


def test_an_undo_that_would_empty_a_bank_says_so(owner):
    make_bank(owner, "birds", ["robin", "heron", "eagle"], like="en")

    def preview():
        return owner.get(f"/admin/curation/change/{Change.objects.first().pk}/change/?undo").text

    assert "takes away every answer" in preview()
    import_file(owner, "finch", "birds", "target")
    assert "Would go back" in preview() and "takes away every answer" not in preview()


def test_a_search_names_the_bank_that_it_offers_to_add_to(owner):
    make_bank(owner, "birds", ["robin", "heron", "eagle"], like="en")

    page = owner.get("/admin/curation/target/?q=priya").text

    assert re.findall(r'"sought"><b><bdi>(\w+)', page) == ["English", "Birds"]


@pytest.mark.parametrize("text", ["crape", "xylol"], ids=["hidden", "rejected"])
def test_a_word_that_the_origin_keeps_out_comes_in_only_with_consent(owner, text):
    def is_in(code):
        return Word.objects.filter(language=code, text=text).exists()

    make_bank(owner, "birds", ["robin", text], like="en")
    assert "would come back" in upload(owner, text, "birds").text
    import_file(owner, text, "birds")
    assert not is_in("birds")

    import_file(owner, text, "birds", revive="on")
    confirm_bank(owner, propose_bank(owner, "more", ["robin", text], like="en"), revive="on")
    assert is_in("birds") and is_in("more")


def test_adding_a_word_that_the_origin_hides_is_confirmed(owner):
    make_bank(owner, "birds", ["robin"], like="en")
    form = {"language": "birds", "spelling": "crape", "status": "target"}

    assert "players would see it" in owner.post(f"{TARGETS}add/", form).text
    assert owner.post(f"{TARGETS}add/", form | {"sure": "on"}).status_code == 302


@pytest.mark.parametrize("code", ["5b-german", "2026", "b-aside"])
def test_a_code_that_meets_the_stated_rule_is_taken(owner, client, code):
    make_bank(owner, code, WORDS["birds"])

    assert guess(client, code, "robin")["valid"] and client.get(f"/{code}/").status_code == 200


def test_a_name_is_one_line(owner, client):
    make_bank(owner, "birds", WORDS["birds"], name="Our\n  birds")

    assert client.get("/birds/manifest.webmanifest").json()["short_name"] == "Our birds"
