from pathlib import Path
from typing import Any

from django.core.management import CommandError, CommandParser

from curation.history.journal import COMMAND_LINE, Refused
from curation.transfer import importer, report
from curation.transfer.choosing import ColumnsCommand
from game.models import BankFull, Status
from game.wordfiles.columns import ADVICE, UnclearColumns
from game.wordfiles.reading import read
from game.wordfiles.text import WordFileError


class Command(ColumnsCommand):
    help = "Imports a plain list, CSV, TSV, xlsx or JSON file: all of it, or nothing."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        add = parser.add_argument
        add("file", type=Path)
        add("--language", required=True, help="a word bank's code")
        add("--status", choices=Status.values, help="for new words whose row names none (guess)")
        add("--set-status", action="store_true", help="give that status to known words too")
        add("--dry-run", action="store_true", help="only show what would change")
        add("--skip-bad", action="store_true", help="import the good rows anyway")
        add("--no-revive", action="store_true", help="bring no hidden or rejected word back")

    def handle(self, *args: Any, file: Path, status: str | None, **options: Any) -> None:
        roles = self.roles(options["columns"])
        if options["set_status"] and not status:
            raise CommandError("--set-status needs --status.")
        try:
            with file.open("rb") as opened:
                language = self.language(options["language"])
                words = read(opened, language, roles, options["header"])
            source = words, language, status or Status.GUESS.value
            choices = {"set_status": options["set_status"]}
            if options["dry_run"]:
                plan = importer.preview(*source, **choices)
                if not options["no_revive"]:
                    plan.accept_revivals()
            else:
                choices |= {"skip_bad": options["skip_bad"], "revive": not options["no_revive"]}
                with importer.ready(COMMAND_LINE, file.name, *source, **choices) as job:
                    plan = job.write()
        except UnclearColumns as error:
            raise CommandError(f"{file}: {error} {ADVICE} Or use --columns.") from None
        except (WordFileError, Refused, BankFull) as error:
            raise CommandError(f"{file}: {error}") from None

        for line in report.changes(plan) if options["dry_run"] else ():
            self.stdout.write(line)
        for line in *report.reading(words), *report.warnings(plan, status):
            self.say(line)
        if plan.refused and not options["skip_bad"]:
            raise CommandError(
                f"Nothing was imported ({plan}). Mend those rows, or add --skip-bad."
            )
        self.say(f"{'Would import' if options['dry_run'] else 'Imported'}: {plan}.")
