"""Radar's app, which checks its future boards whenever words change."""

from django.apps import AppConfig


class RadarConfig(AppConfig):
    name = "radar"

    def ready(self) -> None:
        from game.models import words_changed
        from radar import boards

        words_changed.connect(boards.replace_invalid)
