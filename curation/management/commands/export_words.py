"""The command that writes a bank's words to standard output."""

from typing import Any

from django.core.management import CommandError, CommandParser

from curation.imports import exporter
from game.management.base import SiteCommand


class Command(SiteCommand):
    help = "Writes a word bank to standard output."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--language", required=True, help="a word bank's code")
        parser.add_argument("--format", choices=exporter.FORMATS, default="csv")

    def handle(self, *args: Any, language: str, **options: Any) -> None:
        if options["format"] == "xlsx" and self.stdout.isatty():
            raise CommandError("A workbook is not text: send it to a file, as in > words.xlsx")
        content = exporter.export(self.bank_config(language), options["format"])
        if isinstance(content, str):
            self.stdout.write(content, ending="")
        else:
            self.stdout.buffer.write(content)
