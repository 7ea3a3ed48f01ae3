"""What counts as one visitor, for the limits and the lock-out."""

import ipaddress

from django.http import HttpRequest
from rest_framework.request import Request


def client_key_of(request: HttpRequest | Request) -> str:
    """The key of the request's address. Middleware has already applied a proxy's headers."""
    return client_key(request.META.get("REMOTE_ADDR", ""))


def client_key(address: str) -> str:
    """An IPv4 address as it is, or the /64 network of an IPv6 address."""
    if ":" not in address:
        return address
    try:
        ip = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    if ip.ipv4_mapped:
        return str(ip.ipv4_mapped)
    # One home connection has a whole /64, and could take a new address for each request.
    return str(ipaddress.IPv6Address(int(ip) >> 64 << 64))
