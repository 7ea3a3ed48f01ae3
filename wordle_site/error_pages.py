"""Errors from outside any view: JSON under /api, and a page of the site elsewhere."""

import re
import sys

from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from wordle_site.serving import faults, proxies

API_PATH = re.compile(r"(/[\w-]+)?/api/")


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, DisallowedHost):
        message = _("The site is not set up for this address. Its owner sets WORDLE_SITE_URL.")
    else:
        message = _("The request could not be understood.")
    return error(request, 400, message)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return error(request, 403, _("Your account is not allowed to do that."))


def stale_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    message = _("Nothing was saved: that page was too old, or cookies are off. Open it again.")
    return error(request, 403, proxies.advice(request, reason) or message)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return error(request, 404, _("There is nothing at this address."))


def server_error(request: HttpRequest) -> HttpResponse:
    if request.path.startswith("/admin/"):
        kind = faults.kind_of(sys.exception())
        if kind:
            return error(request, 503, str(faults.CAUSES[kind]))
    return error(request, 500, _("Something went wrong on our side. Please try again."))


def error(request: HttpRequest, status: int, message: str) -> HttpResponse:
    if API_PATH.match(request.path) or request.content_type == "application/json":
        return JsonResponse({"error": message}, status=status)
    context = {"status": status, "message": message, "in_admin": request.path.startswith("/admin/")}
    return render(request, "error.html", context, status=status)
