from django.core.management.commands import runserver


class Command(runserver.Command):
    """Not staticfiles' version, whose scripts a browser may keep after they are edited."""

    def check_migrations(self) -> None:
        """There is nothing to warn of: loading wsgi.py migrates."""
