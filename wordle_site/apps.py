import django_stubs_ext
from django.apps import AppConfig
from django.conf import settings


class SiteConfig(AppConfig):
    name = "wordle_site"

    def ready(self) -> None:
        django_stubs_ext.monkeypatch()  # allows ModelAdmin[Word] and its like at run time
        from wordle_site import checks  # noqa: F401 (importing registers them)

        if settings.CELERY_BROKER_URL:
            from wordle_site import celery  # noqa: F401 (likewise)
