"""What the solvers may know of a word bank."""

import hashlib
import zlib
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from game import rules
from game.banks.config import BankConfig
from solver.engine.puzzle import Puzzle
from solver.engine.targets_first import TargetsFirstPuzzle

KNOWN_RANK = 5000  # a word up to this usage rank counts as one that players know
# Up to this rank a word is common: a player, or another game, may take it for an answer.
COMMON_RANK = 7500
# The engine's own source, so that a changed solver or constant makes every site rank again.
SOURCES = [Path(rules.__file__), *sorted(Path(__file__).parent.glob("*.py"))]
METHOD = zlib.crc32("".join(path.read_text("utf-8") for path in SOURCES).encode())


@dataclass(frozen=True)
class Vocabulary:
    config: BankConfig
    targets: tuple[str, ...]
    ranks: dict[str, int | None]  # every word that may be played, with its usage rank

    @cached_property
    def known(self) -> dict[str, int]:
        """The words that players know, with their ranks. An unranked target gets KNOWN_RANK."""
        common = {word: rank for word, rank in self.ranks.items() if rank and rank <= KNOWN_RANK}
        return common | {target: self.ranks[target] or KNOWN_RANK for target in self.targets}

    def is_common(self, word: str) -> bool:
        """Whether this is a common word. In a bank with no usage ranks, every word is."""
        if not self._has_ranks:
            return word in self.ranks
        if word in self.known:
            return True
        rank = self.ranks.get(word)
        return rank is not None and 0 < rank <= COMMON_RANK

    @cached_property
    def _has_ranks(self) -> bool:
        return any(self.ranks.values())

    @cached_property
    def puzzle(self) -> Puzzle:
        """Cached, so that the solvers of one ranking share its matrix."""
        return Puzzle(self.targets, self.ranks, vowels=self.config.vowels)

    @cached_property
    def usage(self) -> dict[str, int]:
        """Every word's usage rank. The words that players do not know all tie for last."""
        return dict.fromkeys(self.ranks, 2**31) | self.known

    @cached_property
    def targets_first(self) -> TargetsFirstPuzzle:
        return TargetsFirstPuzzle.of(self.puzzle.lexicon, self.targets, self.usage)

    @cached_property
    def fingerprint(self) -> str:
        """Changes whenever something that a ranking depends on does."""
        words = sorted(self.targets), sorted(self.ranks), sorted(self.known.items())
        inputs = METHOD, self.config.vowels, self.config.popular_openers, words
        return hashlib.sha256(repr(inputs).encode()).hexdigest()
