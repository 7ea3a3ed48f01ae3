"""Many players at once, playing whole games, with the rate limits on."""

import asyncio
import socket
import time
from collections.abc import Coroutine, Sequence
from contextlib import ExitStack
from random import Random
from statistics import median
from typing import Any

import psutil

from benchmarks.client import connect
from benchmarks.context import ROOTS, Context, shipped
from benchmarks.report import percentile, show
from benchmarks.requests import AWKWARD
from tests.sites import Site, wait_until

PLAYERS = 200
SOLVER_CLIENTS = 4
SOLVER_PACE = 0.5  # seconds between requests
OTHER_WORK = "a ranking", "the solver tool", "50 stalled connections"
Work = Coroutine[Any, Any, None]


class Crowd:
    """Plays for a while, and keeps the time that each guess took."""

    def __init__(self, site: Site, seconds: float, pause: float) -> None:
        self.site = site
        self.seconds = seconds
        self.pause = pause
        self.words = {code: shipped(code).targets for code in ROOTS}
        self.times: list[float] = []
        self.errors = 0

    @property
    def p99(self) -> float:
        return percentile(self.times, 0.99)

    def run(self, beside: str) -> None:
        async def run_all() -> None:
            self.end = time.perf_counter() + self.seconds
            work: list[Work] = [self.play(number) for number in range(PLAYERS)]
            results = await asyncio.gather(*work, *self.others(beside), return_exceptions=True)
            self.errors += sum(isinstance(result, BaseException) for result in results)

        with ExitStack() as stack:
            if beside == "50 stalled connections":
                for _ in range(50):
                    stalled = stack.enter_context(
                        socket.create_connection(("127.0.0.1", self.site.port))
                    )
                    stalled.sendall(b"POST /api/guess HTTP/1.1\r\nContent-Length: 99\r\n\r\n{")
            asyncio.run(run_all())

    def others(self, beside: str) -> list[Work]:
        if beside == "the solver tool":
            return [self.solve(PLAYERS + number) for number in range(SOLVER_CLIENTS)]
        return [self.rank()] if beside == "a ranking" else []

    async def play(self, number: int) -> None:
        random = Random(number)
        code = random.choice(list(ROOTS))
        await asyncio.sleep(random.uniform(0, self.pause))
        async with connect(self.site.port, number) as client:
            while True:
                game = await client.post(f"{ROOTS[code]}api/play-again", {"skillMetric": 4})
                for attempt in range(1, 7):
                    await asyncio.sleep(self.pause * random.uniform(0, 2))
                    start = time.perf_counter()
                    if start > self.end:
                        return
                    guess = {"guess": random.choice(self.words[code]), "tryNo": attempt}
                    reply = await client.post(f"{ROOTS[code]}api/guess", game | guess)
                    self.times.append(1000 * (time.perf_counter() - start))
                    if reply["correct"]:
                        break

    async def solve(self, number: int) -> None:
        random = Random(number)
        await asyncio.sleep(random.uniform(0, SOLVER_PACE))
        async with connect(self.site.port, number) as client:
            while (start := time.perf_counter()) < self.end:
                code = random.choice(list(ROOTS))
                rows = [{"guess": random.choice(AWKWARD[code]), "result": "xxxxx"}]
                await client.post(f"{ROOTS[code]}solver", {"rows": rows})
                await asyncio.sleep(start + SOLVER_PACE - time.perf_counter())

    async def rank(self) -> None:
        """Has the server rank again and again, as after edits."""
        script = (
            "import time; from game.models import Bank\n"
            "from solver.ranking import jobs\n"
            f"for _ in range({int(self.seconds) - 2}):\n"
            "    [jobs.request(bank.config) for bank in Bank.objects.all()]; time.sleep(1)"
        )
        self.site.start("shell", "-c", script)


def whole_games(context: Context) -> None:
    """200 players for 60 s alone, then beside other work in 3 alternating rounds of 10 s"""
    with context.site() as site:
        site.serve()
        for pause, label in (0.0, "Flat out"), (2.0, "A guess every 2 s"):
            print(f"  {label}")
            Crowd(site, 5, pause).run("nothing")
            _a_minute_alone(site, pause)
            _beside_other_work(site, pause)


def _a_minute_alone(site: Site, pause: float) -> None:
    server = psutil.Process(site.server.pid)
    crowd = Crowd(site, 60, pause)
    memory_before = server.memory_info().rss
    cpu_before = sum(server.cpu_times()[:2])
    crowd.run("nothing")
    memory = server.memory_info().rss - memory_before
    cpu = sum(server.cpu_times()[:2]) - cpu_before
    show("Server's CPU per guess", 1000 * cpu / len(crowd.times), "ms")
    show("Growth in memory over the minute", memory / 2**20, "MB", most=5)
    show("Errors", crowd.errors, most=0)


def _beside_other_work(site: Site, pause: float) -> None:
    def is_idle() -> bool:
        return all(
            bank["ranking"] == "done" for bank in site.ask("/healthz").json["languages"].values()
        )

    rounds: dict[str, list[Crowd]] = {beside: [] for beside in ("nothing", *OTHER_WORK)}
    for beside in [*rounds] * 3:
        crowd = Crowd(site, 10, pause)
        rounds[beside].append(crowd)
        crowd.run(beside)
        wait_until(is_idle, every=0.5)
    for beside, crowds in rounds.items():
        show(
            f"Beside {beside}: guesses",
            median(len(crowd.times) / crowd.seconds for crowd in crowds),
            "/s",
        )
        show(f"Beside {beside}: 99th percentile", median(crowd.p99 for crowd in crowds), "ms")
        show(f"Beside {beside}: errors", sum(crowd.errors for crowd in crowds), most=0)
        if beside in OTHER_WORK:
            compare(beside, crowds, rounds["nothing"])


def compare(beside: str, crowds: Sequence[Crowd], alone: Sequence[Crowd]) -> None:
    """Compares round by round, so that one pause of the machine cannot decide the result."""
    ratios = [crowd.p99 / baseline.p99 for crowd, baseline in zip(crowds, alone, strict=True)]
    show(f"Beside {beside}: over the percentile alone, median", median(ratios), "x", most=3)
    show(f"Beside {beside}: the same, worst round", max(ratios), "x")
