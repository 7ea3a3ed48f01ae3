"""Overrides of the pinned Waitress's insides. `make bench ARGS=waitress` shows their need."""

import json
from typing import Any

from django.utils import translation
from waitress.channel import HTTPChannel
from waitress.task import ErrorTask

from game.api.errors import TooLarge
from wordle_site import routing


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

    def writable(self) -> bool:
        # A request's thread sends its own reply. Waitress would meanwhile spin on the socket,
        # taking the GIL from that very thread, which cuts throughput severalfold under load.
        sending = self.requests and self.total_outbufs_len <= self.adj.outbuf_high_watermark
        return super().writable() and (self.will_close or not sending)
