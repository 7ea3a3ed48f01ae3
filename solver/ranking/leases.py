"""Whoever runs a piece holds a short lease and keeps renewing it, so a dead runner's runs out."""

import os
import secrets
import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from django.conf import settings
from django.db import Error, connection
from django.db.models import F
from django.utils import timezone

from solver.models import Piece

LEASE = settings.RANKING_LEASE


def claim(piece_id: int, *, take_over: bool) -> Piece | None:
    """The piece, unless it is done or somebody else has it."""
    free = Piece.objects.filter(fingerprint="") if take_over else Piece.objects.waiting()
    runner = f"{socket.gethostname()[:60]}:{os.getpid()}:{secrets.token_hex(4)}"
    # One conditional UPDATE: of two runners that race, only one changes the row.
    free.filter(pk=piece_id).update(
        runner=runner, lease=timezone.now() + LEASE, claims=F("claims") + 1
    )
    return Piece.objects.select_related("job").filter(pk=piece_id, runner=runner).first()


@contextmanager
def renewing(piece: Piece) -> Iterator[None]:
    done = threading.Event()

    def renew() -> None:
        while not done.wait(LEASE.total_seconds() / 3):
            with suppress(Error):  # at worst the lease runs out, and the piece runs twice
                held = Piece.objects.filter(pk=piece.pk, runner=piece.runner)
                held.update(lease=timezone.now() + LEASE)
        connection.close()

    thread = threading.Thread(target=renew, daemon=True)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()
