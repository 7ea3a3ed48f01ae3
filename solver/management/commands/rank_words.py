from typing import Any

from django.core.management import CommandError, CommandParser
from rich.console import Console
from rich.progress import Progress

from game.banks.config import BankConfig
from game.management.base import SiteCommand
from game.models import Bank
from solver.engine.ranking import PIECES
from solver.ranking import foreground, report


class Command(SiteCommand):
    help = "Ranks every target, stores the result and prints it."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--language", help="a word bank's code (default: all)")
        parser.add_argument("--format", choices=["table", "csv", "json"], default="table")
        parser.add_argument(
            "--check", action="store_true", help="fail if no solver gets some target within six"
        )
        parser.add_argument("--local", action="store_true", help="rank here, not on the workers")

    def handle(self, *args: Any, language: str | None, **options: Any) -> None:
        self.ensure_prepared()
        console = Console(stderr=True, highlight=False)
        ranked = {}
        for chosen in [self.bank_config(language)] if language else Bank.objects.configs().values():
            self.rank(chosen, options["local"], console)
            ranked[chosen] = report.ranked_targets(chosen)
        words = [word for some in ranked.values() for word in some]
        report.write(words, options["format"], self.stdout)
        self.stdout.flush()
        for chosen, some in ranked.items():
            console.print(*report.summary(chosen, some), sep="\n")
        if options["check"] and (flagged := [word.text for word in words if word.unsolvable]):
            raise CommandError(f"No solver gets these within six: {', '.join(flagged)}")

    def rank(self, language: BankConfig, local: bool, console: Console) -> None:
        with Progress(console=console, redirect_stdout=False, transient=True) as bar:
            task = bar.add_task(f"Ranking {language.english_name}", total=len(PIECES))
            foreground.rank(language, local=local, show=lambda n: bar.update(task, completed=n))
            bar.update(task, completed=len(PIECES))
            bar.live.transient = False  # only a failure's bar goes, leaving its one line
