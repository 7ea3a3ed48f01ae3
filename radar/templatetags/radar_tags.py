"""The filter by which a page decides whether to link to Radar."""

from django import template

from game.banks import snapshots
from game.banks.config import BankConfig
from radar import word_pool

register = template.Library()


@register.filter
def has_radar(config: BankConfig) -> bool:
    return bool(word_pool.of(snapshots.current(config)))
