from pathlib import Path
from typing import Any

from django.core.management import CommandError, CommandParser

from game.management.base import SiteCommand
from wordle_site.hosting import backup


class Command(SiteCommand):
    help = "Saves the database and the secret key in one file. The site may be running."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, help="a new file, such as fivefold.zip")
        parser.add_argument("--force", action="store_true", help="replace the file if it exists")

    def handle(self, *args: Any, file: Path, force: bool, **options: Any) -> None:
        if file.exists() and not force:
            raise CommandError(f"{file} exists: choose another name, or add --force.")
        self.ensure_prepared()
        backup.save(file)
        self.say(f"Saved {file}. It holds the secret key and future words, so keep it private.")
