"""What a language's dictionaries offer, before any editorial decision."""

from collections.abc import Callable
from dataclasses import dataclass

LENGTHS = range(4, 7)


@dataclass(frozen=True)
class Source:
    words: set[str]  # every spelling of four to six letters
    answers: set[str]  # those that the filters take for fair answers
    frequency: Callable[[str], float]
