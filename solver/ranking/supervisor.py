"""The server's thread that finds a runner for every waiting piece."""

import logging
import os
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.db import close_old_connections

from solver.models import Piece
from solver.ranking import broker

INTERVAL = 1.0  # seconds

logger = logging.getLogger(__name__)


@contextmanager
def supervising() -> Iterator[None]:
    supervisor = Supervisor()
    supervisor.start()
    try:
        yield
    finally:
        supervisor.stop()


class Supervisor(threading.Thread):
    child: subprocess.Popen[bytes] | None = None

    def __init__(self) -> None:
        super().__init__(daemon=True)
        self.stopped = threading.Event()

    def run(self) -> None:
        failing = False
        while not self.stopped.wait(INTERVAL):
            try:
                close_old_connections()
                self.look()
                failing = False
            except Exception as error:
                if not failing:  # once per outage, not once a second
                    logger.error("Rankings must wait: %s", error)
                failing = True

    def look(self) -> None:
        if broker.is_configured():
            broker.send_waiting()
        elif (self.child is None or self.child.poll() is not None) and (
            Piece.objects.waiting().exists()
        ):
            # A process and not a thread, so that players never share the GIL with a ranking.
            paths = [str(Path(__file__).parents[2]), os.environ.get("PYTHONPATH")]
            self.child = subprocess.Popen(
                [sys.executable, "-P", "-m", "django", "rank_waiting"],
                env=os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, paths))},
                start_new_session=True,  # Ctrl-C reaches the server alone, which then ends this
            )

    def stop(self) -> None:
        self.stopped.set()
        if self.child:
            self.child.terminate()
            self.child.wait()
