"""A bare keep-alive HTTP client, light enough to leave the processor to the server."""

import asyncio
import json
import re
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from dataclasses import dataclass
from typing import Any


@dataclass
class Client:
    reader: asyncio.StreamReader
    writer: asyncio.StreamWriter

    async def post(self, path: str, body: object) -> Any:
        """Posts JSON and returns the parsed reply. Any status but 200 raises."""
        headers, reply = await self.send(path, json.dumps(body).encode())
        if not headers.startswith(b"HTTP/1.1 200"):
            raise ConnectionError(f"{path}: {headers[:40]!r} {reply[:200]!r}")
        return json.loads(reply)

    async def send(self, path: str, data: bytes) -> tuple[bytes, bytes]:
        """Returns the reply's headers and body. With no data, the request is a GET."""
        head = f"{'POST' if data else 'GET'} {path} HTTP/1.1\r\nHost: localhost\r\n"
        head += f"Content-Type: application/json\r\nContent-Length: {len(data)}\r\n\r\n"
        self.writer.write(head.encode() + data)
        async with asyncio.timeout(30):
            headers = await self.reader.readuntil(b"\r\n\r\n")
            length = re.findall(rb"Content-Length: (\d+)", headers)[0]
            return headers, await self.reader.readexactly(int(length))


@asynccontextmanager
async def connect(port: int, number: int = 0) -> AsyncIterator[Client]:
    """Each number has a loopback address of its own, and so its own rate limit."""
    source = f"127.0.{1 + number // 250}.{1 + number % 250}"
    reader, writer = await asyncio.open_connection("127.0.0.1", port, local_addr=(source, 0))
    with closing(writer):
        yield Client(reader, writer)


def hammer(port: int, path: str, body: object, clients: int, seconds: float) -> int:
    """How many replies these clients get, each asking again as soon as it has one."""
    end = time.perf_counter() + seconds

    async def run_client(number: int) -> int:
        replies = 0
        async with connect(port, number) as client:
            while time.perf_counter() < end:
                await client.post(path, body)
                replies += 1
        return replies

    async def run_all() -> int:
        return sum(await asyncio.gather(*map(run_client, range(clients))))

    return asyncio.run(run_all())
