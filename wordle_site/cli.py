"""The entry point of `manage.py` and `wordle-site`."""

import gc
import os
import sys

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError, execute_from_command_line
from django.db import OperationalError


def main() -> None:
    """Runs a command, and reports an operator's mistake in one line."""
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "wordle_site.settings")
    # At the default of 700, loading a word bank spends much of its time in the collector.
    gc.set_threshold(20_000)
    try:
        settings.INSTALLED_APPS  # noqa: B018 (loads them, before Django can bury their error)
        execute_from_command_line()
    except KeyboardInterrupt:
        sys.exit(130)
    except BrokenPipeError:
        os._exit(1)  # the reader has gone, so there is nobody to flush to
    except OperationalError as error:
        cause = " ".join(str(error).split())
        sys.exit(f"The database cannot be used: {cause}. Check WORDLE_DATA_DIR or DATABASE_URL.")
    except (ImproperlyConfigured, CommandError, OSError) as error:
        sys.exit(str(error))
