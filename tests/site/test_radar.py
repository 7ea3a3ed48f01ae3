import json

import pytest

from radar import board_ids, word_pool
from radar.grid import Board, Placement
from radar.models import DailyBoard, RadarWord
from tests.languages import ENGLISH
from tests.site.helpers import post, undo

WORDS = ["frog", "milk", "apple", "house", "garden", "rocket"]
BOARD = Board(tuple(Placement(word, 2 * row, 0, False) for row, word in enumerate(WORDS)))
LIST = "/admin/radar/radarword/"

pytestmark = pytest.mark.usefixtures("radar_words")


def play(client, *moves, board=BOARD):
    def as_move(move):
        return (
            {"guess": move}
            if isinstance(move, str)
            else {"reveal": move}
            if isinstance(move, tuple)
            else move
        )

    moves = [as_move(move) for move in moves]
    return post(client, "/api/radar/play", boardId=board_ids.encode(board, ENGLISH), moves=moves)


def words_of(client, board_id, root="/"):
    return post(client, f"{root}api/radar/play", boardId=board_id, moves=[{"giveUp": True}]).json()[
        "words"
    ]


def test_a_letter_earns_a_guess_and_an_empty_cell_does_not(client):
    assert play(client, (1, 0)).json()["canGuess"] is False

    reply = play(client, (0, 3), (1, 0)).json()

    assert reply["cells"] == [
        {"row": 0, "column": 3, "letter": "g"},
        {"row": 1, "column": 0, "letter": None},
    ]
    assert reply["canGuess"] is True


def test_a_right_guess_scores_its_letters_and_the_hidden_ones_again(client):
    reply = play(client, (0, 3), (0, 0), "FROG", (2, 0), "garden").json()

    assert [(f["word"], f["base"], f["bonus"]) for f in reply["found"]] == [
        ("frog", 4, 2),
        ("garden", 6, 6),
    ]
    assert (reply["score"], len(reply["cells"]), reply["canGuess"]) == (18, 11, False)


@pytest.mark.parametrize(
    ("moves", "cause"),
    [
        (["frog"], "Uncover a letter"),
        ([(0, 0), (0, 1), "zzzz", "frog"], "Uncover a letter"),
        ([(0, 0), "zzzz", (0, 1), "zzzz"], "already tried"),
        ([(0, 0), (0, 0)], "already uncovered"),
        ([(0, 0), "frog", (0, 1)], "already uncovered"),
        ([(0, 0), "cat"], "four to six letters"),
        ([(0, 12)], "moves[0].reveal[1]"),
        ([(-1, 0)], "moves[0].reveal[0]"),
        ([{"giveUp": True}, (0, 0)], "already over"),
        ([{"giveUp": False}], "one of reveal"),
        ([{"guess": "frog", "reveal": [0, 0]}], "one of reveal"),
    ],
)
def test_an_illegal_move_is_refused(client, moves, cause):
    response = play(client, *moves)

    assert response.status_code == 400 and cause in response.json()["error"]


@pytest.mark.parametrize(
    ("score", "tier"),
    [
        (54, "Fantastic"),
        (42, "Fantastic"),
        (41, "Great"),
        (38, "Great"),
        (37, "Good"),
        (34, "Good"),
        (33, "Keep going"),
    ],
)
def test_finding_all_six_ends_the_game_with_a_tier(client, score, tier):
    moves, to_lose = [], 54 - score
    for placement in BOARD.placements:
        extra = min(to_lose, len(placement.word) - 1)
        moves += [*placement.cells[: extra + 1], placement.word]
        to_lose -= extra

    reply = play(client, *moves).json()

    assert (reply["over"], reply["score"], reply["tier"], reply["words"]) == (
        True,
        score,
        tier,
        WORDS,
    )


def test_the_game_ends_when_no_letter_and_no_guess_is_left(client):
    assert play(client, *BOARD.letters).json()["over"] is False
    assert play(client, *BOARD.letters, "frog").json()["over"] is True


def test_nothing_hidden_leaks(client):
    other = Board(
        tuple(
            p._replace(word=p.word[:-1].replace("r", "z").replace("l", "z") + p.word[-1])
            for p in BOARD.placements
        )
    )
    moves = (0, 0), "zzzz", (5, 5)

    assert play(client, *moves).content == play(client, *moves, board=other).content
    for seed in range(20):
        board = post(client, "/api/radar/practice", seed=seed).json()
        assert len(board["boardId"]) == 95 and board["radar"] == sorted(board["radar"])
        assert board["starts"] == [] and set(board) == {"boardId", "radar", "starts", "seed"}


def test_an_altered_or_foreign_id_is_unknown(client):
    board_id = board_ids.encode(BOARD, ENGLISH)

    for root, bad in ("/ru/", board_id), ("/", board_id[::-1]), ("/", "я"), ("/", "a"):
        assert post(client, f"{root}api/radar/play", boardId=bad, moves=[]).status_code == 404


def test_a_seed_reproduces_a_practice_board_and_nothing_is_stored(client):
    def board(**options):
        return post(client, "/ru/api/radar/practice", **options).json()

    assert board(seed=7) == board(seed="7") != board(seed=8)
    assert board()["boardId"] != board()["boardId"]
    assert len(board(seed=7, firstLetters=True)["starts"]) == 6
    assert not DailyBoard.objects.exists()


def test_the_daily_board_is_one_for_all_and_turns_over_with_the_word(client, set_clock):
    today = client.get("/api/radar/daily").json()

    assert client.get("/api/radar/daily?date=2026-06-11").json() == today
    DailyBoard.objects.all().delete()
    assert client.get("/api/radar/daily").json()["boardId"] != today["boardId"]  # not from the date
    set_clock("2026-06-11T04:00")
    assert client.get("/api/radar/daily").json()["date"] == "2026-06-11"


def test_an_edit_changes_no_board_and_no_rejected_word_is_dealt(curator, client):
    today = client.get("/api/radar/daily").json()["boardId"]
    words = words_of(client, today)
    short = RadarWord.objects.of(ENGLISH).filter(text__regex="^.{4}$")
    kept = {word.text for word in short.exclude(text__in=words)[:10]}

    short.exclude(text__in=kept).update(status="rejected")

    assert client.get("/api/radar/daily").json()["boardId"] == today
    assert words_of(client, today) == words
    for seed in range(20):
        dealt = words_of(client, post(client, "/api/radar/practice", seed=seed).json()["boardId"])
        assert {word for word in dealt if len(word) == 4} <= kept


def test_radar_is_away_while_too_few_words_are_active(curator, client):
    everything = {"action": "reject", "select_across": 1, "_selected_action": [1], "index": 0}

    curator.post(f"{LIST}?length=4&language__exact=en", everything | {"sure": ""})
    assert post(client, "/api/radar/practice").status_code == 404

    undo(curator)
    assert post(client, "/api/radar/practice").status_code == 200


def test_radar_words_get_the_same_checks(curator, act):
    def add(spelling, language="en"):
        response = curator.post(
            f"{LIST}add/", {"language": language, "spelling": spelling, "status": "active"}
        )
        return (
            json.dumps(response.context["errors"], ensure_ascii=False, default=list)
            if response.context
            else ""
        )

    assert add("frog") == ""
    assert "already in the list" in add("frog")
    assert "not 4–6" in add("cat")
    assert "Latin" in add("pыба", "ru")
    assert "hidden or rejected" in add("crape")
    first = word_pool.build(ENGLISH, set())[5][0]
    assert first not in word_pool.build(ENGLISH, {first})[5]
