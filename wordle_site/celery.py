"""The Celery app that `celery -A wordle_site worker` runs."""

import os
import sys
from typing import Any

from celery import Celery, signals
from django.conf import settings

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "wordle_site.settings")

app = Celery("wordle_site")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.set_default()
app.autodiscover_tasks(["solver"])


@signals.celeryd_init.connect
def require_redis(**kwargs: Any) -> None:
    """Celery would otherwise wait for ever for a RabbitMQ that nobody set up."""
    if not settings.CELERY_BROKER_URL:
        sys.exit("A worker needs REDIS_URL: set it like redis://127.0.0.1:6379/0")
