"""Draws a practice word that suits a player's skill."""

from collections.abc import Set
from random import Random

from game.banks.snapshots import Answer, Snapshot, derived
from game.days import clock, schedule

WIDTH = 0.25  # in attempts: docs/architecture.md gives the reason


def draw(snapshot: Snapshot, skill: float, exclude: Set[int], random: Random) -> Answer | None:
    """A target near the player's skill, never today's word. None if there is no other."""
    today = clock.today(snapshot.config)
    lowest, highest = _rating_range(snapshot)
    has_begun = today >= snapshot.config.first_day
    daily_id = schedule.word_id_on(today, snapshot) if has_begun else None
    # Words are compared by their letters, since a day can have an id of its own.
    daily = _texts_of(snapshot, {daily_id}) if daily_id else set()
    played = _texts_of(snapshot, exclude)
    others = [target for target in snapshot.targets if target.text not in daily]
    pool = [target for target in others if target.text not in played] or others
    # Far outside the bank's range the weights flatten, and a weak player would get hard words.
    skill = min(max(skill, lowest), highest)
    # A random word is accepted with its weight as the probability, so few weights are computed.
    while pool:
        target = random.choice(pool)
        if random.random() < 1 / (1 + ((target.rating - skill) / WIDTH) ** 2):
            return target
    return None


def _texts_of(snapshot: Snapshot, ids: Set[int]) -> set[str]:
    return {snapshot.answers[id].text for id in ids if id in snapshot.answers}


@derived
def _rating_range(snapshot: Snapshot) -> tuple[float, float]:
    """The 5th and 95th percentiles of the targets' ratings."""
    ratings = sorted(target.rating for target in snapshot.targets) or [0]
    edge = len(ratings) // 20
    return ratings[edge], ratings[-1 - edge]
