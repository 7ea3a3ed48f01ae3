"""What all the API's views share."""

from collections.abc import Mapping
from datetime import date
from typing import Any

from django.utils.translation import gettext as _
from rest_framework.exceptions import NotFound
from rest_framework.views import APIView

from game.api.errors import WrongClock
from game.api.serializers import ErrorReply, Shape
from game.banks import snapshots
from game.banks.catalogue import active
from game.days import clock


class Endpoint(APIView):
    metadata_class = None


def replies(serializer_class: type[Shape]) -> dict[int, type[Shape]]:
    """An endpoint's responses, for the schema."""
    return {200: serializer_class} | dict.fromkeys((400, 404, 413, 415, 429), ErrorReply)


def validated(serializer_class: type[Shape], data: Mapping[str, Any] | list[Any]) -> dict[str, Any]:
    serializer = serializer_class(data=data)
    serializer.is_valid(raise_exception=True)
    return dict(serializer.validated_data)


def active_snapshot() -> snapshots.Snapshot:
    return snapshots.current(active.get())


def today_or_503() -> date:
    config = active.get()
    today = clock.today(config)
    if today < config.first_day:
        raise WrongClock
    return today


def answer_or_404(snapshot: snapshots.Snapshot, word_id: int) -> snapshots.Answer:
    if word_id not in snapshot.answers:
        raise NotFound(_("This site has no word with that id."))
    return snapshot.answers[word_id]
