"""The web process's thread that finds a runner for every waiting piece."""

import atexit
import logging
import os
import subprocess
import sys
import threading
import time
from pathlib import Path

from django.db import close_old_connections

from solver.models import Piece
from solver.ranking import broker

INTERVAL = 1.0  # seconds

logger = logging.getLogger(__name__)
_started = threading.Lock()


def start_once() -> None:
    if _started.acquire(blocking=False):
        Supervisor(daemon=True).start()


class Supervisor(threading.Thread):
    child: subprocess.Popen[bytes] | None = None

    def run(self) -> None:
        atexit.register(lambda: self.child.terminate() if self.child else None)
        failing = False
        while True:
            time.sleep(INTERVAL)
            try:
                close_old_connections()
                self.look()
                failing = False
            except Exception as error:
                if not failing:  # once per outage, not once a second
                    logger.error("Rankings must wait: %s", error)
                failing = True

    def look(self) -> None:
        is_running = self.child and self.child.poll() is None
        if broker.is_configured():
            broker.send_waiting()
        elif not is_running and Piece.objects.waiting().exists():
            # A process and not a thread, so that players never share the GIL with a ranking.
            paths = [str(Path(__file__).parents[2]), os.environ.get("PYTHONPATH")]
            self.child = subprocess.Popen(
                [sys.executable, "-P", "-m", "django", "rank_waiting"],
                env=os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, paths))},
                start_new_session=True,  # Ctrl-C reaches the server alone, which then ends this
            )
