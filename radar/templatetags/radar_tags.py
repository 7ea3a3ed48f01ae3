from django import template

from game.banks import snapshots
from game.banks.config import Language
from radar import word_pool

register = template.Library()


@register.filter
def has_radar(language: Language) -> bool:
    return bool(word_pool.of(snapshots.current(language)))
