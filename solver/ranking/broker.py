"""Sends waiting pieces to the Celery workers, and never waits long for Redis."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import celery
from django.conf import settings

from solver.models import Piece

# Celery's defaults would wait for most of a minute when Redis is frozen.
IMPATIENT = {"max_retries": 0, "socket_timeout": 0.5, "socket_connect_timeout": 0.5}


class BrokerDown(Exception):
    """The message names the cause."""


def is_configured() -> bool:
    return bool(settings.CELERY_BROKER_URL)


def send_waiting() -> None:
    waiting = list(Piece.objects.waiting().values_list("pk", flat=True))
    if not waiting:
        return
    from solver import tasks  # Celery and Redis are slow to import, and many sites use neither

    with _connection() as connection:
        # While tasks are queued the workers are busy or away, and more would only pile up.
        queue = connection.default_channel.queue_declare(settings.CELERY_TASK_DEFAULT_QUEUE)
        if not queue.message_count:
            for piece_id in waiting:
                tasks.run_piece.apply_async(
                    (piece_id,), producer=connection.Producer(), retry=False
                )


def has_workers() -> bool:
    with _connection():
        pass  # fails fast, which the ping below would not
    return bool(celery.current_app.control.ping(timeout=3, limit=1))


@contextmanager
def _connection() -> Iterator[Any]:
    from kombu.exceptions import KombuError
    from redis import RedisError

    connection: Any = celery.current_app.connection_for_write(transport_options=IMPATIENT)
    try:
        connection.ensure_connection(max_retries=0)
        yield connection
        connection.release()
    except (KombuError, RedisError, OSError) as error:
        connection.collect(socket_timeout=0)
        raise BrokerDown(_cause(error)) from error


def _cause(error: Exception) -> str:
    message = " ".join(str(error).split()).rstrip(".")
    if "password" in message.lower() or "auth" in message.lower():
        return f"Redis refuses the user or password in REDIS_URL ({message})."
    if "certificate" in message.lower():
        return f"The certificate of the server at REDIS_URL is not trusted ({message})."
    return f"Redis does not answer at REDIS_URL ({message})."
