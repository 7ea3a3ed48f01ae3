"""How a guess sorts the possible answers into groups, by the colours that each would give it."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple, Self

import numpy as np

from game.rules import WIN
from solver.engine.lexicon import Lexicon, decode


class Split(NamedTuple):
    groups: dict[str, list[str]]  # by feedback, largest first

    @classmethod
    def of(cls, lexicon: Lexicon, guess: str, words: Sequence[str]) -> Self:
        codes = lexicon.feedback(np.array([lexicon.place[word] for word in words]), guess)
        groups: dict[int, list[str]] = defaultdict(list)
        for word, code in zip(words, codes.tolist(), strict=True):
            groups[code].append(word)
        by_size = sorted(groups, key=lambda code: -len(groups[code]))
        return cls({decode(code): groups[code] for code in by_size})

    @property
    def words_left(self) -> list[int]:
        """For each group, the answers that are still possible after it."""
        return [0 if feedback == WIN else len(words) for feedback, words in self.groups.items()]

    @property
    def mean_left(self) -> float:
        """The answers that are left on average, over all the possible answers."""
        return sum(left**2 for left in self.words_left) / sum(map(len, self.groups.values()))

    @property
    def tells_all_apart(self) -> bool:
        return max(self.words_left) <= 1
