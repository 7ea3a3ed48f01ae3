"""Behind a proxy: whom it speaks for, and what to change when it gets in the way of a login."""

import ipaddress
from collections.abc import Iterable
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from django.conf import settings
from django.http import HttpRequest
from django.utils.translation import gettext as _
from waitress.proxy_headers import proxy_headers_middleware


def is_trusted(peer: str) -> bool:
    return any(ipaddress.ip_address(peer) in network for network in settings.TRUSTED_NETWORKS)


def seeing_visitors(site: Any) -> WSGIApplication:
    """Only the last forwarded address counts, since a visitor can write all those before it."""
    direct = proxy_headers_middleware(site)
    proxied = proxy_headers_middleware(site, "*", trusted_proxy_headers={"x-forwarded-for"})

    def application(environ: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        chosen: WSGIApplication = proxied if is_trusted(environ["REMOTE_ADDR"]) else direct
        return chosen(environ, start)

    return application


def advice(request: HttpRequest, reason: str) -> str:
    """For a form that failed the CSRF check, if a setting can be the cause."""
    sender = request.headers.get("Origin") or request.headers.get("Referer", "null")
    if not reason.startswith(("Origin checking", "Referer checking")):
        return ""
    if sender == "null":
        return _(
            "Nothing was saved: the browser did not say which page sent the form. If a proxy sets "
            "Referrer-Policy to no-referrer, or removes the Origin and Referer headers, set its "
            "Referrer-Policy to same-origin and let them through."
        )
    sentence = _(
        "Nothing was saved: the form came from {origin}, and the site is not set up for that "
        "address. If it is this site’s own, set WORDLE_SITE_URL to it and restart."
    )
    return sentence.format(origin="/".join(sender.split("/")[:3])[:100])
