"""Overrides of the pinned Waitress's insides: limits for slow clients, JSON errors and speed."""

import json
import socket
import time
from collections import Counter
from contextlib import suppress
from typing import Any

from django.conf import settings
from django.utils import translation
from waitress.channel import HTTPChannel
from waitress.task import ErrorTask

from game.api.clients import client_key
from game.api.errors import TooLarge
from wordle_site import routing
from wordle_site.serving import proxies

CONNECTIONS = 850  # below the usual limit of 1,024 open files
PER_ADDRESS = 300  # a browser opens six, so a class of forty needs 240
SLOWEST_UPLOAD = 10_000  # bytes a second


class JSONErrorTask(ErrorTask):
    """Keeps the API's errors in JSON when Waitress itself refuses a body."""

    def execute(self) -> None:
        request: Any = self.request
        path = getattr(request, "path", "")
        if request.error.code == TooLarge.status_code and not path.startswith("/admin/"):
            with translation.override(routing.split(path)[0].interface):
                body = json.dumps({"error": str(TooLarge.default_detail)}).encode()
            headers = [("Content-Type", "application/json")]
            request.error.to_response = lambda *_: ("413 Content Too Large", headers, body)
        super().execute()


class Channel(HTTPChannel):
    error_task_class = JSONErrorTask

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.client = client_key(self.addr[0])
        self.deadline = 0.0
        self._make_room()

    def _make_room(self) -> None:
        """Closes the longest-idle connection of an address that is over its limit.

        On a full server, it closes that of the address with the most connections.
        """
        channels: Any = getattr(self.server, "active_channels").values()  # noqa: B009
        if len(channels) <= PER_ADDRESS:
            return
        counts = Counter(channel.client for channel in channels if not channel.will_close)
        if counts[self.client] > PER_ADDRESS and not proxies.is_trusted(self.addr[0]):
            client = self.client
        elif counts.total() > CONNECTIONS:
            client = counts.most_common(1)[0][0]
        else:
            return
        idle = [
            channel
            for channel in channels
            if channel.client == client and not (channel.requests or channel.will_close)
        ]
        min(idle, key=lambda channel: channel.last_activity, default=self).drop()

    def drop(self) -> None:
        """Has the main loop close this connection, even if its client has stopped reading."""
        self.will_close = True
        with suppress(OSError, AttributeError):
            self.socket.shutdown(socket.SHUT_RDWR)  # type: ignore[union-attr]

    def received(self, data: bytes) -> bool:
        if self.request is None:
            self.deadline = time.monotonic() + settings.REQUEST_DEADLINE
        self.deadline += len(data) / SLOWEST_UPLOAD
        return super().received(data)

    def readable(self) -> bool:
        if self.request and not self.requests and time.monotonic() > self.deadline:
            self.drop()
        return super().readable()

    def writable(self) -> bool:
        # A request's thread sends its own reply. Waitress would meanwhile spin on the socket,
        # taking the GIL from that very thread, which cuts throughput severalfold under load.
        sending = self.requests and self.total_outbufs_len <= self.adj.outbuf_high_watermark
        return super().writable() and (self.will_close or not sending)
