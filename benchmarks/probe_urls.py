"""The site, plus an empty DRF view to compare with, and a count of the queries made by guesses."""

import os
import threading
from typing import Any

from django.db.backends.signals import connection_created
from django.urls import path
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response
from waitress.channel import HTTPChannel

from wordle_site import urls
from wordle_site.serving import waitress_fixes

queries: list[str] = []


def count(execute: Any, sql: str, *args: Any) -> Any:
    if threading.current_thread().name.startswith("waitress"):
        queries.append(sql)
    return execute(sql, *args)


def watch(connection: Any, **kwargs: Any) -> None:
    connection.execute_wrappers.append(count)


connection_created.connect(watch)
if os.environ.get("PLAIN_WAITRESS"):
    vars(waitress_fixes).update(Channel=HTTPChannel)


@api_view(["POST"])
def empty(request: Request) -> Response:
    return Response({})


@api_view(["GET"])
def query_count(request: Request) -> Response:
    return Response(len(queries))


urlpatterns = [*urls.urlpatterns, path("empty", empty), path("queries", query_count)]
