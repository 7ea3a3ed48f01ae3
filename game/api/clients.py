"""What counts as one visitor, for the limits and the lock-out."""

import ipaddress

from django.http import HttpRequest
from rest_framework.request import Request


def client_key_of(request: HttpRequest | Request) -> str:
    """The peer's address. No header counts here: a middleware has applied a trusted proxy's."""
    return client_key(request.META.get("REMOTE_ADDR", ""))


def client_key(address: str) -> str:
    if ":" not in address:
        return address
    try:
        ip = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    # One household has a whole /64, and could take a new address for each request.
    return str(ip.ipv4_mapped or ipaddress.IPv6Address(int(ip) >> 64 << 64))
