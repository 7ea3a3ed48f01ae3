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

logger = logging.getLogger(__name__)
outage = ""  # why rankings must wait, for the desk
_started = threading.Lock()


def start_once() -> None:
    if _started.acquire(blocking=False):
        threading.Thread(target=_supervise, daemon=True).start()


def _supervise() -> None:
    global outage
    child = None
    atexit.register(lambda: child.terminate() if child else None)
    while True:
        time.sleep(1)
        try:
            close_old_connections()
            if broker.is_configured():
                broker.send_waiting()
            elif (not child or child.poll() is not None) and Piece.objects.waiting().exists():
                child = _start_runner()
            outage = ""
        except Exception as error:
            if not outage:  # once per outage, not once a second
                logger.error("Rankings must wait: %s", error)
            outage = str(error)


def _start_runner() -> subprocess.Popen[bytes]:
    """A process and not a thread, so that players never share the GIL with a ranking."""
    paths = [str(Path(__file__).parents[2]), os.environ.get("PYTHONPATH")]
    return subprocess.Popen(
        [sys.executable, "-P", "-m", "django", "rank_waiting"],
        env=os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, paths))},
        start_new_session=True,  # Ctrl-C reaches the server alone, which then ends this
    )
