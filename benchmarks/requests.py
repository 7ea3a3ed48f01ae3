"""Single kinds of request, against a running site."""

import time
from collections.abc import Iterator
from random import Random
from statistics import median
from typing import Any

import psutil

from benchmarks.client import hammer
from benchmarks.context import ROOTS, Context, shipped
from benchmarks.report import show
from game.rules import score
from tests.sites import Site

# Few distinct letters, and rare ones: each of these leaves thousands of words.
AWKWARD = {
    "en": ["fuzzy", "jiffy", "mamma", "puppy", "vivid", "xylyl"],
    "ru": ["фуфло", "щёчек", "эээээ", "шишки", "жужжу", "цыцыц"],
}


def guess_rate(context: Context) -> None:
    """POST /api/guess beside an empty DRF view: 8 clients, 30 alternating rounds of 0.5 s"""
    settings = {"DJANGO_SETTINGS_MODULE": "benchmarks.probe_settings", "WORDLE_THROTTLE": "off"}
    with context.site(**settings) as site:
        word_id = site.serve().ask("/api/daily").json["wordId"]
        body = {"wordId": word_id, "guess": "tares", "tryNo": 2}
        before = site.ask("/queries").json
        paths = "/empty", "/api/guess"
        rounds = [[hammer(site.port, path, body, 8, 0.5) for path in paths] for _ in range(30)]
        empty, guesses = map(sum, zip(*rounds, strict=True))
        show("Empty view", empty / 15, "/s")
        show("Guess", guesses / 15, "/s")
        show("Ratio", guesses / empty)
        show("Queries", site.ask("/queries").json - before, most=0)


def waitress(context: Context) -> None:
    """our overrides beside plain Waitress: 200 clients guessing, 5 alternating rounds of 3 s"""
    stock = {"DJANGO_SETTINGS_MODULE": "benchmarks.probe_settings", "PLAIN_WAITRESS": "yes"}
    with context.site() as ours, context.site(**stock) as plain:
        body = ours.serve().ask("/api/daily").json | {"guess": "tares", "tryNo": 2}
        sites = ours, plain.serve()
        rounds = [[hammer(s.port, "/api/guess", body, 200, 3) for s in sites] for _ in range(5)]
        with_them, without = map(sum, zip(*rounds, strict=True))
        show("Guesses with them over guesses without", with_them / without, "x", least=1.2)
        for site, name, least in (ours, "with", 1), (plain, "without", None):
            reply = site.ask("/api/guess", b"", {"Content-Length": str(10**9)})
            show(f"A huge body refused in JSON, {name}", reply.body[:1] == b"{", least=least)


def games(code: str, count: int) -> Iterator[list[str]]:
    """Six guesses each: by turns awkward ones, one awkward opener, and any words."""
    random = Random(0)
    vocabulary = shipped(code)
    words = sorted(vocabulary.ranks)
    awkward = [vocabulary.config.normalise(word) for word in AWKWARD[code]]
    for number in range(count):
        awkward_count = (6, 1, 0)[number % 3]
        yield random.sample(awkward, awkward_count) + random.sample(words, 6 - awkward_count)


def advice(context: Context) -> None:
    """the solver tool at every row of 90 games, and their reviews; a third are all awkward"""
    with context.site(WORDLE_THROTTLE="off") as site:
        site.serve()
        for code, root in ROOTS.items():
            solving = []
            for number, guesses in enumerate(games(code, 90)):
                word_id = site.ask(f"{root}api/play-again", {"skillMetric": 4}).json["wordId"]
                answer = site.answer(word_id, root)
                hard = number % 4 == 0
                if answer in guesses:
                    guesses = guesses[: guesses.index(answer) + 1]
                rows = [{"guess": guess, "result": score(guess, answer)} for guess in guesses]
                for played in range(len(rows)):
                    solving.append(
                        _milliseconds(site, f"{root}solver", rows=rows[:played], hardMode=hard)
                    )
                # Only the review's memory matters here. reviews.py measures its time.
                _milliseconds(
                    site, f"{root}api/review", wordId=word_id, guesses=guesses, hardMode=hard
                )
            show(f"{code}: solver, median", median(solving), "ms")
            show(f"{code}: solver, worst", max(solving), "ms")
        memory = psutil.Process(site.server.pid).memory_info().rss / 2**20
        show("Server's memory, both languages warm", memory, "MB", most=300)


def _milliseconds(site: Site, path: str, **body: Any) -> float:
    start = time.perf_counter()
    if site.ask(path, body).status != 200:
        raise RuntimeError(f"{path} refused {body}")
    return 1000 * (time.perf_counter() - start)
