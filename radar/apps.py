from django.apps import AppConfig


class RadarConfig(AppConfig):
    name = "radar"

    def ready(self) -> None:
        from game.models import words_changed
        from radar import dealing

        words_changed.connect(dealing.redeal_spoilt)
