"""The words of a new bank's list that its Radar could hide, so that more of a lesson is played."""

from typing import NamedTuple

from game.banks.config import BankConfig
from game.models import Status, Word
from game.rules import WORD_LENGTH
from game.wordfiles.rows import WordFile
from radar.grid import LENGTHS
from radar.word_pool import FEWEST


class Offer(NamedTuple):
    words: list[str]  # their spellings

    @property
    def counts(self) -> list[int]:
        """The number of words of each length, shortest first."""
        return [sum(len(word) == length for word in self.words) for length in LENGTHS]

    @property
    def is_enough(self) -> bool:
        return min(self.counts) >= FEWEST


def of(file: WordFile, config: BankConfig) -> Offer:
    """The offer is empty unless it has words that the main game cannot use."""
    never_shown = Word.objects.never_shown_in_base(config)
    rows = (row for row in file.rows if not row.problem and row.status in (None, Status.TARGET))
    spellings = {config.normalise(row.word): config.spell(row.word) for row in rows}
    words = [
        spelling
        for text, spelling in spellings.items()
        if config.is_word(text, LENGTHS) and text not in never_shown
    ]
    is_useful = not config.is_right_to_left and any(len(word) != WORD_LENGTH for word in words)
    return Offer(words if is_useful else [])
