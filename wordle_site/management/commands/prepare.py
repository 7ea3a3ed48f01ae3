from typing import Any

from django.core.management import CommandParser

from game.management.base import SiteCommand
from wordle_site.hosting import preparation


class Command(SiteCommand):
    help = "Migrates, loads or updates the shipped words, and ranks them if that is due."
    requires_system_checks = "__all__"

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--if-needed", action="store_true", help="only once per release")

    def handle(self, *args: Any, if_needed: bool, **options: Any) -> None:
        if not if_needed or preparation.is_needed():
            preparation.prepare(self.say)
