"""The requests and replies of the solver tool, the review and the openers."""

from typing import Any

from django.utils.translation import gettext, gettext_lazy
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from game.api.fields import FlagField, ListField, WholeNumberField, WordField, colors_field
from game.api.serializers import ScoredRow, Shape
from game.rules import MAX_ATTEMPTS, WORD_LENGTH
from solver.engine.lexicon import MARKS

MAX_ROWS = 12  # some games allow more than six


@extend_schema_field(
    {
        "oneOf": [
            {"type": "string", "pattern": "^[gyx]{5}$"},
            {
                "type": "array",
                "items": {"type": "string", "enum": list(MARKS)},
                "minItems": WORD_LENGTH,
                "maxItems": WORD_LENGTH,
            },
        ]
    }
)
class FeedbackField(serializers.Field[str, Any, str, Any]):
    default_error_messages = {
        "invalid": gettext_lazy("A result is five of g, y and x, such as “gyxxx”.")
    }

    def to_internal_value(self, data: Any) -> str:
        marks = list(data) if isinstance(data, str | list) else []
        if len(marks) != WORD_LENGTH or any(mark not in tuple(MARKS) for mark in marks):
            self.fail("invalid")
        return "".join(marks)


class SolverRow(Shape):
    guess = WordField()
    result = FeedbackField()


class SolverRequest(Shape):
    rows = ListField(child=SolverRow(), max_length=MAX_ROWS)
    hardMode = FlagField(default=False)


class LetterCount(Shape):
    letter = serializers.CharField()
    count = serializers.IntegerField(help_text="The fitting words that hold the letter.")


class ValuedWord(Shape):
    word = serializers.CharField()
    expectedGuesses = serializers.FloatField(help_text="From this one on, if best play follows.")
    estimated = serializers.BooleanField(help_text="The position was too large to search.")


class Alternative(ValuedWord):
    rare = serializers.BooleanField(help_text="It is no target.")


class Clash(Shape):
    letter = serializers.CharField(allow_null=True)
    rows = serializers.ListField(child=serializers.IntegerField(), help_text="Counted from 1.")
    message = serializers.CharField()


class SpelledReply(Shape):
    spellings = serializers.DictField(
        child=serializers.CharField(), help_text="The words that are written otherwise than played."
    )


class SolverReply(SpelledReply):
    total = serializers.IntegerField()
    answers = serializers.IntegerField(help_text="How many of those can be the answer.")
    alternatives = Alternative(many=True, help_text="Up to three, the suggestion first.")
    clash = Clash(allow_null=True, help_text="Why no word fits.")
    candidates = serializers.ListField(child=serializers.CharField())
    likely = serializers.ListField(child=serializers.CharField())
    plausible = serializers.ListField(
        child=serializers.CharField(), help_text="Common words that fit and are no targets."
    )
    suggestion = serializers.CharField(allow_null=True)
    letterFrequencies = LetterCount(many=True)
    emptiedBy = serializers.IntegerField(
        allow_null=True, help_text="The row, counted from 1, after which no word fits."
    )


class ReviewRequest(Shape):
    wordId = WholeNumberField(required=False)
    word = WordField(required=False, help_text="In place of wordId, for a game played elsewhere.")
    guesses = ListField(child=WordField(), min_length=1, max_length=MAX_ATTEMPTS)
    hardMode = FlagField(default=False)

    def validate(self, params: dict[str, Any]) -> dict[str, Any]:
        if ("word" in params) == ("wordId" in params):
            raise serializers.ValidationError(gettext("Give either wordId or word."))
        return params


class Marks(Shape):
    skill = serializers.IntegerField(min_value=0, max_value=99)
    luck = serializers.IntegerField(min_value=0, max_value=99)


class Group(Shape):
    colors = colors_field()
    count = serializers.IntegerField()
    words = serializers.ListField(child=serializers.CharField(), help_text="The commonest few.")


class Split(Shape):
    groups = serializers.IntegerField(help_text="How many ways the guess can be coloured.")
    largest = Group(many=True)


class Account(Shape):
    expected = serializers.FloatField()
    cost = serializers.FloatField()
    gain = serializers.FloatField()


class ReviewRow(ScoredRow, Marks):
    cost = serializers.FloatField(help_text="The guesses that the choice cost.")
    gain = serializers.FloatField(help_text="The guesses that luck saved. Bad luck is negative.")
    before = serializers.IntegerField()
    after = serializers.IntegerField(help_text="0 after the winning guess.")
    expectedAfter = serializers.FloatField()
    hasLuck = serializers.BooleanField(help_text="False if no other answer would have changed it.")
    best = serializers.CharField()
    bestColors = colors_field()
    bestIsRare = serializers.BooleanField()
    expectedGuesses = serializers.FloatField()
    bestExpectedGuesses = serializers.FloatField()
    estimated = serializers.BooleanField()
    possible = serializers.ListField(child=serializers.CharField())
    split = Split()
    bestSplit = Split(allow_null=True)
    remaining = serializers.ListField(child=serializers.CharField())
    advises = serializers.BooleanField(help_text="The notes tell why `best` was better.")
    notes = serializers.ListField(child=serializers.CharField())


class ReviewReply(Marks, SpelledReply):
    rows = ReviewRow(many=True)
    summary = serializers.CharField()
    turningPoint = serializers.IntegerField(help_text="The row that mattered most, from 1, or 0.")
    basis = serializers.CharField(allow_blank=True, help_text="Which answers count as possible.")
    expectedAtStart = serializers.FloatField()
    account = Account(help_text="The totals to one decimal, rounded so that they add up.")


class OpenersQuery(Shape):
    word = WordField(required=False)
    hardMode = serializers.BooleanField(default=False)


class AskedOpener(ValuedWord):
    skill = serializers.IntegerField(min_value=0, max_value=99)
    notes = serializers.ListField(child=serializers.CharField())


class OpenersReply(SpelledReply):
    openers = ValuedWord(many=True)
    asked = AskedOpener(required=False)
