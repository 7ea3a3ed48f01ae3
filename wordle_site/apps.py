"""The app configurations of the project and of its admin site."""

from typing import Any

import django_stubs_ext
from django.apps import AppConfig
from django.conf import settings
from django.contrib.admin import apps as admin
from django.db.models.signals import post_save

from wordle_site.environment import FIRST_ADMIN_FILE


def can_run_the_site(user: Any) -> bool:
    """Whether this is a superuser who can log in to the admin."""
    can_log_in = user.is_active and user.is_staff and user.has_usable_password()
    return bool(user.is_superuser and can_log_in)


def _delete_first_admin_link(instance: Any, **kwargs: Any) -> None:
    """Deletes the link's secret, so that it cannot work again if this superuser is deleted."""
    if can_run_the_site(instance):
        (settings.DATA_DIR / FIRST_ADMIN_FILE).unlink(missing_ok=True)


class SiteConfig(AppConfig):
    name = "wordle_site"
    default = True

    def ready(self) -> None:
        django_stubs_ext.monkeypatch()  # allows ModelAdmin[Word] and its like at run time
        post_save.connect(_delete_first_admin_link, settings.AUTH_USER_MODEL)

        if settings.CELERY_BROKER_URL:
            from wordle_site import celery  # noqa: F401 (importing creates the Celery app)


class OperatorAdminConfig(admin.AdminConfig):
    """Replaces Django's default admin site with `OperatorAdminSite`."""

    default = False
    default_site = "wordle_site.serving.operator_pages.OperatorAdminSite"
