"""The `createsuperuser` command, which prepares the site first."""

from typing import Any

from django.contrib.auth.management.commands import createsuperuser
from django.core.management import call_command


class Command(createsuperuser.Command):
    """Django's own command, made to work on an empty data folder."""

    def execute(self, *args: Any, **options: Any) -> Any:
        call_command("prepare", if_needed=True)
        return super().execute(*args, **options)
