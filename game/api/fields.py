"""Serializer fields that several endpoints share. Each takes one JSON type and coerces none."""

import math
from typing import Any

from django.utils.translation import gettext_lazy
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from game.banks.catalogue import active
from game.rules import ABSENT, CORRECT, FIVE_LETTERS, PRESENT, WORD_LENGTH


def normalised(text: str) -> str:
    """The text as the active bank compares it."""
    # It is cut first, since the time to compose accents grows with the square of their number.
    return active.get().normalise(text.strip()[:50])


@extend_schema_field({"type": "string", "example": "crane"})
class WordField(serializers.Field[str, Any, str, Any]):
    default_error_messages = {
        "invalid": gettext_lazy("A guess is five letters of this game’s alphabet.")
    }
    lengths = FIVE_LETTERS

    def to_internal_value(self, data: Any) -> str:
        word = normalised(data) if isinstance(data, str) else ""
        if not active.get().is_word(word, self.lengths):
            self.fail("invalid")
        return word


class WholeNumberField(serializers.IntegerField):
    def to_internal_value(self, data: Any) -> int:
        if type(data) is float and data.is_integer():
            return int(data)
        if type(data) is not int:
            self.fail("invalid")
        return data


class FiniteField(serializers.FloatField):
    default_error_messages = {"invalid": gettext_lazy("A finite number is required.")}

    def to_internal_value(self, data: Any) -> float:
        try:
            if type(data) in (int, float) and math.isfinite(data):
                return float(data)
        except OverflowError:
            pass
        self.fail("invalid")


class FlagField(serializers.BooleanField):
    def to_internal_value(self, data: Any) -> bool:
        if not isinstance(data, bool):
            self.fail("invalid", input=data)
        return data


class ListField(serializers.ListField):
    """Checks the length first and stops at the first bad item, so a bad list costs little."""

    def run_child_validation(self, data: Any) -> list[Any]:
        self.run_validators(data)
        items = []
        for place, item in enumerate(data):
            try:
                items.append(self.child.run_validation(item))
            except serializers.ValidationError as error:
                raise serializers.ValidationError({place: error.detail}) from None
        return items


def colors_field(*, required: bool = True) -> serializers.ListField:
    return serializers.ListField(
        child=serializers.ChoiceField([CORRECT, PRESENT, ABSENT]),
        min_length=WORD_LENGTH,
        max_length=WORD_LENGTH,
        required=required,
    )
