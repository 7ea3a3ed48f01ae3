"""Many players at once, playing whole games, with the rate limits on."""

import asyncio
import random
import socket
import time
from collections.abc import Coroutine
from contextlib import ExitStack
from typing import Any

import psutil

from benchmarks.client import connect
from benchmarks.context import ROOTS, Context, shipped
from benchmarks.report import percentile, show
from benchmarks.requests import AWKWARD
from tests.sites import Site, wait_until

PLAYERS = 200
SOLVER_CLIENTS = 4
SOLVER_PACE = 0.51  # seconds between requests: just inside the rate limit
Work = Coroutine[Any, Any, None]


class Crowd:
    """Plays for a while, and keeps the time that each guess took."""

    def __init__(self, site: Site, seconds: float, pause: float) -> None:
        self.site, self.seconds, self.pause = site, seconds, pause
        self.words = {code: shipped(code).targets for code in ROOTS}
        self.times: list[float] = []
        self.errors = 0

    def run(self, beside: str) -> None:
        async def everyone() -> None:
            self.end = time.perf_counter() + self.seconds
            work: list[Work] = [self.play(number) for number in range(PLAYERS)]
            results = await asyncio.gather(*work, *self.others(beside), return_exceptions=True)
            self.errors += sum(isinstance(result, BaseException) for result in results)

        with ExitStack() as stack:
            for _ in range(50 if beside == "50 stalled connections" else 0):
                stalled = stack.enter_context(
                    socket.create_connection(("127.0.0.1", self.site.port))
                )
                stalled.sendall(b"POST /api/guess HTTP/1.1\r\nContent-Length: 99\r\n\r\n{")
            asyncio.run(everyone())

    def others(self, beside: str) -> list[Work]:
        if beside == "the solver tool":
            return [self.solve(PLAYERS + number) for number in range(SOLVER_CLIENTS)]
        return [self.rank()] if beside == "a ranking" else []

    async def play(self, number: int) -> None:
        chance = random.Random(number)
        code = chance.choice(list(ROOTS))
        await asyncio.sleep(chance.uniform(0, self.pause))
        async with connect(self.site.port, number) as client:
            while True:
                game = await client.post(f"{ROOTS[code]}api/play-again", {"skillMetric": 4})
                for attempt in range(1, 7):
                    await asyncio.sleep(self.pause * chance.uniform(0, 2))
                    start = time.perf_counter()
                    if start > self.end:
                        return
                    guess = {"guess": chance.choice(self.words[code]), "tryNo": attempt}
                    reply = await client.post(f"{ROOTS[code]}api/guess", game | guess)
                    self.times.append(1000 * (time.perf_counter() - start))
                    if reply["correct"]:
                        break

    async def solve(self, number: int) -> None:
        chance = random.Random(number)
        await asyncio.sleep(chance.uniform(0, SOLVER_PACE))
        async with connect(self.site.port, number) as client:
            while (start := time.perf_counter()) < self.end:
                code = chance.choice(list(ROOTS))
                rows = [{"guess": chance.choice(AWKWARD[code]), "result": "xxxxx"}]
                await client.post(f"{ROOTS[code]}solver", {"rows": rows})
                await asyncio.sleep(start + SOLVER_PACE - time.perf_counter())

    async def rank(self) -> None:
        """Has the server rank again and again, as after edits."""
        script = (
            "import time; from game.languages import LANGUAGES; from solver.ranking import jobs\n"
            f"for _ in range({int(self.seconds) - 2}):\n"
            "    [jobs.request(language) for language in LANGUAGES.values()]; time.sleep(1)"
        )
        self.site.start("shell", "-c", script)


def whole_games(context: Context) -> None:
    """200 players for 60 s alone, then for 30 s beside each kind of other work"""
    with context.site() as site:
        server = psutil.Process(site.serve().server.pid)

        def is_idle() -> bool:
            return all(
                s["ranking"] == "done" for s in site.ask("/healthz").json["languages"].values()
            )

        for pause, label in (0.0, "Flat out"), (2.0, "A guess every 2 s"):
            print(f"  {label}")
            Crowd(site, 5, pause).run("nothing")
            warm, alone = server.memory_info().rss, 0.0
            for beside in "nothing", "a ranking", "the solver tool", "50 stalled connections":
                crowd = Crowd(site, 30 if alone else 60, pause)
                cpu = sum(server.cpu_times()[:2])
                crowd.run(beside)
                p99 = percentile(crowd.times, 0.99)
                show(f"Beside {beside}: guesses", len(crowd.times) / crowd.seconds, "/s")
                show(f"Beside {beside}: 99th percentile", p99, "ms")
                show(f"Beside {beside}: errors", crowd.errors, most=0)
                if alone:
                    show(f"Beside {beside}: that over its value alone", p99 / alone, "x", most=3)
                else:
                    alone = p99
                    show(
                        "Server's CPU per guess",
                        1000 * (sum(server.cpu_times()[:2]) - cpu) / len(crowd.times),
                        "ms",
                    )
                    show(
                        "Growth in memory over the minute",
                        (server.memory_info().rss - warm) / 2**20,
                        "MB",
                        most=5,
                    )
                wait_until(is_idle, every=0.5)
