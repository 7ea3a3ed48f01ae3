"""The bot as an assistant, for a game that a person plays elsewhere."""

import re

from game.banks.config import BankConfig
from game.rules import score
from solver.bot.games import Game
from solver.bot.strategies import Rows


class TerminalGame(Game):
    def __init__(self, config: BankConfig) -> None:
        self._config = config

    def start(self) -> None:
        self._rows: Rows = ()
        print("New game. Colours: g is correct, y is elsewhere, x is absent; r if it is refused.")

    def guess(self, word: str, attempt: int) -> str | None:
        while True:
            typed = input(f"{attempt}. Play {self._config.capitalise(word)}. Colours? ")
            reply = "".join(typed.lower().split())
            if reply in ("r", "refused"):
                return None
            if re.fullmatch("[gyx]{5}", reply):
                self._rows += ((word, reply),)
                return reply
            print("Type five of g, y and x, such as gyxxx, or r.")

    def play_out(self, rows: Rows) -> None:
        print("I know no word that fits. Finish the game your own way.")

    def answer(self) -> str:
        doubted = None
        while True:
            word = self._config.normalise(input("What was the answer? "))
            if not self._config.is_word(word):
                print(f"Type five letters of the {self._config.english_name} alphabet.")
            elif word == doubted or all(score(guess, word) == marks for guess, marks in self._rows):
                return word
            else:
                doubted = word
                print("That does not fit the colours. If it is right, type it again.")
