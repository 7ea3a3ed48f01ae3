"""The web server. Waitress reads a whole request before a thread takes it, so clients that
stall hold up nobody else."""

import ctypes
import gc
import ipaddress
import platform
import socket
import sys
from collections.abc import Callable
from typing import Any

import ifaddr
from django.conf import settings
from django.core.management import CommandError
from django.core.servers.basehttp import get_internal_wsgi_application
from waitress.server import create_server

from game.wordfiles.limits import MAX_BYTES
from wordle_site.serving import rate_limits, waitress_fixes

M_ARENA_MAX = -8  # from glibc's malloc.h


def listen(host: str, port: int) -> socket.socket:
    if not 0 <= port <= 65535:
        raise CommandError(f"--port is {port}: choose one up to 65535.")
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family, backlog=1024)
    except OSError as error:
        raise CommandError(
            f"Cannot listen on {host}, port {port}: {error.strerror}. "
            "Stop what is using it, or choose another with --port or --host."
        ) from None


def addresses(listener: socket.socket) -> list[str]:
    """Returns the URLs at which a browser can reach the site."""
    host, port = listener.getsockname()[:2]
    hosts = [host]
    if host == "0.0.0.0":
        hosts = [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips if ip.is_IPv4]
    return [
        f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/" for host in hosts
    ]


def create(listener: socket.socket) -> Callable[[], None]:
    """Sets up the server, and returns the function that runs its main loop."""
    host = listener.getsockname()[0]
    if ipaddress.ip_address(host).is_loopback:
        settings.ALLOWED_HOSTS.append(host)
    elif not settings.SITE_URL:
        # A home network reaches a machine by names and addresses that it cannot know itself.
        settings.ALLOWED_HOSTS.append("*")
    # A guess needs the GIL several times, and by default would wait 5 ms for it each time.
    sys.setswitchinterval(0.0005)
    # By default each thread has a heap of its own, and keeps there what its largest request freed.
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(M_ARENA_MAX, 1)
    server: Any = create_server(
        get_internal_wsgi_application(),
        clear_untrusted_proxy_headers=False,  # proxies.py reads them
        sockets=[listener],
        ident="",
        threads=rate_limits.THREADS,
        recv_bytes=65536,
        max_request_header_size=32768,
        connection_limit=waitress_fixes.CONNECTIONS + 50,  # dropped ones take a moment to close
        channel_timeout=30,
        cleanup_interval=5,
        asyncore_use_poll=True,
        max_request_body_size=2 * MAX_BYTES,  # room for the importer to refuse in its own words
    )
    # Every player waits while Python looks for cycles, so it looks often, and at new objects only.
    gc.collect()
    gc.freeze()
    gc.set_threshold(2000)
    server.channel_class = waitress_fixes.Channel
    run: Callable[[], None] = server.run
    return run
