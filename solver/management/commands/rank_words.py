"""The command that ranks a bank's targets and prints the result."""

from typing import Any

from django.core.management import CommandError, CommandParser
from rich.console import Console
from rich.markup import escape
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
            "--sort", choices=report.ORDERS, default="difficulty", help="hardest first, by this"
        )
        parser.add_argument("--top", type=int, metavar="N", help="print only N words of each bank")
        parser.add_argument(
            "--check", action="store_true", help="fail if no solver gets some target within six"
        )
        parser.add_argument("--local", action="store_true", help="rank here, not on the workers")

    def handle(self, *args: Any, language: str | None, **options: Any) -> None:
        order = options["sort"]
        top = options["top"]
        if top is not None and top < 1:
            raise CommandError("--top takes a number from 1 up.")
        self.ensure_prepared()
        console = Console(stderr=True, highlight=False, markup=False)
        ranked = {}
        records: list[report.Record] = []
        configs = [self.bank_config(language)] if language else Bank.objects.configs().values()
        for config in configs:
            self.rank(config, options["local"], console)
            ranked[config] = report.ranked_targets(config, order)
            records += report.records(config, ranked[config][:top])
        report.write(records, options["format"], self.stdout)
        self.stdout.flush()
        for config, targets in ranked.items():
            console.print(*report.summary(config, targets, order), sep="\n")
        flagged = [word.text for targets in ranked.values() for word in targets if word.unsolvable]
        if options["check"] and flagged:
            raise CommandError(f"No solver gets these within six: {', '.join(flagged)}")

    def rank(self, config: BankConfig, local: bool, console: Console) -> None:
        with Progress(console=console, redirect_stdout=False, transient=True) as bar:
            task = bar.add_task(f"Ranking {escape(config.english_name)}", total=len(PIECES))
            foreground.rank(config, local=local, show=lambda n: bar.update(task, completed=n))
            bar.update(task, completed=len(PIECES))
            bar.live.transient = False  # the bar stays on screen only if the ranking succeeded
