"""The game's app, which gives `game.messages` Django's translator."""

from django.apps import AppConfig
from django.utils.translation import gettext

from game import messages


class GameConfig(AppConfig):
    name = "game"

    def ready(self) -> None:
        messages.translate = gettext
