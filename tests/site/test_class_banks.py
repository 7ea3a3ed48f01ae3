"""A teacher's bank in a language that the site knows."""

import pytest

from game.banks import languages, snapshots
from game.models import Bank, Day, Word
from tests.own_lists import GERMAN
from tests.site.helpers import (
    TARGETS,
    edit_bank,
    export,
    import_file,
    make_bank,
    pin,
    post,
    propose_bank,
    rank,
)
from tests.site.test_own_banks import guess, record
from wordle_site.serving import preparation


def test_a_file_of_answers_is_all_that_it_takes(owner, client):
    make_bank(owner, "klasse", GERMAN, dictionary="de")

    page = client.get("/klasse/").text
    assert '<html lang="de"' in page and "qwertzuiop" in page and 'Unknown word"' in page
    assert "Неизвестное" not in page and "\\u041d" not in page
    assert all(guess(client, "klasse", word)["valid"] for word in ("heute", "QUÄLT", "weißt"))
    assert not guess(client, "klasse", "xxxxx")["valid"]
    assert Word.objects.filter(language="klasse").count() == 40
    assert "heute" not in export(owner, "klasse") and "igerman98" in client.get("/about").text


def test_advice_names_only_words_that_have_been_read(owner, client):
    make_bank(owner, "klasse", GERMAN, dictionary="de")
    rank("klasse")
    german = languages.all_words("de")
    tried = ["heute", min(german.further_guesses), "matte", "katze"]

    review = post(client, "/klasse/api/review", word="katze", guesses=tried).json()
    advice = post(client, "/klasse/solver", rows=[{"guess": "heute", "result": "xxxyg"}]).json()

    read = {*map(str.lower, GERMAN), *german.ranks}
    named = {word for row in review["rows"] for word in (row["best"], *row["remaining"])}
    assert len(review["rows"]) == 4 and named <= read | set(tried)
    assert {*advice["candidates"], *advice["plausible"], advice["suggestion"]} <= read
    assert set(advice["plausible"]) - set(map(str.lower, GERMAN))


@pytest.mark.parametrize("base", ["language", "ready-made bank", "class"])
def test_the_languages_hidden_words_are_accepted_and_never_shown(owner, client, command, base):
    slur = min(languages.all_words("de").never_shown)
    if base == "ready-made bank":
        command("add_bank first --dictionary de")
    else:
        make_bank(owner, "first", GERMAN[:3], dictionary="de")
    origin = {"dictionary": "de"} if base == "language" else {"like": "first"}

    make_bank(owner, "klasse", [*GERMAN, slur], **origin)

    assert not Word.objects.filter(language="klasse", text=slur)
    assert guess(client, "klasse", slur)["valid"]
    assert "hidden or rejected" in pin(owner, "2026-06-12", slur, language="klasse").text
    rows = [{"guess": slur, "result": "ggggg"}]
    assert post(client, "/klasse/solver", rows=rows).json()["candidates"] == []


def test_a_banks_own_statuses_come_first(owner, client):
    make_bank(owner, "klasse", GERMAN, dictionary="de")
    make_bank(owner, "frei", ["terra"], guessable="any")

    import_file(owner, "heute", "klasse", "rejected")
    import_file(owner, "qqqqq", "frei", "rejected")

    assert not guess(client, "klasse", "heute")["valid"]
    assert [guess(client, "frei", word)["valid"] for word in ("zzzzz", "qqqqq")] == [True, False]
    assert not client.get("/frei/api/validate/zzzz").json()["valid"]


def test_a_languages_words_are_loaded_once_and_only_when_a_bank_has_them(owner):
    languages.all_words.cache_clear()
    languages.further_guesses.cache_clear()
    snapshots.refresh()
    assert not languages.all_words.cache_info().currsize
    assert not languages.further_guesses.cache_info().currsize

    for code in "one", "two":
        make_bank(owner, code, GERMAN, dictionary="de")
        snapshots.refresh()
    make_bank(owner, "three", GERMAN[:3], like="two")
    snapshots.refresh()

    one, two, three = (snapshots.current(record(code)).base for code in ("one", "two", "three"))
    assert one is two is languages.all_words("de") and three.further_guesses is one.further_guesses
    assert languages.all_words.cache_info().currsize == 1


def test_an_existing_bank_takes_a_language_if_its_words_allow_and_can_drop_it(owner, client):
    make_bank(owner, "klasse", GERMAN)
    assert not guess(client, "klasse", "heute")["valid"]

    assert "would change the letters of" in edit_bank(owner, "klasse", dictionary="es").text
    edit_bank(owner, "klasse", dictionary="de")
    assert guess(client, "klasse", "heute")["valid"] and record("klasse").interface == "de"
    edit_bank(owner, "klasse", dictionary="")

    assert not guess(client, "klasse", "heute")["valid"]
    assert record("klasse").keyboard == languages.known()["de"].config.keyboard


@pytest.mark.parametrize(
    ("code", "data", "hints"),
    [
        ("de", "der Apfel,apple\ndas Pferd,horse\n", {"apfel": "apple", "pferd": "horse"}),
        ("de", "apple,Apfel\nhorse,Pferd\n", {"apfel": "apple", "pferd": "horse"}),
        ("de", "Wort;Hinweis\nKäfer;krabbelt\n".encode("cp1252"), {"käfer": "krabbelt"}),
        ("pl", "żółty;kolor słońca\n".encode("cp1250"), {"żółty": "kolor słońca"}),
        ("fr", "l’école\nla forêt\nlapin\n", {"école": "", "forêt": "", "lapin": ""}),
        ("uk", "слово,переклад\nкнига,book\n", {"книга": "book"}),
        ("fr", "cœur,heart\nBŒUF,ox\n", {"coeur": "heart", "boeuf": "ox"}),
        ("nl", "Ĳzer\nblĳf\n", {"ijzer": "", "blijf": ""}),
        ("de", "Crêpe\nKatze\n", {"crêpe": "", "katze": ""}),
    ],
)
def test_the_language_settles_how_a_list_is_read(owner, code, data, hints):
    make_bank(owner, "class", data, dictionary=code)

    assert dict(Word.objects.filter(language="class").values_list("spelling", "hint")) == hints
    assert record("class").keyboard == languages.known()[code].config.keyboard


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


def test_the_solver_does_not_speak_for_further_guesses_that_it_cannot_see(owner, client):
    make_bank(owner, "klasse", GERMAN, dictionary="de")
    edit_bank(owner, "klasse", interface="en")

    reply = post(client, "/klasse/solver", rows=[{"guess": "stuhl", "result": "ggggx"}]).json()

    assert reply["clash"]["message"] == "None of this game’s answers fits."
    assert reply["clash"]["rows"] == []


def test_todays_word_stays_when_the_bank_gets_a_language_that_hides_it(owner, client, set_clock):
    hidden = next(w for w in languages.all_words("de").never_shown if w.isascii())
    make_bank(owner, "klasse", ["tisch", "stuhl"], guessable="any")
    pin(owner, "2026-06-20", hidden, sure=True, language="klasse")
    set_clock("2026-06-20T16:00")
    preparation.top_up()

    edit_bank(owner, "klasse", dictionary="de")
    preparation.top_up()

    assert record("klasse").has_base
    assert Day.objects.get(language="klasse", date="2026-06-20").word.text == hidden
