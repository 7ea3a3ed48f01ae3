"""Radar's words and its stored daily boards."""

from django.db import models
from django.utils.translation import gettext_lazy as _

from game.models import CuratedWord, Dated
from radar.grid import LENGTHS, Board, Placement


class RadarWord(CuratedWord):
    class Status(models.TextChoices):
        ACTIVE = "active", _("Active")
        REJECTED = "rejected", _("Rejected")

    LENGTHS = LENGTHS

    status = models.CharField(_("status"), max_length=8, choices=Status, default=Status.ACTIVE)

    class Meta(CuratedWord.Meta):
        verbose_name = _("Radar word")
        verbose_name_plural = _("Radar words")


class DailyBoard(Dated):
    placements = models.JSONField()

    class Meta:
        constraints = (models.UniqueConstraint("language", "date", name="one_board_a_day"),)

    @property
    def board(self) -> Board:
        return Board(tuple(Placement(*placement) for placement in self.placements))
