import os
from pathlib import Path
from typing import Any

from django.core.management import CommandParser, call_command

from game.management.base import SiteCommand
from wordle_site.backups import restoring


class Command(SiteCommand):
    help = "Replaces the site's data with a backup, after saving what was there."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "file", type=Path, help="a backup, or the folder that it was unpacked into"
        )

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        self.tidy_up_when_stopped()
        previous = restoring.restore(file)
        call_command("prepare")
        if previous:
            self.say(f"What was there before is in {previous}")
        if os.environ.get("WORDLE_SECRET_KEY"):
            self.say(
                "WORDLE_SECRET_KEY overrides the restored key in the data folder's secret-key."
            )
        self.say(f"Restored {file}. Restart the site and its workers.")
