"""Behind a proxy: whom it speaks for, and what to change when it is not set up."""

import logging
from contextlib import suppress
from ipaddress import IPv4Address, IPv6Address, ip_address

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from wordle_site.middleware import Handler

logger = logging.getLogger(__name__)

PEER = "fivefold.peer"  # in a request's META: who connected, once REMOTE_ADDR is the visitor
FORWARDING = "HTTP_X_FORWARDED_FOR", "HTTP_X_REAL_IP", "HTTP_FORWARDED"


def parse_address(text: str) -> IPv4Address | IPv6Address | None:
    """As proxies write one: perhaps with a port, in brackets, or as IPv4 inside IPv6."""
    text = text.strip(' "')
    for host in text, text.rpartition(":")[0]:
        with suppress(ValueError):
            address = ip_address(host.strip("[]"))
            return getattr(address, "ipv4_mapped", None) or address
    return None


def is_trusted(peer: str) -> bool:
    address = parse_address(peer)
    return address is not None and any(address in net for net in settings.TRUSTED_NETWORKS)


def forwarded_address(request: HttpRequest) -> IPv4Address | IPv6Address | None:
    """Only the last one counts, since a visitor can write all those before it."""
    return parse_address(request.META.get("HTTP_X_FORWARDED_FOR", "").rpartition(",")[2])


def visitor_address(get_response: Handler) -> Handler:
    """Middleware that takes a trusted proxy's word for the visitor's address."""
    reported: set[bool] = set()  # by whether the peer was trusted

    def middleware(request: HttpRequest) -> HttpResponse:
        # A Unix socket has no address, and its peer is on this machine.
        peer = request.META[PEER] = request.META.get("REMOTE_ADDR") or "127.0.0.1"
        trusted = is_trusted(peer)
        if trusted and (visitor := forwarded_address(request)):
            request.META["REMOTE_ADDR"] = str(visitor)
        elif trusted not in reported and (problem := setup_problem(request)):
            reported.add(trusted)
            logger.error(problem)
        return get_response(request)

    return middleware


def setup_problem(request: HttpRequest) -> str:
    """Why all the visitors who come as this request did are taken for one, if they are."""
    peer, visitor = request.META[PEER], forwarded_address(request)
    if is_trusted(peer):
        if visitor or not settings.SITE_URL or request.path_info.startswith("/healthz"):
            return ""
        sentence = _(
            "A request from {peer} named no visitor. If that is your proxy, have it send "
            "X-Forwarded-For, or all its visitors share one rate limit and lock-out."
        )
    elif visitor != parse_address(peer) and any(name in request.META for name in FORWARDING):
        sentence = _(
            "A request was forwarded by {peer}. If that is your proxy, set "
            "WORDLE_TRUSTED_PROXY={peer}, or all its visitors share one rate limit and lock-out."
        )
    else:
        return ""
    return sentence.format(peer=parse_address(peer))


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
