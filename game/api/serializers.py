"""Requests are validated with these. Replies are built directly, and described here."""

from typing import Any

from rest_framework import serializers

from game.api.fields import (
    FiniteField,
    FlagField,
    ListField,
    WholeNumberField,
    WordField,
    colors_field,
)
from game.rules import MAX_ATTEMPTS

MAX_EXCLUSIONS = 500


class Shape(serializers.Serializer[Any]):
    pass


class ErrorReply(Shape):
    error = serializers.CharField()


class DailyQuery(Shape):
    date = serializers.DateField(required=False, input_formats=["%Y-%m-%d"])


class WordReply(Shape):
    wordId = serializers.IntegerField()


class DatedReply(Shape):
    puzzle = serializers.IntegerField(help_text="Days since the word bank's first puzzle.")
    date = serializers.DateField()
    nextAt = serializers.DateTimeField(help_text="When today's puzzle gives way to the next.")
    now = serializers.DateTimeField(help_text="The server's clock.")


class DailyReply(WordReply, DatedReply):
    pass


class GuessRequest(Shape):
    wordId = WholeNumberField()
    guess = WordField()
    tryNo = WholeNumberField(min_value=1, max_value=MAX_ATTEMPTS)
    again = FlagField(default=False, help_text="A finished game's details: not to be counted.")


class ScoredRow(Shape):
    guess = serializers.CharField()
    colors = colors_field()


class ReplayRow(ScoredRow):
    spelling = serializers.CharField(required=False, help_text="If it is written otherwise.")


class Replay(Shape):
    solver = serializers.CharField()
    attempts = serializers.IntegerField()
    rows = ReplayRow(many=True)


class Reveal(Shape):
    hint = serializers.CharField(required=False, allow_blank=True)
    word = serializers.CharField(required=False)
    note = serializers.CharField(required=False, help_text="The day's, when its game ends.")
    spelling = serializers.CharField(required=False)
    entry = serializers.CharField(required=False, help_text="As the owner's list wrote the word.")
    difficulty = serializers.FloatField(required=False)
    par = serializers.FloatField(required=False, allow_null=True)
    replays = Replay(many=True, required=False)


class GuessReply(Reveal):
    valid = serializers.BooleanField()
    colors = colors_field(required=False)
    correct = serializers.BooleanField(required=False)


class GiveUpRequest(Shape):
    wordId = WholeNumberField()


class PlayAgainRequest(Shape):
    skillMetric = FiniteField()
    exclude = ListField(child=WholeNumberField(), max_length=MAX_EXCLUSIONS, default=list)


class ValidateReply(Shape):
    valid = serializers.BooleanField()
