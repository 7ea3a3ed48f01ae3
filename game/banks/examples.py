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
    """A common guess is best, since it gives no answer away. A tiny bank may lack either kind."""
    targets, ranks = {target.text for target in snapshot.targets}, snapshot.displayable()
    preferred = snapshot.config.examples
    if snapshot.dictionary:  # the pack's own two, which its maker has read
        ranks = dict.fromkeys(set(preferred) - targets - snapshot.never_shown.keys()) | ranks

    def best(distinct_letters: int) -> str:
        return min(
            (word for word in ranks if len(set(word)) == distinct_letters),
            key=lambda word: (word not in preferred, word in targets, ranks[word] or 2**31, word),
            default="",
        )

    has_hints = any(target.hint for target in snapshot.targets)
    return Examples(best(WORD_LENGTH), best(WORD_LENGTH - 1), has_hints)
