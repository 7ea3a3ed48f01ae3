"""What all the site's commands share."""

import signal
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser, call_command

from game.banks.config import BankConfig
from game.models import Bank


class SiteCommand(BaseCommand):
    requires_system_checks: Any = ()  # they import every view; `prepare` and `serve` run them

    def create_parser(self, prog_name: str, subcommand: str, **kwargs: Any) -> CommandParser:
        parser = super().create_parser(prog_name, subcommand, **kwargs)
        parser.called_from_command_line = False  # a wrong flag gets one line, not the usage
        return parser

    def unwind_on_sigterm(self) -> None:
        """Makes SIGTERM unwind the stack, as Ctrl-C does."""
        signal.signal(signal.SIGTERM, signal.default_int_handler)

    def ensure_prepared(self) -> None:
        call_command("prepare", if_needed=True)

    def bank_config(self, code: str, flag: str = "--language") -> BankConfig:
        """The config of the bank with this code. It prepares the site first, if need be."""
        self.ensure_prepared()
        configs = Bank.objects.configs()
        if code not in configs:
            raise CommandError(f"{flag} is {code!r}, and this site has {', '.join(configs)}.")
        return configs[code]

    def say(self, message: str) -> None:
        """Progress and summaries go to standard error, which keeps the results clean."""
        self.stderr.write(message, style_func=str)
