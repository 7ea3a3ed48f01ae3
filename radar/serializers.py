"""The requests and replies of Radar's API."""

from typing import Any

from django.utils.translation import gettext, gettext_lazy
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from game.api.fields import FlagField, ListField, WholeNumberField, WordField
from game.api.serializers import DatedReply, Shape
from radar.grid import LENGTHS, SIZE

MAX_MOVES = 2 * SIZE * SIZE


def cell_field(*, required: bool = True) -> ListField:
    place = WholeNumberField(min_value=0, max_value=SIZE - 1)
    return ListField(child=place, min_length=2, max_length=2, required=required)


class RadarGuessField(WordField):
    default_error_messages = {
        "invalid": gettext_lazy("A guess is four to six letters of this game’s alphabet.")
    }
    lengths = LENGTHS


@extend_schema_field({"oneOf": [{"type": "integer"}, {"type": "string", "maxLength": 100}]})
class SeedField(serializers.CharField):
    """7 and "7" are one seed."""


class PracticeRequest(Shape):
    seed = SeedField(required=False, allow_null=True, max_length=100)
    crossing = FlagField(default=False, help_text="Words may cross where their letters match.")
    firstLetters = FlagField(default=False, help_text="The radar also marks first letters.")


class Move(Shape):
    """Exactly one of the three."""

    reveal = cell_field(required=False)
    guess = RadarGuessField(required=False)
    giveUp = FlagField(required=False)

    def validate(self, move: dict[str, Any]) -> dict[str, Any]:
        if len(move) != 1 or move.get("giveUp") is False:
            raise serializers.ValidationError(gettext("A move is one of reveal, guess and giveUp."))
        return move


class PlayRequest(Shape):
    boardId = serializers.CharField()
    moves = ListField(child=Move(), max_length=MAX_MOVES)


class RadarMarks(Shape):
    radar = serializers.ListField(child=cell_field(), help_text="Where the words end.")
    starts = serializers.ListField(child=cell_field(), help_text="Empty without firstLetters.")


class BoardReply(RadarMarks):
    boardId = serializers.CharField()


class DailyBoardReply(BoardReply, DatedReply):
    pass


class PracticeReply(BoardReply):
    seed = serializers.CharField()


class UncoveredCell(Shape):
    row = serializers.IntegerField()
    column = serializers.IntegerField()
    letter = serializers.CharField(allow_null=True)


class PlacedWord(Shape):
    word = serializers.CharField()
    cells = serializers.ListField(child=cell_field())


class FoundWord(PlacedWord):
    base = serializers.IntegerField()
    bonus = serializers.IntegerField()


class PlayReply(RadarMarks):
    cells = UncoveredCell(many=True)
    found = FoundWord(many=True)
    score = serializers.IntegerField()
    canGuess = serializers.BooleanField()
    over = serializers.BooleanField()
    tier = serializers.CharField(required=False)
    words = serializers.ListField(child=serializers.CharField(), required=False)
    layout = PlacedWord(many=True, required=False)
