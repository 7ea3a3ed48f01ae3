"""A school: many pupils behind one address, who do what the game's page does."""

import asyncio
import json
import random
import re
import time
from contextlib import AsyncExitStack
from typing import Any

import psutil

from benchmarks.client import Client, connect
from benchmarks.context import ROOTS, Context, shipped
from benchmarks.report import percentile, show
from game.rules import MAX_ATTEMPTS, score

PUPILS = 150
SECONDS = 180
THINKING = 8, 22  # seconds before each guess, and over each review
CONNECTIONS = 6  # that a browser opens for a page
PATIENCE = 15  # seconds that the page waits by itself, as in state/server.js


class Pupil:
    def __init__(self, port: int, code: str, targets: list[str], seed: int) -> None:
        self.port = port
        self.root = ROOTS[code]
        self.targets = targets
        self.random = random.Random(seed)
        self.waits: dict[str, list[float]] = {}  # by route, the seconds that each reply took
        self.connections = AsyncExitStack()

    async def connect(self) -> Client:
        return await self.connections.enter_async_context(connect(self.port))

    async def attend(self, until: float) -> None:
        """Today's word, its review, and then practice games with theirs."""
        await asyncio.sleep(self.random.uniform(0, 5))  # the teacher has said "go"
        async with self.connections:
            self.client, *_idle = [await self.connect() for _ in range(CONNECTIONS)]
            await self.ask("")
            game = await self.ask("api/daily")
            while await self.play(game["wordId"], until):
                await asyncio.sleep(self.random.uniform(*THINKING))
                game = await self.ask("api/play-again", {"skillMetric": 4})

    async def play(self, word_id: int, until: float) -> bool:
        """Returns whether the game was finished in time."""
        candidates = self.targets
        guesses = []
        for attempt in range(1, MAX_ATTEMPTS + 1):
            await asyncio.sleep(self.random.uniform(*THINKING))
            if time.perf_counter() > until:
                return False
            # People do not always play a word that fits.
            guess = self.random.choice(candidates if self.random.random() < 0.8 else self.targets)
            guesses.append(guess)
            body = {"wordId": word_id, "guess": guess, "tryNo": attempt}
            reply = await self.ask("api/guess", body)
            if reply["correct"]:
                break
            candidates = [
                word for word in candidates if score(guess, word) == "".join(reply["colors"])
            ]
        await self.ask("api/review", {"wordId": word_id, "guesses": guesses})
        return True

    async def ask(self, route: str, body: object = None) -> Any:
        """Raises what the pupil would see as an error. Only the API is asked again after a 429."""
        start = time.perf_counter()
        patience = float(PATIENCE if route else 0)
        while True:
            headers, reply = await self.send(route, json.dumps(body).encode() if body else b"")
            if headers.startswith(b"HTTP/1.1 200"):
                self.waits.setdefault(route, []).append(time.perf_counter() - start)
                return json.loads(reply) if route else None
            wait = re.search(rb"1\.1 429.*Retry-After: (\d+)", headers, re.S)
            if not wait or int(wait[1]) > patience:
                raise ConnectionError(f"{route}: {reply[:200]!r}")
            delay = int(wait[1]) + self.random.random()
            patience -= delay
            await asyncio.sleep(delay)

    async def send(self, route: str, data: bytes) -> tuple[bytes, bytes]:
        """A browser opens another connection if the server has closed the one that it kept."""
        try:
            return await self.client.send(self.root + route, data)
        except (asyncio.IncompleteReadError, ConnectionError):
            self.client = await self.connect()
            return await self.client.send(self.root + route, data)


def lesson(context: Context) -> None:
    """150 pupils behind one address, a guess every 8 to 22 s and a review a game, for 180 s"""
    for code in ROOTS:
        with context.site() as site:
            server = psutil.Process(site.serve().server.pid)
            targets = list(shipped(code).targets)
            cpu = sum(server.cpu_times()[:2])
            pupils = [Pupil(site.port, code, targets, seed) for seed in range(PUPILS)]
            errors = [error for error in asyncio.run(_attend(pupils)) if error]
            cpu = sum(server.cpu_times()[:2]) - cpu
        show(f"{code}: pupils who saw an error", len(errors), most=0)
        for name, route in ("guesses", "api/guess"), ("reviews", "api/review"):
            waits = [wait for pupil in pupils for wait in pupil.waits.get(route, [])]
            show(f"{code}: {len(waits):,} {name}, 95th percentile", percentile(waits, 0.95), "s")
            show(f"{code}: the slowest of them", max(waits), "s")
        show(f"{code}: the server's share of a core", 100 * cpu / SECONDS, "%")


async def _attend(pupils: list[Pupil]) -> list[BaseException | None]:
    until = time.perf_counter() + SECONDS
    return await asyncio.gather(*(pupil.attend(until) for pupil in pupils), return_exceptions=True)
