"""One address that sends the dearest requests, legal and illegal, twelve times a second."""

import asyncio
import itertools
import json
import re
import time
from statistics import median

import psutil

from benchmarks.client import connect
from benchmarks.context import Context
from benchmarks.load import PLAYERS, Crowd, Work, compare
from benchmarks.report import show
from benchmarks.requests import AWKWARD
from tests.sites import Site

ROUNDS, SECONDS = 5, 15
CONNECTIONS = 12
PAUSE = 1  # seconds between a connection's requests, unless it is told to wait longer


def dearest(site: Site) -> dict[str, list[tuple[str, bytes]]]:
    word = site.ask("/ru/api/daily").json["wordId"]
    board = {"boardId": site.ask("/api/radar/daily").json["boardId"]}
    cells = [{"reveal": [row, column]} for row in range(12) for column in range(12)]
    review: tuple[str, object] = "/ru/api/review", {"wordId": word, "guesses": ["эээээ"] * 6}
    mixed: list[tuple[str, object]] = [
        review,
        ("/ru/solver", {"rows": [{"guess": AWKWARD["ru"][2], "result": "xxxxx"}]}),
        ("/api/radar/play", board | {"moves": cells * 2}),
        ("/api/radar/play", board | {"moves": [{}] * 8000}),
        ("/solver", {"rows": [{}] * 8000}),
        ("/api/play-again", {"skillMetric": 4, "exclude": [1] * 500}),
        ("/api/play-again", {"skillMetric": 4, "exclude": [""] * 8000}),
        ("/api/guess", {"wordId": 1, "guess": "\u0301\u0316" * 7000, "tryNo": 1}),
        ("/api/guess", {"guess": "a" * 10**6}),
        ("/ru/", None),
        ("/ru/archive", None),
        ("/api/schema", None),
    ]
    return {
        name: [
            (path, json.dumps(body, ensure_ascii=False).encode() if body else b"")
            for path, body in some
        ]
        for name, some in {"reviews": [review], "a mix": mixed}.items()
    }


class Pestered(Crowd):
    requests: list[tuple[str, bytes]] = []

    def others(self, beside: str) -> list[Work]:
        return [self.pester(number) for number in range(CONNECTIONS if self.requests else 0)]

    async def pester(self, number: int) -> None:
        turns = itertools.islice(itertools.cycle(self.requests), number, None)
        async with connect(self.site.port, PLAYERS) as client:
            while time.perf_counter() < self.end:
                headers, _ = await client.send(*next(turns))
                wait = re.findall(rb"Retry-After: (\d+)", headers)
                await asyncio.sleep(int(wait[0]) if wait else PAUSE)


def beside_players(context: Context) -> None:
    """200 players, a guess every 2 s, beside one greedy address: 5 alternating rounds of 15 s"""
    with context.site() as site:
        server = psutil.Process(site.serve().server.pid)
        kinds = {"nothing": [], **dearest(site)}
        Crowd(site, 5, 2).run("nothing")
        rounds: dict[str, list[Crowd]] = {name: [] for name in kinds}
        cpu = dict.fromkeys(kinds, 0.0)
        for name in [*kinds] * ROUNDS:
            rounds[name].append(crowd := Pestered(site, SECONDS, 2))
            crowd.requests, before = kinds[name], sum(server.cpu_times()[:2])
            crowd.run(name)
            cpu[name] += sum(server.cpu_times()[:2]) - before
        alone = rounds.pop("nothing")
        show("Players alone: 99th percentile", median(c.p99 for c in alone), "ms")
        for name, crowds in rounds.items():
            compare(name, crowds, alone)
            share = (cpu[name] - cpu["nothing"]) / (ROUNDS * SECONDS)
            show(f"Beside {name}: errors", sum(c.errors for c in crowds), most=0)
            show(f"Beside {name}: its share of a core", 100 * share, "%")
