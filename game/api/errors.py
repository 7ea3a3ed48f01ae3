"""Every API error is {"error": "a sentence that names the cause"}."""

import logging
from typing import Any

from django import db
from django.utils.translation import gettext, gettext_lazy
from rest_framework import exceptions
from rest_framework.response import Response
from rest_framework.settings import api_settings

logger = logging.getLogger(__name__)


class TooLarge(exceptions.APIException):
    status_code = 413
    default_detail = gettext_lazy("The request is larger than 32 KB.")


class WrongClock(exceptions.APIException):
    status_code = 503
    default_detail = gettext_lazy("The server’s clock is wrong, so there is no puzzle for today.")


def too_many_requests(seconds: int) -> str:
    return gettext("Too many requests. Please try again in {n} s.").format(n=seconds)


def as_response(error: Exception, context: dict[str, Any]) -> Response | None:
    if isinstance(error, db.Error):
        logger.error("A request failed", exc_info=error)
        message = gettext("The site is busy or being repaired. Please try again in a minute.")
        return Response({"error": message}, 503, headers={"Retry-After": "60"})
    if isinstance(error, exceptions.UnsupportedMediaType):
        return Response({"error": gettext("Send the request as application/json.")}, 415)
    if isinstance(error, exceptions.APIException):
        return Response({"error": _sentence(error.detail)}, error.status_code)
    return None


def _sentence(detail: Any, path: str = "") -> str:
    """The first of DRF's nested messages, after the path of its field: "rows[1].guess: …"."""
    if isinstance(detail, str):
        return f"{path.lstrip('.')}: {detail}" if path else detail
    entries = detail.items() if isinstance(detail, dict) else enumerate(detail)
    key, inner = next((key, inner) for key, inner in entries if inner)
    if isinstance(key, int):
        if not isinstance(inner, str):  # a list of messages needs no index, but one of items does
            path += f"[{key}]"
    elif key != api_settings.NON_FIELD_ERRORS_KEY:
        path += f".{key}"
    return _sentence(inner, path)
