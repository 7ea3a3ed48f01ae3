"""Draws a practice word that suits a player's skill."""

from collections.abc import Set
from random import Random

from game.banks.snapshots import Answer, Snapshot, derived
from game.days import clock, schedule

WIDTH = 0.25  # in attempts: docs/architecture.md gives the reason


def draw(snapshot: Snapshot, skill: float, exclude: Set[int], random: Random) -> Answer | None:
    today, (lowest, highest) = clock.today(snapshot.config), _rating_range(snapshot)
    has_begun = today >= snapshot.config.first_day
    daily_id = schedule.word_id_on(today, snapshot) if has_begun else None
    # By their letters, since a day can have an id of its own.
    daily, played = (
        {snapshot.answers[id].text for id in ids if id in snapshot.answers}
        for ids in ([daily_id or 0], exclude)
    )
    others = [target for target in snapshot.targets if target.text not in daily]
    pool = [target for target in others if target.text not in played] or others
    # Far outside the bank's range the weights flatten, and a weak player would get hard words.
    skill = min(max(skill, lowest), highest)
    # Keeping a random word with its weight as the chance spares us weighing them all.
    while pool:
        target = random.choice(pool)
        if random.random() < 1 / (1 + ((target.rating - skill) / WIDTH) ** 2):
            return target
    return None


@derived
def _rating_range(snapshot: Snapshot) -> tuple[float, float]:
    """Their 5th and 95th percentiles."""
    ratings = sorted(target.rating for target in snapshot.targets) or [0]
    edge = len(ratings) // 20
    return ratings[edge], ratings[-1 - edge]
