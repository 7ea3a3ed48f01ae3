"""The `restore` command."""

import os
import sys
from pathlib import Path
from typing import Any

from django.core.management import CommandError, CommandParser, call_command

from game.management.base import SiteCommand
from wordle_site.backups import restoring


class Command(SiteCommand):
    help = "Replaces the site's data with a backup, after saving what was there."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "file",
            type=Path,
            help="a backup, the folder that it was unpacked into, or - for standard input",
        )

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        self.unwind_on_sigterm()
        if file != Path("-"):
            previous = restoring.restore(file)
        elif sys.stdin.isatty():
            raise CommandError("Send the backup to standard input, as in `restore - < site.zip`.")
        else:
            previous = restoring.restore_from_stream(sys.stdin.buffer)
        call_command("prepare")
        if previous:
            self.say(f"What was there before is in {previous}")
        if os.environ.get("WORDLE_SECRET_KEY"):
            self.say(
                "WORDLE_SECRET_KEY overrides the restored key in the data folder's secret-key."
            )
        self.say("Restored the backup. Restart the site and its workers.")
