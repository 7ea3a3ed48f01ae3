"""The entry point of `manage.py` and `wordle-site`."""

import gc
import io
import os
import sys
from contextlib import suppress

from django.apps import apps
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError, execute_from_command_line

from wordle_site.serving import faults


def main() -> None:
    """Runs a command, and reports an operator's mistake in one line."""
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "wordle_site.settings")
    gc.set_threshold(20_000)  # at the default, a twentieth of a ranking goes to looking for cycles
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # word files are UTF-8 in any locale
    try:
        settings.INSTALLED_APPS  # noqa: B018 (loads them, before Django can bury their error)
        execute_from_command_line()
    except KeyboardInterrupt:
        sys.exit(130)
    except BrokenPipeError:
        os._exit(1)  # the reader has gone, so there is nobody to flush to
    except Exception as error:
        is_operator_error = isinstance(error, ImproperlyConfigured | CommandError)
        if "--traceback" in sys.argv:
            raise
        damage = "" if is_operator_error else _damage_report()
        if damage:
            sys.exit(damage)
        if not (is_operator_error or isinstance(error, faults.ERRORS)):
            raise
        sys.exit(faults.explain(error))


def _damage_report() -> str:
    """Returns what is wrong with the database, or "". Damage can cause an error of any kind."""
    if apps.ready:
        from wordle_site.backups import database_check  # it needs the models

        try:
            with suppress(*faults.ERRORS):
                database_check.check()
        except CommandError as error:
            return str(error)
    return ""
