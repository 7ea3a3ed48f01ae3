"""Replays a game's moves on a board, and reports only what they uncovered."""

from typing import Any

from django.utils.translation import gettext as _

from radar.grid import Board, Cell, Placement

TIERS = ((42, "Fantastic"), (38, "Great"), (34, "Good"), (0, "Keep going"))


class IllegalMove(Exception):
    """The message names the rule."""


def marks(board: Board) -> dict[str, list[Cell]]:
    """What the radar shows. Sorted, since the words' own order would tell their lengths."""
    return {
        "radar": sorted(placement.cells[-1] for placement in board.placements),
        "starts": sorted(p.cells[0] for p in board.placements) if board.marks_starts else [],
    }


class Game:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.letters = board.letters
        self.uncovered: set[Cell] = set()
        self.guessed: set[str] = set()
        self.bonuses: dict[Placement, int] = {}  # of the found words, in order
        self.has_guess = False
        self.gave_up = False

    @property
    def over(self) -> bool:
        stuck = self.uncovered.issuperset(self.letters) and not self.has_guess
        return self.gave_up or stuck or len(self.bonuses) == len(self.board.placements)

    def make(self, move: dict[str, Any]) -> None:
        if self.over:
            raise IllegalMove(_("The game is already over."))
        if "reveal" in move:
            self._reveal(tuple(move["reveal"]))
        elif "guess" in move:
            self._guess(move["guess"])
        else:
            self.gave_up = True

    def report(self) -> dict[str, Any]:
        score = sum(len(placement.word) + bonus for placement, bonus in self.bonuses.items())
        report = {
            "cells": [
                {"row": row, "column": column, "letter": self.letters.get((row, column))}
                for row, column in sorted(self.uncovered)
            ],
            "found": [
                {"word": p.word, "base": len(p.word), "bonus": bonus, "cells": p.cells}
                for p, bonus in self.bonuses.items()
            ],
            "score": score,
            "canGuess": self.has_guess and not self.over,
            "over": self.over,
            **marks(self.board),
        }
        if self.over:
            report["tier"] = next(tier for least, tier in TIERS if score >= least)
            report["words"] = [placement.word for placement in self.board.placements]
            report["layout"] = [{"word": p.word, "cells": p.cells} for p in self.board.placements]
        return report

    def _reveal(self, cell: Cell) -> None:
        if cell in self.uncovered:
            raise IllegalMove(_("That cell is already uncovered."))
        self.uncovered.add(cell)
        if cell in self.letters:
            self.has_guess = True

    def _guess(self, word: str) -> None:
        if word in self.guessed:
            raise IllegalMove(_("You have already tried that word."))
        if not self.has_guess:
            raise IllegalMove(_("Uncover a letter to earn a guess."))
        self.guessed.add(word)
        self.has_guess = False
        for placement in self.board.placements:
            if placement.word == word:
                self.bonuses[placement] = len(set(placement.cells) - self.uncovered)
                self.uncovered.update(placement.cells)
