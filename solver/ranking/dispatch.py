"""Finds a runner for every waiting piece. The server calls it every second."""

import logging

from game.management import subprocesses
from solver.models import Piece
from solver.ranking import broker


def dispatch() -> None:
    if broker.is_configured():
        broker.send_waiting()
    elif Piece.objects.waiting().exists():
        failure = subprocesses.run("rank_waiting")
        if failure:
            logging.getLogger(__name__).error("A ranking failed: %s", failure)
