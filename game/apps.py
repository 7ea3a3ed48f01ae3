from django.apps import AppConfig
from django.utils.translation import gettext

from game import messages


class GameConfig(AppConfig):
    name = "game"

    def ready(self) -> None:
        from game import examples  # noqa: F401 (so that a server builds them ahead)

        messages.translate = gettext
