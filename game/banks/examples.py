"""Words for the rules, from the bank itself."""

from typing import NamedTuple

from game.banks.snapshots import Snapshot, derived
from game.rules import WORD_LENGTH


class Examples(NamedTuple):
    plain: str  # five different letters
    doubled: str  # one letter twice
    has_hints: bool


@derived
def of(snapshot: Snapshot) -> Examples:
    """The bank's example words. Common guesses are preferred, as they give no answer away."""
    targets = {target.text for target in snapshot.targets}
    ranks = snapshot.displayable()
    preferred = set(snapshot.config.examples)
    if not snapshot.config.ready_made:  # in a short list, an answer would be a real clue
        preferred -= targets

    def best(distinct_letters: int) -> str:
        """Empty if a tiny bank has no such word."""
        return min(
            (word for word in ranks if len(set(word)) == distinct_letters),
            key=lambda word: (word not in preferred, word in targets, ranks[word] or 2**31, word),
            default="",
        )

    has_hints = any(target.hint for target in snapshot.targets)
    return Examples(best(WORD_LENGTH), best(WORD_LENGTH - 1), has_hints)
