"""Banks in a language that the site knows."""

import pytest

from game.banks import packs, snapshots
from game.banks.alphabets import limits
from game.models import Bank, Word
from tests.own_lists import GERMAN
from tests.site.helpers import (
    TARGETS,
    edit_bank,
    export,
    import_file,
    make_bank,
    post,
    propose_bank,
    rank,
)
from tests.site.test_own_banks import guess, record


@pytest.mark.parametrize("code", packs.known())
def test_a_pack_is_whole(code):
    language, words = packs.known()[code].config, packs.dictionary(code)

    assert not (limits.keyboard_problem(language) or limits.folding_problem(language))
    assert len(words) > 4000 and all(language.is_word(word) for word in words)
    assert {*"".join(language.layout), *language.vowels} <= {" ", *language.alphabet}
    assert [len(set(word)) for word in language.examples if word in words] == [5, 4]
    assert "".join(language.alphabet).encode(language.legacy_encoding)


def test_a_file_of_answers_is_all_that_it_takes(owner, client):
    make_bank(owner, "klasse", GERMAN, dictionary="de")

    page = client.get("/klasse/").text
    assert '<html lang="de"' in page and "qwertzuiop" in page and 'Unknown word"' in page
    assert "Неизвестное" not in page and "\\u041d" not in page
    assert all(guess(client, "klasse", word)["valid"] for word in ("heute", "QUÄLT", "weißt"))
    assert not guess(client, "klasse", "xxxxx")["valid"]
    assert Word.objects.filter(language="klasse").count() == 40
    assert "heute" not in export(owner, "klasse") and "igerman98" in client.get("/about").text


def test_the_dictionary_is_never_shown_and_the_review_copes_with_its_words(owner, client):
    make_bank(owner, "klasse", GERMAN, dictionary="de")
    rank("klasse")
    own, tried = {word.lower() for word in GERMAN}, ["heute", "hatte", "matte", "katze"]

    review = post(client, "/klasse/api/review", word="katze", guesses=tried).json()
    advice = post(client, "/klasse/solver", rows=[{"guess": "heute", "result": "xxxyg"}]).json()

    named = {word for row in review["rows"] for word in (row["best"], *row["remaining"])}
    assert len(review["rows"]) == 4 and named <= own | set(tried)
    assert {*advice["candidates"], *advice["plausible"], advice["suggestion"]} <= own


def test_a_banks_own_statuses_come_first(owner, client):
    make_bank(owner, "klasse", GERMAN, dictionary="de")
    make_bank(owner, "frei", ["terra"], guessable="any")

    import_file(owner, "heute", "klasse", "rejected")
    import_file(owner, "qqqqq", "frei", "rejected")

    assert not guess(client, "klasse", "heute")["valid"]
    assert [guess(client, "frei", word)["valid"] for word in ("zzzzz", "qqqqq")] == [True, False]
    assert not client.get("/frei/api/validate/zzzz").json()["valid"]


def test_a_dictionary_is_loaded_once_and_only_when_a_bank_has_it(owner):
    packs.dictionary.cache_clear()
    snapshots.refresh()
    assert not packs.dictionary.cache_info().currsize

    for code in "one", "two":
        make_bank(owner, code, GERMAN, dictionary="de")
        snapshots.refresh()
    make_bank(owner, "three", GERMAN[:3], like="two")
    snapshots.refresh()

    held = {id(snapshots.current(record(code)).dictionary) for code in ("one", "two", "three")}
    assert held == {id(packs.dictionary("de"))} and packs.dictionary.cache_info().currsize == 1


def test_an_existing_bank_takes_a_pack_if_its_words_allow_and_can_drop_it(owner, client):
    make_bank(owner, "klasse", GERMAN)
    assert not guess(client, "klasse", "heute")["valid"]

    assert "would change the letters of" in edit_bank(owner, "klasse", dictionary="es").text
    edit_bank(owner, "klasse", dictionary="de")
    assert guess(client, "klasse", "heute")["valid"] and record("klasse").interface == "de"
    edit_bank(owner, "klasse", dictionary="")

    assert not guess(client, "klasse", "heute")["valid"]
    assert record("klasse").keyboard == packs.known()["de"].config.keyboard


@pytest.mark.parametrize(
    ("code", "data", "hints"),
    [
        ("de", "der Apfel,apple\ndas Pferd,horse\n", {"apfel": "apple", "pferd": "horse"}),
        ("de", "apple,Apfel\nhorse,Pferd\n", {"apfel": "apple", "pferd": "horse"}),
        ("de", "Wort;Hinweis\nKäfer;krabbelt\n".encode("cp1252"), {"käfer": "krabbelt"}),
        ("pl", "żółty;kolor słońca\n".encode("cp1250"), {"żółty": "kolor słońca"}),
        ("fr", "l’école\nla forêt\nlapin\n", {"école": "", "forêt": "", "lapin": ""}),
        ("uk", "слово,переклад\nкнига,book\n", {"книга": "book"}),
        ("de", "Crêpe\nKatze\n", {"crêpe": "", "katze": ""}),
    ],
)
def test_the_language_settles_how_a_list_is_read(owner, code, data, hints):
    make_bank(owner, "class", data, dictionary=code)

    assert dict(Word.objects.filter(language="class").values_list("spelling", "hint")) == hints
    assert record("class").keyboard == packs.known()[code].config.keyboard


def test_the_hint_comes_when_the_owner_says_and_the_rules_say_so(owner, client):
    make_bank(owner, "birds", "word,hint\nrobin,red breast\n", like="en")

    edit_bank(owner, "birds", hint_after=2)

    hints = [guess(client, "birds", "wedge", n).get("hint") for n in range(1, 6)]
    assert hints == [None, *["red breast"] * 4]
    assert "After 2 misses you get a hint" in client.get("/birds/").text


def test_only_a_targets_page_has_a_link_that_plays_it(owner, words):
    target, other = (Word.objects.filter(status=status).first() for status in ("target", "guess"))

    link = owner.get(f"{TARGETS}{target.pk}/change/").text.split('id="link" href="')[1]

    assert int(link.split('"')[0].removeprefix(f"/{target.language}/?challenge="), 36) == target.pk
    assert 'id="link"' not in owner.get(f"{TARGETS}{other.pk}/change/").text


def test_the_form_asks_for_the_language_and_what_may_be_guessed(owner):
    for answers, field in [
        ({"language": ""}, "language"),
        ({"guessable": ""}, "guessable"),
        ({"guessable": "file"}, "guesses"),
    ]:
        assert list(propose_bank(owner, "mine", ["terra"], **answers).context["form"].errors) == [
            field
        ]
    assert not Bank.objects.filter(pk="mine")


@pytest.mark.parametrize("title", ["", "Vokabeln\n"])
def test_a_class_list_of_mixed_lengths_is_read_by_its_german_column(owner, title):
    data = (
        f"{title}der Apfel,apple\nder Hund,dog\ndie Maus,mouse\ndas Haus,house\ndie Wolke,cloud\n"
    )
    make_bank(owner, "first", GERMAN, dictionary="de")

    for language in {"dictionary": "de"}, {"like": "first"}:
        answers = propose_bank(owner, "class", data, **language).context["answers"]

        assert [(a.spelling, a.values["hint"]) for a in answers] == [
            ("apfel", "apple"),
            ("wolke", "cloud"),
        ]


def test_the_solver_does_not_speak_for_a_dictionary_that_it_cannot_see(owner, client):
    make_bank(owner, "klasse", GERMAN, dictionary="de")
    edit_bank(owner, "klasse", interface="en")

    reply = post(client, "/klasse/solver", rows=[{"guess": "heute", "result": "ggggx"}]).json()

    assert reply["clash"]["message"] == "None of this game’s answers fits."
    assert reply["clash"]["rows"] == []
