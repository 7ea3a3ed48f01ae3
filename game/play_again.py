"""Draws a practice word that suits a player's skill."""

from collections.abc import Set
from datetime import date
from functools import lru_cache
from random import Random

from game import clock, schedule
from game.bank import Answer, Snapshot
from game.languages import LANGUAGES

WIDTH = 0.25  # in attempts: docs/architecture.md gives the reason


def draw(snapshot: Snapshot, skill: float, exclude: Set[int], random: Random) -> Answer | None:
    others, lowest, highest = _choices(snapshot, clock.today(snapshot.language))
    pool = [target for target in others if target.id not in exclude] or others
    # Far outside the bank's range the weights flatten, and a weak player would get hard words.
    skill = min(max(skill, lowest), highest)
    # Keeping a random word with its weight as the chance spares us weighing them all.
    while pool:
        target = random.choice(pool)
        if random.random() < 1 / (1 + ((target.rating - skill) / WIDTH) ** 2):
            return target
    return None


@lru_cache(maxsize=len(LANGUAGES))
def _choices(snapshot: Snapshot, today: date) -> tuple[list[Answer], float, float]:
    """The targets but today's, and the 5th and 95th percentiles of the ratings."""
    if not snapshot.targets:
        return [], 0, 0
    daily_id = schedule.word_id_on(today, snapshot) if today >= clock.FIRST_DAY else None
    ratings = sorted(target.rating for target in snapshot.targets)
    edge = len(ratings) // 20
    return [t for t in snapshot.targets if t.id != daily_id], ratings[edge], ratings[-1 - edge]
