"""The `runserver` command, for development."""

from django.core.management.commands import runserver


class Command(runserver.Command):
    """Django's core command. With staticfiles' version, a browser may cache an edited script."""

    def check_migrations(self) -> None:
        """There is nothing to warn of: loading wsgi.py migrates."""
