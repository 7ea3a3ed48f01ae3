"""The Celery app that `celery -A wordle_site worker` runs."""

import os

from celery import Celery

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "wordle_site.settings")

app = Celery("wordle_site")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.set_default()
app.autodiscover_tasks(["solver"])
