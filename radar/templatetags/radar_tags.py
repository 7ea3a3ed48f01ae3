from django import template

from game import snapshots
from game.languages import Language
from radar import word_pool

register = template.Library()


@register.filter
def has_radar(language: Language) -> bool:
    return bool(word_pool.of(snapshots.current(language)))
