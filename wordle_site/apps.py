import django_stubs_ext
from django.apps import AppConfig


class SiteConfig(AppConfig):
    name = "wordle_site"

    def ready(self) -> None:
        django_stubs_ext.monkeypatch()  # allows ModelAdmin[Word] and its like at run time
        # Importing them registers the Celery app and the system checks.
        from wordle_site import celery, checks  # noqa: F401
