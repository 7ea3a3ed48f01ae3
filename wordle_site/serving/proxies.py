"""Finds a visitor's address behind a proxy, and says what to change if the proxy is not set up."""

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
    """Parses an IP address, which may have a port or brackets, or be IPv4 inside IPv6."""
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
    """Returns the last address in X-Forwarded-For, since a visitor can forge those before it."""
    return parse_address(request.META.get("HTTP_X_FORWARDED_FOR", "").rpartition(",")[2])


def visitor_address(get_response: Handler) -> Handler:
    """Middleware that sets REMOTE_ADDR to the address that a trusted proxy forwarded."""
    reported: set[bool] = set()  # once for trusted peers, and once for the others

    def middleware(request: HttpRequest) -> HttpResponse:
        # A Unix socket has no address, and its peer is on this machine.
        peer = request.META[PEER] = request.META.get("REMOTE_ADDR") or "127.0.0.1"
        trusted = is_trusted(peer)
        if trusted:
            visitor = forwarded_address(request)
            if visitor:
                request.META["REMOTE_ADDR"] = str(visitor)
        if trusted not in reported:
            problem = setup_problem(request)
            if problem:
                reported.add(trusted)
                logger.error(problem)
        return get_response(request)

    return middleware


def setup_problem(request: HttpRequest) -> str:
    """Returns advice if the request shows that a proxy makes all visitors look like one, or ""."""
    peer = parse_address(request.META[PEER])
    visitor = forwarded_address(request)
    if peer is None or peer == visitor or request.path_info.startswith("/healthz"):
        return ""
    is_forwarded = any(name in request.META for name in FORWARDING)
    if not is_trusted(str(peer)):
        # An https site is always behind a proxy, even one that does not say so.
        if is_forwarded or (settings.HTTPS and peer.is_private):
            return _(
                "A request was forwarded by {peer}. If that is your proxy, set "
                "WORDLE_TRUSTED_PROXY={peer}, or all its visitors share one rate limit and "
                "lock-out."
            ).format(peer=peer)
    elif visitor is None:
        if is_forwarded or settings.SITE_URL:
            return _(
                "A request from {peer} named no visitor. If that is your proxy, have it send "
                "X-Forwarded-For, or all its visitors share one rate limit and lock-out."
            ).format(peer=peer)
    elif is_trusted(str(visitor)) and "," in request.META["HTTP_X_FORWARDED_FOR"]:
        return _(
            "A request came through two proxies, {first} and {peer}. Have the second put the "
            "visitor last in X-Forwarded-For, or all visitors share one rate limit and lock-out."
        ).format(first=visitor, peer=peer)
    return ""


def advice(request: HttpRequest, reason: str) -> str:
    """Returns advice for a form that failed the CSRF check, if a setting can be the cause."""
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
