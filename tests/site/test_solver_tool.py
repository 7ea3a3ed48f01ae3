import pytest

from game.rules import score
from tests.site.helpers import add_word, post, rank, word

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


def test_with_one_word_left_nothing_else_is_offered(client):
    reply = solve(client, ("dodge", score("dodge", "hello"))).json()

    assert [choice["word"] for choice in reply["alternatives"]] == ["hello"]


def test_it_names_the_row_that_emptied_the_list(client):
    reply = solve(client, ("crane", "gggxg"), ("crane", "xxxxx"), ("hello", "xyxxx")).json()

    assert (reply["total"], reply["emptiedBy"], reply["suggestion"]) == (0, 2, None)


def test_hard_mode_suggests_only_legal_words(client):
    for text in "fight", "light", "might", "night":
        add_word(text, "target")
    add_word("flume")
    rows = [("sight", "xgggg")] * 3

    best = solve(client, *rows).json()["alternatives"][0]

    assert best == {"word": "flume", "expectedGuesses": 2, "estimated": False, "rare": True}
    assert solve(client, *rows[:1]).json()["suggestion"].endswith("ight")  # which is still sure
    assert solve(client, *rows, hardMode=True).json()["suggestion"].endswith("ight")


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
    add_word("flame", "target")


def test_a_review_counts_only_possible_answers_and_shows_how_each_guess_splits_them(client, rhymes):
    add_word("wight", "target")

    reply = review(client, "light", "sight", "fight", "flame", "light").json()

    rows = reply["rows"]
    assert [(row["before"], row["after"]) for row in rows] == [(9, 4), (4, 3), (3, 1), (1, 0)]
    assert rows[1]["remaining"] == ["light", "might", "wight"] and rows[1]["expectedAfter"] == 2.25
    assert (rows[1]["expectedGuesses"], rows[1]["bestExpectedGuesses"]) == (2.5, 2)
    assert [row["hasLuck"] for row in rows] == [True, True, False, False]
    assert (rows[1]["cost"], rows[1]["gain"]) == (0.5, -0.5)
    assert rows[1]["possible"] == ["fight", "light", "might", "wight"]
    assert [group["count"] for group in rows[1]["split"]["largest"]] == [3, 1]
    assert (rows[1]["bestSplit"]["groups"], rows[2]["bestSplit"]) == (4, None)


def test_the_best_guess_scores_99_and_so_do_its_equals(client, rhymes):
    for best in "flame", "flume":
        assert review(client, "light", "sight", best, "light").json()["rows"][1]["skill"] == 99


def test_a_common_word_that_fits_is_judged_as_a_possible_answer_and_a_rare_one_is_not(
    client, rhymes
):
    common, rare = (
        review(client, "light", "fight", "might", guess, "light").json()["rows"][2]
        for guess in ("night", "bight")
    )

    assert (common["skill"], common["before"]) == (99, 2)
    assert common["notes"][0].startswith("It was a coin toss between LIGHT and NIGHT")
    assert (rare["skill"] < 30, rare["before"]) == (True, 1)
    assert rare["notes"][0] == "BIGHT fits the clues, but is too unusual to be an answer here."


def test_a_loss_among_words_that_only_fit_is_no_one_chance_in_one(client, rhymes):
    for text in "sight", "tight", "wight":
        add_word(text, rank=20)

    reply = review(client, "light", "fight", "might", "night", "sight", "tight", "wight").json()

    assert [row["before"] for row in reply["rows"]][1:] == [6, 5, 4, 3, 2]
    notes = " ".join(note for row in reply["rows"] for note in row["notes"])
    assert reply["basis"].endswith("NIGHT, SIGHT, TIGHT and WIGHT.")
    assert "1 chance in 1" not in notes + reply["summary"]


def test_everyday_words_that_are_no_targets_are_shown_and_weighed(client, rhymes):
    add_word("tight", rank=5)
    rows = [("fight", "xgggg"), ("might", "xgggg")]

    reply = solve(client, *rows).json()
    later = solve(client, *rows, ("light", "xgggg")).json()

    assert (reply["likely"], reply["plausible"]) == (["light"], ["tight", "night"])
    assert reply["suggestion"] == "light" and reply["alternatives"][0]["expectedGuesses"] > 1
    assert (later["answers"], later["suggestion"]) == (0, "tight")


def test_a_review_spells_answers_as_the_results_do(client):
    add_word("шофёр", "target", language="ru")
    asked = {"word": "шофер", "guesses": ["слово", "шофер"]}

    reply = post(client, "/ru/api/review", **asked).json()

    assert reply["spellings"] == {"актер": "актёр", "шофер": "шофёр"}
    assert "АКТЁР" in " ".join(reply["rows"][0]["notes"])


def test_a_hard_game_is_judged_among_hard_moves(client, rhymes):
    add_word("wight", "target")

    row = review(client, "light", "sight", "fight", "light", hardMode=True).json()["rows"][1]

    assert (row["skill"], row["best"]) == (99, "fight")


@pytest.mark.parametrize(
    ("guess", "note"),
    [
        ("slate", "You already knew that there is no S."),
        ("ebbed", "You already knew that E is not first."),
        ("emcee", "You already knew that there is no C."),
        ("fjord", "You already knew that there is no R."),
        ("whiff", "You already knew that E is last."),
        ("essay", "You had already played ESSAY"),
    ],
)
def test_a_guess_that_ignores_a_clue_is_told_which(client, guess, note):
    rows = review(client, "wedge", "essay", "crane", guess, "wedge").json()["rows"]

    assert rows[2]["skill"] < 30 and any(n.startswith(note) for n in rows[2]["notes"])


def test_a_game_played_elsewhere_is_reviewed_even_if_its_word_is_unknown(client):
    for answer in "crane", "hello", "zzyzx":
        reply = post(client, "/api/review", word=answer, guesses=["slate", answer]).json()
        assert reply["rows"][0]["remaining"].count(answer) == 1 and reply["summary"]
    both = post(client, "/api/review", word="crane", wordId=1, guesses=["crane"])
    assert both.json() == {"error": "Give either wordId or word."}


@pytest.mark.parametrize(
    ("rows", "numbers", "message"),
    [
        (
            "crane xxxxx crown ggxxx",
            [1, 2],
            "Row 2 says that C is first, but row 1 says that it is",
        ),
        ("slate xxxxy hedge xxxxx", [1, 2], "Row 1 says that the word contains E, but row 2"),
        ("crane gxxxx slate gxxxx", [1, 2], "C is first, but row 2 says that S is"),
        ("wedge gyggg hello xgxxx", [1, 2], "Row 2 says that E is second"),
        ("wedge gggyg hello xgxxx", [1], "if G in row 1 had another colour"),
    ],
)
def test_a_wrong_colour_is_named_by_its_letter_and_rows(client, rows, numbers, message):
    parts = rows.split()

    clash = solve(client, *zip(parts[::2], parts[1::2], strict=True)).json()["clash"]

    assert clash["rows"] == numbers and message in clash["message"]


def test_there_is_one_best_opener_and_any_word_is_rated_against_it(client, rhymes):
    rank()

    openers = client.get("/api/openers?word=ZZZZZ").json()

    best, row = openers["openers"][0], review(client, "crane", "zzzzz", "crane").json()["rows"][0]
    assert best["word"] == solve(client).json()["suggestion"] == row["best"]
    assert best["word"] == word("crane").replays["optimal"][0]
    assert (
        openers["asked"]["expectedGuesses"] == row["expectedGuesses"] == best["expectedGuesses"] + 1
    )
    assert "repeats Z" in openers["asked"]["notes"][0]


def test_a_stored_best_play_is_not_followed_once_the_targets_have_changed(client, act):
    rank()
    act("demote", solve(client).json()["suggestion"])

    assert word(solve(client).json()["suggestion"]).status == "target"


def test_a_game_is_reviewed_if_it_was_won_lost_or_given_up(client):
    assert "You gave up, on course for" in review(client, "crane", "hello").json()["summary"]
    assert "after the game was won" in review(client, "crane", "crane", "hello").json()["error"]
    assert len(review(client, "crane", *["hello"] * 6).json()["rows"]) == 6


def test_a_game_can_be_reviewed_after_its_word_is_rejected(client, act):
    act("reject", "crane")

    assert review(client, "crane", "crate", "crane").json()["rows"][1]["after"] == 0
    assert "crane" not in solve(client).json()["candidates"]


def test_an_answer_that_lacks_a_letter_of_an_earlier_row_clashes_with_it(client, words):
    rows = [{"guess": "slate", "result": "xxyyy"}, {"guess": "watch", "result": "ggggg"}]

    assert post(client, "/solver", rows=rows).json()["clash"]["rows"] == [1, 2]
