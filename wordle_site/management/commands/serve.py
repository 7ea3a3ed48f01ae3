"""The `serve` command."""

from typing import Any

from django.conf import settings
from django.core.management import CommandParser

from game.management.base import SiteCommand
from wordle_site import __version__, environment
from wordle_site.serving import background, first_admin, server


class Command(SiteCommand):
    help = "Prepares the site, then serves it."
    requires_system_checks = "__all__"

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 serves the whole network")
        parser.add_argument("--port", type=int, default=8000)

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        environment.check_published_port()
        self.unwind_on_sigterm()
        with server.listen(host, port) as listener:
            run = server.create(listener)  # loads wsgi.py, which prepares
            self.announce(server.addresses(listener))
            background.start_once()
            run()

    def announce(self, addresses: list[str]) -> None:
        self.stdout.write(f"Fivefold {__version__} is at {' and '.join(addresses)}")
        self.stdout.write(first_admin.invitation(addresses[0]))
        if len(addresses) > 1 and not settings.SITE_URL:
            self.stdout.write("If you reach the site by another address, use that in the link.")
        self.stdout.flush()
        if settings.HTTPS and not settings.TRUSTED_NETWORKS:
            self.say("Set WORDLE_TRUSTED_PROXY, or all visitors share one rate limit and lockout.")
