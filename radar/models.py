from django.db import models

from game.models import CuratedWord, Dated
from radar.board import LENGTHS, Board, Placement


class RadarWord(CuratedWord):
    class Status(models.TextChoices):
        ACTIVE = "active"
        REJECTED = "rejected"

    LENGTHS = LENGTHS

    status = models.CharField(max_length=8, choices=Status, default=Status.ACTIVE)

    class Meta(CuratedWord.Meta):
        verbose_name = "Radar word"


class DailyBoard(Dated):
    placements = models.JSONField()

    class Meta:
        constraints = (models.UniqueConstraint("language", "date", name="one_board_a_day"),)

    @property
    def board(self) -> Board:
        return Board(tuple(Placement(*placement) for placement in self.placements))
