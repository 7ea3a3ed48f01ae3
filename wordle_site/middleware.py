"""Middleware for the Content-Security-Policy, health probes and trailing slashes."""

from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.urls import is_valid_path

from game.templatetags.assets import INLINED

Handler = Callable[[HttpRequest], HttpResponse]

POLICY = "default-src {sources}; object-src 'none'; base-uri 'none'; form-action 'self'"


def content_security_policy(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if not (settings.DEBUG and response.status_code >= 400):  # debug pages have inline styles
            sources = " ".join(["'self'", *request.META.get(INLINED, [])])
            policy = POLICY.format(sources=sources)
            if not getattr(response, "xframe_options_exempt", False):
                policy += "; frame-ancestors 'none'"
            response["Content-Security-Policy"] = policy
        return response

    return middleware


def health_for_any_host(get_response: Handler) -> Handler:
    """Lets /healthz answer under any host name, since a container's probe uses an IP address."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.path_info in ("/healthz", "/healthz/"):
            request.META["HTTP_HOST"] = "localhost"
        return get_response(request)

    return middleware


def optional_slash(get_response: Handler) -> Handler:
    """Serves /solver/ as /solver, with no redirect, so that a POST keeps its body."""

    def middleware(request: HttpRequest) -> HttpResponse:
        path = request.path_info
        if path.endswith("/") and not is_valid_path(path) and is_valid_path(path[:-1]):
            request.path_info = path[:-1]
        return get_response(request)

    return middleware
