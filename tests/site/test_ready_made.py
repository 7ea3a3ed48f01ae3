"""A language's own game, added with a tick or a command."""

import pytest
from django.utils import timezone

from curation.words import shipped as loader
from game.banks import languages
from game.models import Bank, DayCount, Word
from tests.banks import write_small_bank
from tests.own_lists import GERMAN, WORDS
from tests.site.helpers import edit_bank, edit_in_list, make_bank, notes, post, rank, word
from tests.site.test_own_banks import guess

ADD = "/admin/add-languages/"
OTHERS = sorted(languages.known().keys() - set(languages.FIRST))


def add(owner, *codes, **fields):
    return owner.post(ADD, dict.fromkeys(codes, "on") | fields, follow=True)


@pytest.mark.parametrize("code", OTHERS)
def test_one_tick_makes_a_whole_game_that_every_solver_check_passes(owner, client, command, code):
    assert f'name="{code}"' in owner.get("/admin/").text

    assert "is ready to play" in notes(add(owner, code))

    command(f"rank_words --language {code} --check")
    examples = languages.get(code).config.examples
    end = guess(client, code, examples[0], 6)
    review = post(client, f"/{code}/api/review", word=end["word"], guesses=[end["word"]]).json()
    assert end["hint"] and end["par"] and len(end["replays"]) == 5 and review["summary"]
    assert post(client, f"/{code}/solver", rows=[]).json()["answers"] >= 1000
    assert post(client, f"/{code}/api/play-again", skillMetric=4).status_code == 200
    assert f'<html lang="{code}"' in client.get(f"/{code}/archive").text
    assert f'name="{code}"' not in owner.get("/admin/").text


def test_its_day_changes_at_its_countrys_midnight(owner, client):
    add(owner, "de", "pt")

    german, brazilian = (client.get(f"/{code}/api/daily").json() for code in ("de", "pt"))

    assert (german["puzzle"], german["nextAt"]) == (0, "2026-06-10T22:00:00Z")
    assert brazilian["nextAt"] == "2026-06-11T03:00:00Z"


def test_a_second_click_adds_nothing_and_says_the_same(owner):
    first, second = add(owner, "sv"), add(owner, "sv")

    assert notes(first) == notes(second) and Bank.objects.filter(dictionary="sv").count() == 1
    assert "Tick a language" in notes(add(owner))


def test_a_bank_that_has_the_languages_code_keeps_it(owner, client):
    make_bank(owner, "de", GERMAN, dictionary="de")
    before = client.get("/de/api/daily").json()
    assert 'name="de_code" value="german"' in owner.get("/admin/").text

    assert "already a word bank" in add(owner, "de", de_code="de").text
    assert "already a word bank" in add(owner, "de", "fr", de_code="fr").text
    add(owner, "de", de_code="deutsch")

    assert client.get("/de/api/daily").json() == before
    sizes = [Word.objects.filter(language=code).targets().count() for code in ("de", "deutsch")]
    assert sizes[0] == 40 and sizes[1] > 1000 and not Bank.objects.filter(pk="fr")


def test_english_can_be_deleted_and_comes_back_with_a_tick(owner, client):
    owner.post("/admin/game/bank/en/delete/", {"post": "yes"})

    assert list(Bank.objects.values_list("pk", flat=True)) == ["ru"]
    assert client.get("/").url == "/ru/"
    assert client.get("/api/daily").status_code == 404

    assert "is ready to play" in notes(add(owner, "en"))
    assert client.get("/api/daily").status_code == 200


def test_only_a_superuser_adds_a_language(curator):
    assert curator.post(ADD, {"de": "on"}).status_code == 403
    assert "Add languages" not in curator.get("/admin/").text


def test_the_command_needs_only_a_code_and_a_language(command, client):
    command("add_bank spanish --dictionary es --dry-run")
    assert not Bank.objects.filter(pk="spanish")

    assert "Made /spanish/" in command("add_bank spanish --dictionary es").messages

    assert Bank.objects.get(pk="spanish").config.name == "Español"
    assert guess(client, "spanish", "ÁRBOL")["valid"]
    assert "Give --targets, or --dictionary" in command("add_bank mine", check=False).error
    assert (
        "--like needs --targets"
        in command("add_bank x1 --dictionary de --like en", check=False).error
    )


def test_an_upgrade_follows_the_language_and_keeps_the_owners_edits(owner, settings, tmp_path):
    add(owner, "de")
    edit_in_list(owner, "apfel", hint="mein Hinweis")
    settings.SHIPPED_WORDS_DIR = write_small_bank(tmp_path, every=1)
    (tmp_path / "de/words.csv").write_text(
        "word,status,hint,rank\napfel,target,Obst,1\nbirne,target,Obst mit Hals,2\n"
    )

    for config in loader.outdated():
        if config.code == "de":
            loader.load(config)

    hints = dict(Word.objects.filter(language="de").targets().values_list("text", "hint"))
    assert hints == {"apfel": "mein Hinweis", "birne": "Obst mit Hals"}


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("de", "minze panda mango prise bravo jungs GROSS SPASS SOLAR"),
        ("es", "koala sushi"),
        ("fr", "COEUR soeur bœuf CŒUR"),
        ("it", "siedi"),
        ("nl", "duits frans pasen ĳzer"),
        ("tr", "artar japon boğum"),
    ],
)
def test_ordinary_guesses_are_accepted(owner, client, code, words):
    add(owner, code)

    assert [text for text in words.split() if not guess(client, code, text)["valid"]] == []


def test_words_are_written_with_their_accents_everywhere(owner, client):
    add(owner, "es")
    rank("es")

    advice = post(client, "/es/solver", rows=[{"guess": "arbol", "result": "ggggg"}]).json()
    end = post(client, "/es/api/give-up", wordId=word("arbol").pk).json()

    assert advice["spellings"] == {"arbol": "árbol"}
    assert {replay["rows"][-1]["spelling"] for replay in end["replays"]} == {"árbol"}


def test_a_bank_that_is_taken_off_the_site_says_so_in_its_language(owner, client):
    add(owner, "de")
    edit_bank(owner, "de", closed=True)

    reply = post(client, "/de/api/guess", wordId=1, guess="apfel", tryNo=1)

    assert reply.status_code == 404 and "Adresse" in reply.json()["error"]


def test_the_desk_gives_its_cards_to_the_banks_in_use(owner):
    def cards():
        return [card["config"].title for card in owner.get("/admin/").context["banks"]]

    for code in "birds", "tr", "el":
        make_bank(owner, code, WORDS[code])
    edit_bank(owner, "birds", offered=False)
    assert cards() == ["Tr", "El"]

    played = {"date": timezone.localdate(), "daily": True, "outcome": 0}
    for code, games in {"birds": 30, "ru": 20, "el": 10}.items():
        DayCount.objects.create(language=code, games=games, **played)

    assert cards() == ["Birds", "Russian"]
    assert "Games in the last four weeks: 10" in owner.get("/admin/").text
