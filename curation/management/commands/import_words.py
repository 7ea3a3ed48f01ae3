"""The command that imports a word file into a bank."""

from pathlib import Path
from typing import Any

from django.core.management import CommandError, CommandParser

from curation.history.journal import COMMAND_LINE
from curation.imports import importer, report
from curation.imports.column_choices import WordFileCommand
from game.banks.config import BankConfig
from game.messages import Refused
from game.models import Status
from game.wordfiles import limits
from game.wordfiles.reading import read
from game.wordfiles.rows import WordFile
from game.wordfiles.table_rows import UnclearColumns
from game.wordfiles.text import WordFileError


class Command(WordFileCommand):
    help = "Imports a word file: all of it, or nothing."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        add = parser.add_argument
        add("file", type=Path)
        add("--language", required=True, help="a word bank's code")
        add("--status", choices=Status.values, help="for new words whose row names none (guess)")
        add("--set-status", action="store_true", help="give that status to known words too")
        add("--dry-run", action="store_true", help="only show what would change")
        add("--skip-bad", action="store_true", help="import the good rows anyway")
        add("--clear-empty", action="store_true", help="an empty cell clears the stored value")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        instructions = self.instructions(options)
        if options["set_status"] and not options["status"]:
            raise CommandError("--set-status needs --status.")
        try:
            data = limits.bytes_of(file)
            config = self.bank_config(options["language"])
            words = read(data, config, instructions)
            plan = _import(file.name, words, config, options)
        except UnclearColumns as error:
            raise CommandError(f"{file}: {report.question(error)}") from None
        except (WordFileError, Refused) as error:
            raise CommandError(f"{file}: {error}") from None

        is_refused = bool(plan.refused) and not options["skip_bad"]
        if options["dry_run"] or not is_refused:
            for line in report.changes(plan.new + plan.changed):
                self.stdout.write(line)
        for line in report.reading(words):
            self.say(line)
        for line in report.warnings(plan, options["status"]):
            self.say(line)
        if is_refused:
            raise CommandError(
                f"Nothing was imported ({plan}). Mend those rows, or add --skip-bad."
            )
        self.say(f"{'Would import' if options['dry_run'] else 'Imported'}: {plan}.")


def _import(name: str, file: WordFile, config: BankConfig, options: Any) -> importer.Plan:
    choices = importer.Choices(
        status=options["status"] or Status.GUESS.value,
        set_status=options["set_status"],
        clear_empty=options["clear_empty"],
    )
    skip_bad = options["skip_bad"]
    revive = options["revive"]
    if options["dry_run"]:
        plan = importer.preview(file, config, choices)
        if revive:
            plan.accept_revivals()
        return plan
    with importer.planned_import(
        COMMAND_LINE, name, file, config, choices, skip_bad=skip_bad, revive=revive
    ) as job:
        return job.write()
