"""Importing this loads the site's code for all the forks. Each then reads its own settings."""

import os
import sys
from importlib import import_module

import django
from django.apps import apps
from django.conf import Settings, settings
from django.core import management
from django.core.exceptions import ImproperlyConfigured
from django.db import connections
from django.db.migrations.loader import MigrationLoader
from django.utils.functional import empty

MODULES = [
    "wordle_site.cli",
    "wordle_site.urls",
    "celery.apps.worker",
    "celery.bin.celery",
    "celery.concurrency.prefork",
    "django.contrib.auth.hashers",
    "django.contrib.staticfiles.management.commands.collectstatic",
    "kombu.transport.redis",
    "rest_framework.templatetags.rest_framework",
    "whitenoise.middleware",
]

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()
MigrationLoader(None)
for module in MODULES:
    import_module(module)
for command, app in management.get_commands().items():
    if not app.startswith("django"):
        import_module(f"{app}.management.commands.{command}")

# Django keeps each setting that has been read. These few take effect again in a fork.
_BUILT_IN = {
    name: value
    for name, value in vars(settings).items()
    if name.isupper() and name not in ("DATABASES", "CELERY_BROKER_URL", "LOGGING")
}


def take_settings() -> bool:
    """From the environment. Returns whether the code would have loaded the same under them."""
    del sys.modules["tests.settings"], sys.modules["wordle_site.settings"]
    try:
        own = Settings(os.environ.get("DJANGO_SETTINGS_MODULE", "wordle_site.settings"))
    except ImproperlyConfigured:
        settings._wrapped = empty  # so the command meets the mistake itself
        return True
    for name in filter(str.isupper, dir(own)):
        setattr(settings, name, getattr(own, name))
    del connections["default"]
    connections.settings = connections.configure_settings(settings.DATABASES)
    apps.get_app_config("wordle_site").ready()
    return all(getattr(settings, name) == value for name, value in _BUILT_IN.items())
