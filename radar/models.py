from django.db import models

from game.models import CuratedWord, language_choices
from radar.board import LENGTHS


class RadarWord(CuratedWord):
    class Status(models.TextChoices):
        ACTIVE = "active"
        REJECTED = "rejected"

    LENGTHS = LENGTHS

    status = models.CharField(max_length=8, choices=Status, default=Status.ACTIVE)

    class Meta(CuratedWord.Meta):
        verbose_name = "Radar word"


class DailyBoard(models.Model):
    """Made on its own day, from the system's randomness, so no future board exists to leak."""

    language = models.CharField(max_length=8, choices=language_choices)
    date = models.DateField()
    placements = models.JSONField()

    class Meta:
        constraints = (models.UniqueConstraint("language", "date", name="one_board_a_day"),)

    def __str__(self) -> str:
        return f"{self.language} {self.date}"
