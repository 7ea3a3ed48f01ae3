import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from game.banks import snapshots
from game.models import Word
from tests.site.helpers import post, rank, word

pytestmark = pytest.mark.usefixtures("words")


def guess(client, target, text, attempt=1, root="/"):
    return post(client, f"{root}api/guess", wordId=word(target).id, guess=text, tryNo=attempt)


def test_it_scores_a_guess_and_tells_nothing_else(client):
    response = guess(client, "wedge", " DODGE ")

    assert response.json() == {"valid": True, "colors": list("xxggg"), "correct": False}
    assert not response.cookies


@pytest.mark.parametrize(("text", "valid"), [("zzzzz", False), ("xylol", False), ("crape", True)])
def test_only_words_of_the_bank_are_valid(client, text, valid):
    reply = guess(client, "wedge", text, 6).json()

    assert reply["valid"] is valid and ("word" in reply) is valid
    assert client.get(f"/api/validate/{text.upper()}").json() == {"valid": valid}


def test_the_fifth_miss_adds_the_hint(client):
    assert "hint" not in guess(client, "wedge", "hello", 4).json()
    assert guess(client, "wedge", "hello", 5).json() == {
        "valid": True,
        "colors": list("xgxxx"),
        "correct": False,
        "hint": "doorstop",
    }


def test_an_unranked_word_ends_with_the_defaults(client):
    reply = guess(client, "wedge", "hello", 6).json()

    assert (reply["word"], reply["difficulty"], reply["par"], reply["replays"]) == (
        "wedge",
        3.0,
        None,
        [],
    )


def test_a_win_reveals_the_ranking(client):
    rank()

    reply = guess(client, "wedge", "wedge").json()

    solvers = [replay["solver"] for replay in reply["replays"]]
    assert solvers == ["entropy", "frequency", "vowel_first", "greedy", "optimal"]
    assert reply["difficulty"] == sum(replay["attempts"] for replay in reply["replays"][:4]) / 4
    assert reply["par"] == word("wedge").par
    assert all(
        r["rows"][-1] == {"guess": "wedge", "colors": list("ggggg")} for r in reply["replays"]
    )


def test_russian_folds_letters_and_keeps_the_spelling(client):
    reply = guess(client, "актер", "АКТЁР", root="/ru/").json()

    assert (reply["correct"], reply["word"], reply["spelling"]) == (True, "актер", "актёр")
    assert guess(client, "чайка", "чаи\u0306ка", root="/ru/").json()["correct"]
    assert guess(client, "чайка", "crane").status_code == 404


def test_the_url_alone_picks_the_language(client):
    client.cookies["django_language"] = "ru"

    assert b'lang="en"' in client.get("/", headers={"Accept-Language": "ru"}).content[:50]
    assert b'lang="ru"' in client.get("/ru", follow=True).content[:50]


@pytest.mark.parametrize("action", ["demote", "hide", "reject"])
def test_a_game_keeps_its_answer_whatever_the_maintainer_does(client, act, action):
    act(action, "wedge")

    assert guess(client, "wedge", "wedge").json()["word"] == "wedge"
    assert client.get(f"/api/challenge/{word('wedge').id}").status_code == (
        200 if action == "demote" else 404
    )


def test_a_word_that_is_hidden_leaves_replays_and_hints_at_once(client, act):
    replays = {"entropy": ["slate", "wedge"], "greedy": ["crane", "wedge"]}
    Word.objects.filter(text="wedge").update(replays=replays, hint="a Slate, tapered")

    act("hide", "slate")

    reply = guess(client, "wedge", "wedge").json()
    assert [replay["solver"] for replay in reply["replays"]] == ["greedy"]
    assert reply["hint"] == ""


def test_a_guess_makes_no_query(client):
    body = {"wordId": word("wedge").id, "guess": "wedge", "tryNo": 1}
    post(client, "/api/guess", **body)
    snapshots.refresh()

    with CaptureQueriesContext(connection) as queries:
        assert post(client, "/api/guess", **body).json()["correct"]

    assert not queries.captured_queries


BAD = [
    ('{"wordId": 1, "guess": "cat", "tryNo": 1}', 400, "guess: A guess is five letters"),
    ('{"wordId": 1, "guess": "cr\\ud800ne", "tryNo": 1}', 400, "guess: A guess is five letters"),
    ('{"wordId": 1, "guess": 12345, "tryNo": 1}', 400, "guess: A guess is five letters"),
    ('{"wordId": 1, "guess": "WORD", "tryNo": 0}', 400, "tryNo: "),
    ('{"wordId": 1, "guess": "WORD", "tryNo": 7}', 400, "tryNo: "),
    ('{"wordId": 1, "guess": "WORD", "tryNo": true}', 400, "tryNo: "),
    ('{"wordId": NaN, "guess": "WORD", "tryNo": 1}', 400, "wordId: "),
    ('{"wordId": null, "guess": "WORD", "tryNo": 1}', 400, "wordId: "),
    ('{"guess": "WORD", "tryNo": 1}', 400, "wordId: "),
    ('{"wordId": 1e30, "guess": "WORD", "tryNo": 1}', 404, "no word with that id"),
    ("[]", 400, "JSON object"),
    ("{", 400, "not valid JSON"),
    ("[" * 30_000, 400, "nested too deeply"),
    (" " * 33_000, 413, "32 KB"),
]


@pytest.mark.parametrize(("body", "status", "cause"), BAD, ids=range(len(BAD)))
def test_a_bad_request_gets_its_cause_in_the_urls_language(client, body, status, cause):
    english = client.post("/api/guess", body.replace("WORD", "crane"), "application/json")
    russian = client.post("/ru/api/guess", body.replace("WORD", "слово"), "application/json")

    assert english.status_code == russian.status_code == status
    assert cause in english.json()["error"]
    assert re.search("[а-я]{4}", russian.json()["error"])


def test_every_other_api_error_is_json_too(client):
    responses = {
        405: client.get("/ru/api/guess", headers={"Accept": "text/html"}),
        415: client.post("/ru/api/guess", {"guess": "слово"}),
        404: client.get("/ru/api/nothing"),
        400: client.get("/ru/api/daily?date=tomorrow"),
    }

    for status, response in responses.items():
        assert response.status_code == status
        assert re.search("[а-я]{4}", response.json()["error"])


def test_a_trailing_slash_is_optional(client):
    assert post(client, "/ru/solver/", rows=[]).json()["total"] == 6
    assert client.get("/archive/").status_code == 200


def test_giving_up_tells_what_a_wrong_sixth_try_adds(client):
    sixth = guess(client, "wedge", "dodge", 6).json()

    reply = post(client, "/api/give-up", wordId=word("wedge").id).json()

    assert reply["word"] == "wedge"
    assert reply == {key: sixth[key] for key in sixth.keys() - {"valid", "colors", "correct"}}


@pytest.mark.parametrize(
    ("body", "status"), [({}, 400), ({"wordId": "x"}, 400), ({"wordId": 1}, 404)]
)
def test_giving_up_needs_a_word_of_this_site(client, body, status):
    response = post(client, "/api/give-up", **body)

    assert response.status_code == status and response.json()["error"]
