import pytest

from game.rules import score
from tests.site.helpers import add_word, post, word

pytestmark = pytest.mark.usefixtures("words")


def solve(client, *rows, **options):
    return post(client, "/solver", rows=[{"guess": g, "result": r} for g, r in rows], **options)


def review(client, target, *guesses, **options):
    return post(client, "/api/review", wordId=word(target).id, guesses=guesses, **options)


def test_it_lists_what_fits_and_never_a_hidden_word(client):
    add_word("craze", "target", rank=9)

    reply = solve(client, ("crazq", "gggxx"), ("qqqqe", list("xxxxg"))).json()
    wider = solve(client, ("craqe", "gggxg")).json()

    assert reply["candidates"] == ["crane", "crate", "crave"] and reply["total"] == 3
    assert (reply["likely"], reply["suggestion"]) == (["crane"], "crane")
    assert reply["letterFrequencies"][3:5] == [
        {"letter": "r", "count": 3},
        {"letter": "n", "count": 1},
    ]
    assert wider["likely"] == ["craze", "crane"]


def test_it_finds_an_answer_that_is_no_target(client):
    reply = solve(client, ("dodge", score("dodge", "hello"))).json()

    assert (reply["candidates"], reply["likely"], reply["suggestion"]) == (["hello"], [], "hello")


def test_it_names_the_row_that_emptied_the_list(client):
    reply = solve(client, ("crane", "gggxg"), ("crane", "xxxxx"), ("hello", "xyxxx")).json()

    assert (reply["total"], reply["emptiedBy"], reply["suggestion"]) == (0, 2, None)


def test_hard_mode_suggests_only_legal_words(client):
    for text in "fight", "light", "might", "night":
        add_word(text, "target")
    add_word("flume")

    assert solve(client, ("sight", "xgggg")).json()["suggestion"] == "flume"
    assert solve(client, ("sight", "xgggg"), hardMode=True).json()["suggestion"].endswith("ight")


@pytest.mark.parametrize(
    "result", ["gyx", "gyxxb", ["g"] * 4 + [["g"]], ["gy", "x", "x", "x", ""], None, 5]
)
def test_it_names_the_row_with_a_bad_result(client, result):
    response = solve(client, ("crane", "xxxxx"), ("hello", result))

    assert response.status_code == 400 and response.json()["error"].startswith("rows[1].result: ")


@pytest.fixture
def rhymes():
    for text in "fight", "light", "might":
        add_word(text, "target")
    add_word("night", rank=10)  # common, but no target
    add_word("bight")  # rare
    add_word("flume")
    add_word("flame")


def test_a_review_counts_words_and_marks_skill_and_luck(client, rhymes):
    reply = review(client, "light", "sight", "fight", "light").json()

    first, second, last = reply["rows"]
    assert [(row["before"], row["after"]) for row in reply["rows"]] == [(8, 4), (4, 3), (3, 0)]
    assert (second["expectedAfter"], second["best"]) == (2.25, "flame")
    assert 0 < second["skill"] < 99 and second["luck"] < 50 < last["luck"]
    assert first["colors"] == list("xgggg")
    assert reply["skill"] == round((second["skill"] + last["skill"]) / 2)


def test_the_best_guess_scores_99_and_so_do_its_equals(client, rhymes):
    for best in "flame", "flume":
        assert review(client, "light", "sight", best, "light").json()["rows"][1]["skill"] == 99


def test_a_common_word_that_is_no_target_is_not_marked_down(client, rhymes):
    skills = [
        review(client, "light", "sight", g, "light").json()["rows"][1]["skill"]
        for g in ("night", "fight")
    ]

    assert skills[0] == skills[1]


def test_a_hard_game_is_judged_among_hard_moves(client, rhymes):
    row = review(client, "light", "sight", "fight", "light", hardMode=True).json()["rows"][1]

    assert (row["skill"], row["best"]) == (99, "fight")


def test_only_a_finished_game_is_reviewed(client):
    assert "finished" in review(client, "crane", "hello").json()["error"]
    assert "after the game was won" in review(client, "crane", "crane", "hello").json()["error"]
    assert len(review(client, "crane", *["hello"] * 6).json()["rows"]) == 6


def test_a_game_can_be_reviewed_after_its_word_is_rejected(client, act):
    act("reject", "crane")

    assert review(client, "crane", "crate", "crane").json()["rows"][1]["after"] == 0
    assert "crane" not in solve(client).json()["candidates"]
