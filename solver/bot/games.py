"""Where the bot plays. The default is the site's own rules and bank, in this process."""

from abc import ABC, abstractmethod
from collections import Counter
from dataclasses import replace
from random import Random

from game.banks.config import BankConfig
from game.banks.snapshots import Snapshot
from game.play import judging
from game.rules import MAX_ATTEMPTS
from solver.bot.strategies import Rows


class BotError(Exception):
    """The bot cannot go on; the message says why."""


class Crash(Exception):
    """The game in hand is lost, but another can be started."""


class Game(ABC):
    @abstractmethod
    def start(self) -> None:
        """Begins a game."""

    @abstractmethod
    def guess(self, word: str, attempt: int) -> str | None:
        """The feedback, or None if the game refuses the word."""

    @abstractmethod
    def answer(self) -> str:
        """The answer of the game that was just lost."""

    def play_out(self, rows: Rows) -> None:
        """Uses up the attempts, with a word that the game is known to take."""
        for attempt in range(len(rows) + 1, MAX_ATTEMPTS + 1):
            self.guess(rows[-1][0], attempt)

    def close(self) -> None:  # noqa: B027 (most games have nothing to close)
        pass


class LocalGame(Game):
    def __init__(self, snapshot: Snapshot, random: Random) -> None:
        if not snapshot.targets:
            raise BotError(f"The {snapshot.config.english_name} bank has no targets.")
        self._snapshot = snapshot
        self._random = random

    def start(self) -> None:
        self._secret = self._random.choice(self._snapshot.targets)

    def guess(self, word: str, attempt: int) -> str | None:
        self._reply = judging.judge(self._snapshot, self._secret, word, attempt)
        return "".join(self._reply["colors"]) if self._reply["valid"] else None

    def answer(self) -> str:
        return str(self._reply["word"])


def with_letter_shares(snapshot: Snapshot) -> BankConfig:
    """Returns the config of an owner's bank, plus the letter shares and first word for the bot."""
    if not snapshot.targets:
        raise BotError(f"The {snapshot.config.english_name} bank has no targets.")
    letters = Counter("".join(snapshot.displayable()))
    shares = {letter: 100 * count / letters.total() for letter, count in letters.items()}
    return replace(snapshot.config, letter_shares=shares, first_word=min(snapshot.displayable()))
