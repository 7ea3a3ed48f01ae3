"""The `backup` command."""

from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import CommandError, CommandParser

from game.management.base import SiteCommand
from wordle_site.backups import backup, database_check


class Command(SiteCommand):
    help = "Saves the database and the secret key in one checked file. The site may be running."

    def add_arguments(self, parser: CommandParser) -> None:
        where = parser.add_mutually_exclusive_group(required=True)
        where.add_argument(
            "file", type=Path, nargs="?", help="a new file, or - for standard output"
        )
        where.add_argument("--daily", action="store_true", help="make today's, if it is missing")
        parser.add_argument("--force", action="store_true", help="replace the file if it exists")

    def handle(self, *args: Any, file: Path | None, force: bool, **options: Any) -> None:
        if file == Path("-"):
            return self.write_to_output()
        if file and file.exists() and not file.is_dir() and not force:
            raise CommandError(f"{file} exists: choose another name, or add --force.")
        self.unwind_on_sigterm()
        database_check.check(thoroughly=False)
        if not database_check.has_site():
            if file and file.exists():
                raise CommandError(f"{settings.DATA_DIR} holds no site to put in place of {file}.")
            self.ensure_prepared()
        if file:
            backup.save(file)
        else:
            file = backup.save_daily()
        if file:
            self.say(f"Saved {file}. It holds the secret key and future words, so keep it private.")

    def write_to_output(self) -> None:
        if self.stdout.isatty():
            raise CommandError(
                "A backup is not text: send it to a file, as in `backup - > site.zip`. "
                "With `docker compose run`, add -T."
            )
        self.unwind_on_sigterm()
        database_check.check(thoroughly=False)
        if not database_check.has_site():  # the shell may be writing over an older backup
            raise CommandError(f"{settings.DATA_DIR} holds no site to back up.")
        backup.save_to_stream(self.stdout.buffer)
        self.say("Saved. The backup holds the secret key and future words, so keep it private.")
