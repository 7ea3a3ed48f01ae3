"""Template filters for the admin's pages."""

from typing import Any

from django import template
from django.utils.translation import gettext_lazy as _

from game.banks import snapshots
from game.banks.config import BankConfig
from game.models import Bank, Status, Word
from game.play import judging
from game.rules import BEST_PLAY
from game.wordfiles.rows import IGNORED, ROLES
from radar.models import RadarWord

register = template.Library()

LABELS = {field.name: field.verbose_name for field in Word._meta.concrete_fields} | {
    "word": _("word"),
    "pinned": _("pinned"),
    "note": _("note"),
    IGNORED: _("ignored"),
    BEST_PLAY: _("Best play"),
}
STATUSES = dict(Status.choices + RadarWord.Status.choices)


@register.filter
def label(name: str) -> Any:
    """Returns the display name of a field, a column or a solver."""
    return LABELS.get(name, name)


@register.simple_tag
def column_roles() -> tuple[str, ...]:
    return ROLES


@register.filter
def shown_as(value: Any, field: str) -> Any:
    if isinstance(value, bool):
        return _("yes") if value else _("no")
    return STATUSES.get(value, value) if field == "status" else value


@register.filter
def capitalised(text: str, config: BankConfig) -> str:
    return config.capitalise(text)


@register.filter
def replays(word: Word) -> list[dict[str, Any]]:
    """Returns each solver's game on this word, with its tiles from left to right."""
    config = Bank.objects.configs()[word.language]
    games = judging.replays(snapshots.current(config), word.text, word.replays or {})
    for game in games:
        for row in game["rows"]:
            spelling = row.get("spelling", row["guess"])
            tiles = list(zip(config.capitalise(spelling), row["colors"], strict=True))
            row["tiles"] = tiles[::-1] if config.is_right_to_left else tiles
    return games
