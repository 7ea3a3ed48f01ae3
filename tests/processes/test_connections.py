"""Slow and idle connections, a class behind one address, and a proxy."""

import http.client
import json
import resource
import socket
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import pytest

from tests.sites import ask, wait_until
from wordle_site.serving.waitress_fixes import PER_ADDRESS

HALF = b"POST /api/guess HTTP/1.1\r\nHost: localhost\r\nContent-Length: 99\r\n\r\n{"


@pytest.fixture
def hold(site):
    """Opens connections from a loopback address, and keeps them."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, 4096)), hard))
    with ExitStack() as stack:

        def connect(source, count, data=b""):
            sockets = []
            for _ in range(count):
                one = socket.create_connection(("127.0.0.1", site.port), 20, (source, 0))
                stack.enter_context(one).sendall(data)
                sockets.append(one)
            return sockets

        yield connect


def is_open(one):
    one.setblocking(False)
    try:
        return bool(one.recv(1))
    except OSError as error:
        return isinstance(error, BlockingIOError)


def connection(site, source):
    return http.client.HTTPConnection("127.0.0.1", site.port, 20, (source, 0))


@pytest.mark.parametrize("data", [b"", HALF], ids=["idle", "slow"])
@pytest.mark.parametrize("addresses", [1, 4])
def test_a_thousand_connections_stop_nobody_else(site, hold, data, addresses):
    site.serve()
    (earlier,) = hold("127.0.0.9", 1)

    held = [s for n in range(addresses) for s in hold(f"127.0.1.{n + 1}", 1000 // addresses, data)]

    assert ask(connection(site, "127.0.0.9"), "/api/validate/crane").json == {"valid": True}
    assert is_open(earlier)
    wait_until(lambda: sum(map(is_open, held)) <= min(PER_ADDRESS * addresses, 850), 10)


def test_a_trusted_proxy_has_no_cap(site, hold):
    site.env["WORDLE_TRUSTED_PROXY"] = "127.0.0.7"
    site.serve()

    held = hold("127.0.0.7", 2 * PER_ADDRESS, HALF)

    assert ask(connection(site, "127.0.0.7"), "/api/daily").status == 200
    assert all(map(is_open, held))


def test_a_request_that_trickles_in_is_cut_off(site, hold):
    site.env["TEST_DEADLINE"] = "1"
    site.serve()
    (slow,), (idle,) = hold("127.0.0.9", 1, HALF), hold("127.0.0.9", 1)

    with pytest.raises(OSError):
        for _ in range(90):
            slow.send(b" ")
            time.sleep(0.1)

    assert is_open(idle)


def test_a_class_of_forty_behind_one_address_plays_at_once(full_site):
    site = full_site.serve()

    def pupil(tabs):
        def send(path, body=None, tab=tabs[0]):
            data = body and json.dumps(body)
            tab.request("POST" if body else "GET", path, data, {"Content-Type": "application/json"})
            reply = tab.getresponse()
            content = reply.read()
            if path == "/api/review" and reply.headers["Retry-After"] == "1":  # as the page does
                time.sleep(1)
                return send(path, body)
            assert reply.status == 200, path
            return content

        pages = "/", "/about", "/manifest.webmanifest", "/service-worker.js", "/archive", "/"
        for tab, path in zip(tabs, pages, strict=True):
            send(path, tab=tab)
        game = {"wordId": json.loads(send("/api/daily"))["wordId"]}
        guesses = []
        for try_no, guess in enumerate(["audio", "stern", "lymph", "wacky", "begin", "fjord"], 1):
            guesses.append(guess)
            if json.loads(send("/api/guess", game | {"guess": guess, "tryNo": try_no}))["correct"]:
                break
        return json.loads(send("/api/review", game | {"guesses": guesses}))["summary"]

    with ExitStack() as stack, ThreadPoolExecutor(40) as pool:
        browsers = [
            [stack.enter_context(closing(connection(site, "127.0.0.9"))) for _ in range(6)]
            for _ in range(40)
        ]
        assert all(pool.map(pupil, browsers))
