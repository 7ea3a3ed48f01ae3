"""Draws a practice word that suits a player's skill."""

from collections.abc import Container, Sequence
from random import Random

from game.bank import Answer

WIDTH = 0.25  # in attempts: docs/architecture.md gives the reason


def draw(
    targets: Sequence[Answer],
    skill: float,
    *,
    daily_id: int | None,
    exclude: Container[int],
    random: Random,
) -> Answer | None:
    others = [target for target in targets if target.id != daily_id]
    pool = [target for target in others if target.id not in exclude] or others
    if not pool:
        return None
    # Far outside the bank's range the weights flatten, and a weak player would get hard words.
    ratings = sorted(target.rating for target in targets)
    edge = len(ratings) // 20
    skill = min(max(skill, ratings[edge]), ratings[-1 - edge])
    weights = [1 / (1 + ((target.rating - skill) / WIDTH) ** 2) for target in pool]
    return random.choices(pool, weights)[0]
