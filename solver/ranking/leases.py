"""A runner keeps renewing a short lease on its piece. If it dies, the piece becomes free again."""

import _thread
import os
import secrets
import signal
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
STOP = signal.SIGABRT  # only simulated, by `interrupt_main`; Celery workers do not use it


def claim(piece_id: int, *, take_over: bool) -> Piece | None:
    """Takes the lease and returns the piece, or None if it is done or another runner has it."""
    free = Piece.objects.filter(fingerprint="") if take_over else Piece.objects.waiting()
    runner = f"{socket.gethostname()[:60]}:{os.getpid()}:{secrets.token_hex(4)}"
    # One conditional UPDATE: of two runners that race, only one changes the row.
    free.filter(pk=piece_id).update(
        runner=runner, lease=timezone.now() + LEASE, claims=F("claims") + 1
    )
    return Piece.objects.select_related("job").filter(pk=piece_id, runner=runner).first()


class Gone(Exception):
    """The piece no longer exists: its bank has been deleted, or its job has ended."""


@contextmanager
def renewing(piece: Piece) -> Iterator[None]:
    """Renews the lease during the block. In the main thread, a deleted piece raises Gone."""
    done = threading.Event()
    can_stop = threading.current_thread() is threading.main_thread()

    def renew() -> None:
        while not done.wait(LEASE.total_seconds() / 3):
            with suppress(Error):  # at worst the lease runs out, and the piece runs twice
                row = Piece.objects.filter(pk=piece.pk)
                row.filter(runner=piece.runner).update(lease=timezone.now() + LEASE)
                if can_stop and not row.exists():
                    _thread.interrupt_main(STOP)
        connection.close()

    def stop(*_signal: object) -> None:
        if not done.is_set():
            raise Gone

    previous_handler = signal.signal(STOP, stop) if can_stop else None
    thread = threading.Thread(target=renew, daemon=True)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()
        if can_stop:
            signal.signal(STOP, previous_handler or signal.SIG_DFL)
