from typing import Any

from django.core.management import CommandParser

from curation import exporter
from game.languages import LANGUAGES
from game.management.base import SiteCommand


class Command(SiteCommand):
    help = "Writes a word bank to standard output."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--language", choices=LANGUAGES, required=True)
        parser.add_argument("--format", choices=exporter.FORMATS, default="csv")

    def handle(self, *args: Any, language: str, **options: Any) -> None:
        self.ensure_prepared()
        self.stdout.write(exporter.export(LANGUAGES[language], options["format"]), ending="")
