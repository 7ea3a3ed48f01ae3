"""The words that boards are made from."""

from collections.abc import Set

from game.banks.config import BankConfig
from game.banks.snapshots import Snapshot, loaded
from radar.grid import LENGTHS
from radar.models import RadarWord

FEWEST = 10  # of each length, for there to be a game at all

Pool = dict[int, list[str]]  # by length, alphabetically


@loaded
def of(snapshot: Snapshot) -> Pool:
    return build(snapshot.config, snapshot.never_shown.keys())


def build(config: BankConfig, never_shown: Set[str]) -> Pool:
    """The active words that the main game may also show. Empty if there are too few."""
    if config.is_right_to_left:  # words run to the right on a board
        return {}
    active = RadarWord.objects.of(config).filter(status=RadarWord.Status.ACTIVE)
    words = sorted(set(active.values_list("text", flat=True)) - never_shown)
    pool = {length: [word for word in words if len(word) == length] for length in LENGTHS}
    return pool if min(map(len, pool.values())) >= FEWEST else {}
