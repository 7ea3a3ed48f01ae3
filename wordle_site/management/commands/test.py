"""The `test` command, which only points to pytest."""

from typing import Any

from django.core.management import BaseCommand, CommandError


class Command(BaseCommand):
    help = "Points to pytest. Django's own runner would find no test, and report success."

    def run_from_argv(self, argv: Any) -> None:
        raise CommandError("The tests run under pytest: use `make test-quick` or `make test`.")
