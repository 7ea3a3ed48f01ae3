"""The API of a running site, on the shipped words."""

import http.client
import json
import socket
import subprocess
import sys
import time
from contextlib import ExitStack
from importlib.metadata import version
from itertools import product

import pytest

from game.rules import WIN, obeys_hard_mode, score
from tests.processes.helpers import log_in, query
from tests.sites import ROOT


@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize(("language", "root"), [("en", "/"), ("ru", "/ru/")])
def test_the_solver_opens_as_the_stored_best_play_does_and_leads_to_a_win(
    live, language, root, hard
):
    sample = "SELECT text, replays FROM game_word WHERE was_target AND language = ? ORDER BY text"

    for target, replays in query(live, sample, language)[::100]:
        rows = []
        while not rows or rows[-1][1] != WIN:
            body = {"rows": [{"guess": g, "result": r} for g, r in rows], "hardMode": hard}
            guess = live.ask(f"{root}solver", body).json["suggestion"]
            assert len(rows) < 6 and (not hard or all(obeys_hard_mode(guess, *r) for r in rows))
            rows.append((guess, score(guess, target)))

        assert rows[0][0] == json.loads(replays)["optimal_hard" if hard else "optimal"][0]


def test_schemathesis_finds_no_500_and_no_reply_outside_the_schema(live, tmp_path):
    word_id = live.ask("/api/daily").json["wordId"]
    board_id = live.ask("/api/radar/daily").json["boardId"]
    # Real values too, or hardly a request would get past validation.
    (tmp_path / "schemathesis.toml").write_text(f"""
        [dictionaries]
        ids = {{ values = [{word_id}] }}
        words = {{ values = ["tares", "{live.answer(word_id)}"] }}
        boards = {{ values = ["{board_id}"] }}
        [parameters]
        "body.wordId" = {{ dictionary = "ids", probability = 0.8 }}
        "body.guess" = {{ dictionary = "words", probability = 0.8 }}
        "body.guesses[*]" = {{ dictionary = "words", probability = 0.9 }}
        "body.rows[*].guess" = {{ dictionary = "words", probability = 0.9 }}
        "body.boardId" = {{ dictionary = "boards", probability = 0.8 }}
    """)
    checks = (
        "not_a_server_error,status_code_conformance,"
        "content_type_conformance,response_schema_conformance"
    )
    options = [
        "--checks",
        checks,
        "--seed",
        "1",
        "--max-examples",
        "40",
        "--phases",
        "coverage,fuzzing",
    ]

    done = subprocess.run(
        [sys.executable, "-m", "schemathesis.cli", "run", f"{live.url}/api/schema", *options],
        cwd=tmp_path,
        capture_output=True,
        text=True,
    )

    assert done.returncode == 0 and "Tested: 12" in done.stdout, done.stdout + done.stderr


def test_a_body_too_large_even_to_read_is_refused_in_json(live):
    connection = http.client.HTTPConnection("127.0.0.1", live.port)
    connection.request("POST", "/ru/api/guess", headers={"Content-Length": str(10**9)})

    response = connection.getresponse()

    assert response.status == 413 and "32 КБ" in response.read().decode("unicode_escape")
    connection.close()


def test_waitress_is_the_version_whose_insides_we_override():
    assert f'"waitress=={version("waitress")}"' in (ROOT / "pyproject.toml").read_text()


def test_a_reply_larger_than_the_sockets_buffers_reaches_a_slow_reader(full_site, session):
    """The override keeps the main loop from a reply that is being written, but never for good."""
    full_site.import_words(
        "".join(f"ъ{''.join(w)}\n" for w in product("абвгдежзик", repeat=4)), "ru"
    )
    log_in(session, full_site.serve())

    with session.get(f"{full_site.url}/admin/export/ru.json", stream=True) as response:
        time.sleep(0.5)
        assert len(response.json()["guessable"]) > 38_000


def test_stalled_connections_stop_nobody_else(live):
    with ExitStack() as stack:
        for _ in range(50):
            stalled = stack.enter_context(socket.create_connection(("127.0.0.1", live.port)))
            stalled.sendall(
                b"POST /api/guess HTTP/1.1\r\nHost: localhost\r\nContent-Length: 99\r\n\r\n{"
            )

        assert live.ask("/api/validate/crane").json == {"valid": True}
        stalled.setblocking(False)
        with pytest.raises(BlockingIOError):  # still held, not dropped to make room
            stalled.recv(1)


@pytest.mark.parametrize("parameter", ["charset=hex", "a*=bogus''%41"])
def test_an_odd_content_type_is_harmless(live, parameter):
    headers = {"Content-Type": f"application/json; {parameter}"}

    assert live.ask("/api/daily?date=2026-01-02", headers=headers).status == 200
    assert live.ask("/solver", {"rows": []}, headers).status == 200


def test_the_schema_is_one_document_for_everyone(live):
    assert live.ask("/api/schema?lang=ru").body == live.ask("/api/schema").body
    assert live.ask("/api/schema", {}).json["error"]
