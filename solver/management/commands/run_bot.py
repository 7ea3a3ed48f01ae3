"""The command that runs the learning bot."""

import sys
from contextlib import nullcontext, suppress
from importlib.util import find_spec
from pathlib import Path
from random import Random
from typing import Any

from django.core.management import CommandError, CommandParser
from rich.console import Console
from rich.progress import Progress

from game.banks import languages, snapshots
from game.banks.config import BankConfig
from game.management.base import SiteCommand
from game.wordfiles.text import WordFileError, decode
from solver.bot import log
from solver.bot.dictionary import Dictionary, DictionaryFile
from solver.bot.games import BotError, Game, LocalGame, with_letter_shares
from solver.bot.player import Player
from solver.bot.strategies import STRATEGIES
from solver.bot.terminal import TerminalGame


class Command(SiteCommand):
    help = "Runs a bot that learns the dictionary by playing."

    def add_arguments(self, parser: CommandParser) -> None:
        add = parser.add_argument
        add("--games", type=int, required=True, help="0 only draws the chart of an earlier log")
        add("--language", default="en", help="a word bank's code")
        add("--dictionary", type=Path, help="a word file, commonest first; the bot updates it")
        add("--log", type=Path, help="a file to append to (default: standard output)")
        add("--seed", type=int, help="fixes the answers of games in process")
        add("--strategy", choices=STRATEGIES, default="letters")
        add("--chart", type=Path, help="draw the log as this image")
        add("--headed", action="store_true", help="show the browser")
        where = parser.add_mutually_exclusive_group()
        where.add_argument("--url", help="play in a browser, at your own Fivefold site")
        where.add_argument("--terminal", action="store_true", help="assist in a game elsewhere")

    def handle(self, *args: Any, **options: Any) -> None:
        self.check_options(options)
        self.unwind_on_sigterm()
        try:
            if options["games"]:
                self.play(self.playing_config(options), options)
            if options["chart"]:
                self.draw(options["log"], options["chart"])
        except (BotError, WordFileError) as error:
            raise CommandError(error) from None

    def playing_config(self, options: dict[str, Any]) -> BankConfig:
        """English and Russian need no site, so that the bot can play on somebody else's."""
        code = options["language"]
        if code in languages.FIRST and (options["url"] or options["terminal"]):
            return languages.get(code).config
        config = self.bank_config(code)
        if config.ready_made and config.letter_shares:
            return config
        return with_letter_shares(snapshots.current(config))

    def check_options(self, options: dict[str, Any]) -> None:
        if options["games"] < (0 if options["chart"] else 1):
            raise CommandError("--games must be at least 1.")
        for option, needed in ("chart", "log"), ("headed", "url"):
            if options[option] and not options[needed]:
                raise CommandError(f"--{option} needs --{needed}.")
        for option, package in ("chart", "matplotlib"), ("url", "playwright"):
            if options[option] and not find_spec(package):
                raise CommandError(f"--{option} needs the bot extra: pip install {package}")
        if options["chart"] and options["chart"].suffix.lower() not in (".png", ".svg", ".pdf"):
            raise CommandError("--chart must end in .png, .svg or .pdf.")

    def play(self, config: BankConfig, options: dict[str, Any]) -> None:
        file = None
        if options["dictionary"]:
            file = self.open_dictionary(options["dictionary"], config)
        dictionary = Dictionary(file.words if file and file.words else [config.first_word])
        strategy = STRATEGIES[options["strategy"]](dictionary, config)
        game = self.make_game(config, options)
        path = options["log"]
        bar = Progress(
            console=Console(stderr=True),
            redirect_stdout=sys.stdout.isatty(),
            disable=options["terminal"],
        )
        task = bar.add_task("Playing", total=options["games"])
        with bar, path.open("a", encoding="utf-8") if path else nullcontext(sys.stdout) as out:
            player = Player(strategy, game, log.Log(out), file)
            try:
                with suppress(KeyboardInterrupt, EOFError):  # both mean "that will do"
                    player.run(options["games"], lambda: bar.advance(task))
            finally:
                bar.stop()
                self.say("\n".join(player.tally.lines()))
                self.say(f"Words in the dictionary: {len(dictionary.words):,}")

    def open_dictionary(self, path: Path, config: BankConfig) -> DictionaryFile:
        try:
            file = DictionaryFile(path, config)
        except WordFileError as error:
            raise CommandError(f"{path}: {error}") from None
        if file.skipped:
            self.say(f"Rows of {path} that hold no playable word: {file.skipped:,}")
        if file.original:
            self.say(f"The bot saves words alone, so the whole file is kept as {file.original}")
        return file

    def make_game(self, config: BankConfig, options: dict[str, Any]) -> Game:
        if options["terminal"]:
            return TerminalGame(config)
        if options["url"]:
            from solver.bot.browser import BrowserGame  # needs the extra

            return BrowserGame(options["url"], config, headed=options["headed"])
        self.ensure_prepared()
        return LocalGame(snapshots.current(config), Random(options["seed"]))

    def draw(self, path: Path, chart: Path) -> None:
        from solver.bot import charts  # needs the extra

        text, _encoding = decode(path.read_bytes())
        games = log.games_in(text)
        if not games:
            raise CommandError(f"{path} holds no games.")
        charts.draw(games, chart)
        self.say(f"Drew {len(games):,} games as {chart}")
