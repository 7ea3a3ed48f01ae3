"""Plays games with a strategy, and learns from each."""

import time
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field

from game.rules import MAX_ATTEMPTS, WIN
from solver.bot import log
from solver.bot.dictionary import DictionaryFile
from solver.bot.games import BotError, Crash, Game
from solver.bot.strategies import Rows, Strategy

MOST_CRASHES = 5  # in a row
SAVE_EVERY = 0.5  # seconds; in process, a save after every game would take most of the time


@dataclass
class Tally:
    outcomes: Counter[str] = field(default_factory=Counter)
    known: int = 0  # games whose answer was in the dictionary beforehand

    @property
    def won(self) -> int:
        return sum(count for outcome, count in self.outcomes.items() if outcome.isdigit())

    def lines(self) -> list[str]:
        def rate(games: int) -> str:
            return (
                f"{self.won / games:.2%} ({self.won:,} of {games:,})" if games else "no such games"
            )

        counts = ", ".join(f"{name}: {count:,}" for name, count in sorted(self.outcomes.items()))
        return [
            f"Win rate over all games: {rate(self.outcomes.total())}",
            f"Win rate over games whose answer it already knew: {rate(self.known)}",
            f"Outcomes: {counts or 'none'}",
        ]


@dataclass
class Player:
    strategy: Strategy
    game: Game
    log: log.Log
    file: DictionaryFile | None
    tally: Tally = field(default_factory=Tally)
    _saved_at: float = 0.0

    def run(self, games: int, on_game: Callable[[], None]) -> None:
        crashes = 0
        self._save()  # a file that cannot be written shows now, and not after an hour's play
        try:
            while self.tally.outcomes.total() < games:
                try:
                    self._play_and_learn()
                except Crash as crash:
                    self.log.crash(crash)
                    crashes += 1
                    if crashes == MOST_CRASHES:
                        raise BotError(
                            f"Gave up after {crashes} errors in a row: {crash}"
                        ) from None
                    time.sleep(crashes - 1)
                else:
                    crashes = 0
                    on_game()
                if time.monotonic() - self._saved_at > SAVE_EVERY:
                    self._save()
        finally:
            self._save()
            self.game.close()

    def _play_and_learn(self) -> None:
        dictionary = self.strategy.dictionary
        answer, outcome = self._play_one_game()
        self.tally.outcomes[outcome] += 1
        if answer in dictionary.place:
            self.tally.known += 1
        dictionary.learn(answer)
        self.log.word(answer, outcome)

    def _play_one_game(self) -> tuple[str, str]:
        """The answer, and the outcome as the log has it."""
        self.game.start()
        rows: Rows = ()
        while len(rows) < MAX_ATTEMPTS:
            word = self.strategy.choose(rows)
            if word is None:
                self.game.play_out(rows)
                return self.game.answer(), log.NOTHING_FITTED
            feedback = self.game.guess(word, len(rows) + 1)
            if feedback == WIN:
                return word, str(len(rows) + 1)
            if feedback:
                rows += ((word, feedback),)
            else:
                self._forget(word)
        return self.game.answer(), log.FAIL

    def _forget(self, word: str) -> None:
        dictionary = self.strategy.dictionary
        first_word = self.strategy.config.first_word
        self.log.word(word, log.REFUSED)
        dictionary.forget(word)
        if not dictionary.words:
            if word == first_word:
                raise BotError("The game refused every word. Give a --dictionary with others.")
            dictionary.learn(first_word)

    def _save(self) -> None:
        if self.file:
            self.file.save(self.strategy.dictionary)
        self._saved_at = time.monotonic()
