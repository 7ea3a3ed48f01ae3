"""The possible answers are those that a player could have had in mind, in every kind of bank."""

import pytest

from game.banks import languages
from solver.engine.vocabulary import Vocabulary
from tests import coaching
from tests.own_lists import GERMAN
from tests.site.helpers import add_word, edit_bank, import_file, make_bank, post, rank

LESSON = [word.lower() for word in [*GERMAN, "Tisch"]]
LATIN = ["terra", "silva", "porta", "nauta", "villa", "mensa"]


def review(client, code, answer, *guesses, hard=False):
    return post(client, f"/{code}/api/review", word=answer, guesses=guesses, hardMode=hard).json()


@pytest.fixture(params=["language", "ready-made bank"])
def lesson(request, owner, command):
    if request.param == "ready-made bank":
        command("add_bank de --dictionary de")
    base = {"dictionary": "de"} if request.param == "language" else {"like": "de"}
    make_bank(owner, "klasse", LESSON, **base)
    edit_bank(owner, "klasse", interface="en")


def test_a_pupil_need_not_know_the_lessons_list(lesson, client):
    rank("klasse")

    reply = review(client, "klasse", "tisch", "haben", "milch", "fisch", "tisch")

    assert (reply["rows"][2]["skill"], reply["rows"][2]["gain"]) == (99, -0.5)
    assert reply["rows"][0]["before"] > 1000 and "everyday words count" in reply["basis"]


def test_the_solver_page_does_not_single_out_the_lesson(lesson, client, owner):
    import_file(owner, "heute", "klasse", "hidden")

    advice = post(client, "/klasse/solver", rows=[]).json()
    opener = client.get("/klasse/api/openers").json()["openers"][0]

    assert advice["answers"] > 1000 and len(set(advice["likely"]) & set(LESSON)) < 5
    assert "heute" not in advice["likely"] and opener["expectedGuesses"] > 3


def test_the_reviews_of_a_class_keep_the_rules(owner, client):
    make_bank(owner, "klasse", LESSON, dictionary="de")
    config, words = languages.get("de").config, languages.all_words("de")
    german = Vocabulary(config, tuple(sorted(words.targets)), dict(words.ranks))

    for game in coaching.games(german, 40, answers=LESSON):
        reply = review(client, "klasse", game.target, *game.guesses, hard=game.hard)

        assert not coaching.broken(game, reply, config.show), game


def test_with_no_base_a_guess_that_fits_every_clue_costs_nothing(owner, client):
    make_bank(owner, "la", LATIN, guessable="any")

    reply = review(client, "la", "porta", "aqqqq", "torta", "terra", "porta")

    assert [row["cost"] for row in reply["rows"]] == [0, 0, 1, 0]
    assert reply["rows"][1]["notes"][0] == "TORTA fitted every clue, so it was a fair try."
    assert "costs nothing" in reply["basis"]
    assert not coaching.broken(
        coaching.Game("porta", ["aqqqq", "torta", "terra", "porta"], False), reply
    )


def test_if_the_answer_is_no_target_the_common_words_count_and_the_review_says_so(client, words):
    for text in "boxes", "foxes":
        add_word(text, rank=100)

    reply = review(client, "en", "boxes", "coxes", "foxes", "boxes")

    assert reply["rows"][1]["possible"] == ["boxes", "foxes"] and not reply["rows"][1]["cost"]
    assert "not one of our usual answers" in reply["basis"]


def test_nobody_is_faulted_for_not_knowing_a_name(client, words):
    row = review(client, "en", "zelda", "wedge", "crane", "zelda")["rows"][1]

    assert (row["before"], row["cost"], row["gain"]) == (1, 0, -1)
    assert row["notes"] == ["Nobody could expect you to think of this answer."]


@pytest.mark.parametrize("answers", [["terra"], ["terra", "silva"]])
@pytest.mark.parametrize("opener", ["terra", "qqqqq"])
def test_an_openers_notes_describe_no_game(owner, client, answers, opener):
    make_bank(owner, "la", answers, guessable="any")

    notes = " ".join(client.get(f"/la/api/openers?word={opener}").json()["asked"]["notes"])

    assert notes and not any(word in notes.lower() for word in ("you", "was", "were", "left"))
