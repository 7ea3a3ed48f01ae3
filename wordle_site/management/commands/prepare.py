"""The `prepare` command."""

from typing import Any

from django.core.management import CommandParser

from game.days import schedule
from game.management.base import SiteCommand
from game.models import Bank
from wordle_site.backups import database_check
from wordle_site.serving import preparation


class Command(SiteCommand):
    help = "Migrates, loads or updates the shipped words, and ranks them if that is due."
    requires_system_checks = "__all__"
    stealth_options = ("to_serve",)

    def add_arguments(self, parser: CommandParser) -> None:
        for flag, meaning in {
            "--if-needed": "do nothing if this release has been prepared",
            "--afresh": "make a new site in the place of a damaged or lost one",
            "--trust-clock": "forget the days that were drawn while the clock was ahead",
        }.items():
            parser.add_argument(flag, action="store_true", help=meaning)

    def handle(self, *args: Any, if_needed: bool, afresh: bool, **options: Any) -> None:
        if if_needed:
            database_check.check(thoroughly=False)
        if not if_needed or preparation.is_needed():
            preparation.prepare(self.say, to_serve="to_serve" in options, afresh=afresh)
        if options["trust_clock"]:
            for config in Bank.objects.configs().values():
                schedule.trust_clock(config)
