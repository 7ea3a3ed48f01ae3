from pathlib import Path
from typing import Any

from django.core.management import CommandError, CommandParser

from curation import importer
from curation.journal import Refused
from game.languages import LANGUAGES
from game.management.base import SiteCommand
from game.models import BankFull, Status
from game.wordfiles.reading import read
from game.wordfiles.text import WordFileError

AUTHOR = "command line"


class Command(SiteCommand):
    help = "Imports a plain list, CSV, TSV, xlsx or JSON file: all of it, or nothing."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--language", choices=LANGUAGES, required=True)
        parser.add_argument(
            "--status",
            choices=Status.values,
            default=Status.GUESS.value,
            help="for new words whose row names none (default: guess)",
        )
        parser.add_argument("--dry-run", action="store_true", help="only show what would change")
        parser.add_argument("--skip-bad", action="store_true", help="import the good rows anyway")

    def handle(self, *args: Any, file: Path, status: str, skip_bad: bool, **options: Any) -> None:
        language = LANGUAGES[options["language"]]
        try:
            with file.open("rb") as opened:
                words = read(opened, language)
            self.ensure_prepared()
            if options["dry_run"]:
                plan = importer.preview(words, language, status)
            else:
                plan = importer.apply(AUTHOR, file.name, words, language, status, skip_bad=skip_bad)
        except (WordFileError, Refused, BankFull) as error:
            raise CommandError(f"{file}: {error}") from None

        if words.ignored_columns:
            self.say(f"Ignored: {', '.join(map(repr, words.ignored_columns))}")
        if options["dry_run"]:
            self.show(plan)
        for where, reason in plan.refused:
            self.say(f"{where}: {reason}")
        if plan.refused and not skip_bad:
            raise CommandError(
                f"Nothing was imported ({plan}). Mend those rows, or add --skip-bad."
            )
        self.say(f"{'Would import' if options['dry_run'] else 'Imported'}: {plan}.")

    def show(self, plan: importer.Plan) -> None:
        for label, items in ("new", plan.new), ("changed", plan.changed):
            for item in items:
                values = ", ".join(f"{name}={new!r}" for name, _, new in item.differences())
                self.stdout.write(f"{label} {item.spelling}: {values}")
