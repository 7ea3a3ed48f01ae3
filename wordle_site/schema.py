"""Serves /api/schema from a cache. drf-spectacular's view would rebuild it for every request."""

from functools import cache
from typing import Any

from drf_spectacular.generators import SchemaGenerator
from rest_framework.request import Request
from rest_framework.response import Response

from game.api.endpoint import Endpoint


class Schema(Endpoint):
    schema = None

    def get(self, request: Request) -> Response:
        return Response(_document())


@cache
def _document() -> Any:
    return SchemaGenerator().get_schema(public=True)  # type: ignore[no-untyped-call]
