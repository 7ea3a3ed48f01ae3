"""Rate limits per client address."""

import ipaddress

from django.http import HttpRequest
from rest_framework.request import Request
from rest_framework.throttling import ScopedRateThrottle
from rest_framework.views import APIView


def client_of(request: HttpRequest | Request) -> str:
    """The peer's address. No header counts here: the server has applied a trusted proxy's."""
    return household(request.META.get("REMOTE_ADDR", ""))


def household(address: str) -> str:
    if ":" not in address:
        return address
    try:
        ip = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    # One household has a whole /64, and could take a new address for each request.
    return str(ip.ipv4_mapped or ipaddress.IPv6Address(int(ip) >> 64 << 64))


class ClientThrottle(ScopedRateThrottle):
    def get_cache_key(self, request: Request, view: APIView) -> str:
        return f"throttle:{self.scope}:{client_of(request)}"
