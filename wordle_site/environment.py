"""Reads settings from the environment. A wrong one stops the start with its name and the fix."""

import errno
import ipaddress
import os
import re
import secrets
import sys
import tempfile
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from urllib.parse import SplitResult, parse_qsl, urlencode, urlsplit
from zoneinfo import ZoneInfo

import dj_database_url
import ifaddr
from django.core.exceptions import ImproperlyConfigured
from django.http.request import split_domain_port

from wordle_site import full_disk

DATABASE_FILE = "fivefold.sqlite3"
SECRET_KEY_FILE = "secret-key"
FIRST_ADMIN_FILE = "first-admin"  # holds the secret of the link that makes the first admin
SHORTEST_KEY = 50
TLS_OPTIONS = "ssl_cert_reqs", "ssl_check_hostname", "ssl_ca_certs", "ssl_certfile", "ssl_keyfile"


def _get(name: str) -> str:
    return os.environ.get(name, "").strip()


def switch(name: str, *, default: bool) -> bool:
    value = _get(name).lower()
    if value not in ("", "on", "off"):
        raise ImproperlyConfigured(f"{name} is {value!r}: set it to on or off.")
    return value == "on" if value else default


def count(name: str, *, default: int) -> int:
    value = _get(name).lower()
    if not re.fullmatch(r"|on|off|[0-9]{1,4}", value):
        raise ImproperlyConfigured(f"{name} is {value!r}: set it to a number, or to off.")
    if value.isdigit():
        return int(value)
    return 0 if value == "off" else default


def data_dir(default: Path) -> Path:
    folder = Path(_get("WORDLE_DATA_DIR") or default).expanduser().resolve()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
        # Another user may have copied these files in. They are checked without being opened,
        # since closing the database's file would release this process's locks on it.
        for name, mode in (DATABASE_FILE, os.W_OK), (SECRET_KEY_FILE, os.R_OK):
            if (folder / name).exists() and not os.access(folder / name, mode):
                raise PermissionError(errno.EACCES, f"{name} is closed to this user")
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT) and folder.exists():
            return folder  # what it holds can still be played and backed up
        fix = "give this user the folder"
        if error.errno == errno.EROFS:
            fix = "mount a writable volume there"
        elif hasattr(os, "getuid"):
            fix += f", with `chown -R {os.getuid()}:{os.getgid()}` on it"
        raise ImproperlyConfigured(
            f"The data folder {folder} cannot be written ({error.strerror}): "
            f"{fix}, or set WORDLE_DATA_DIR to another."
        ) from None
    return folder


def secret_key(folder: Path) -> str:
    if key := _get("WORDLE_SECRET_KEY"):
        if len(key) < SHORTEST_KEY or len(set(key)) < 5:
            raise ImproperlyConfigured(
                f"WORDLE_SECRET_KEY is too weak: use {SHORTEST_KEY} or more random characters, "
                "as from `openssl rand -hex 32`."
            )
        return key
    path = folder / SECRET_KEY_FILE
    if not path.exists():
        # A hard link is atomic and never overwrites, so processes that start together share a key.
        with tempfile.NamedTemporaryFile("w", dir=folder) as draft:
            print(secrets.token_urlsafe(SHORTEST_KEY), file=draft, flush=True)
            os.fsync(draft.fileno())
            with suppress(FileExistsError):
                os.link(draft.name, path)
    with suppress(UnicodeDecodeError):
        if key := path.read_text().strip():
            return key
    raise ImproperlyConfigured(f"{path} is empty or damaged: delete it, and a new key is made.")


def _url(name: str, schemes: tuple[str, ...], example: str) -> SplitResult | None:
    if not _get(name):
        return None
    try:
        url = urlsplit(_get(name))
        if url.scheme in schemes and url.hostname and url.port != 0:
            return url
    except ValueError:
        pass
    # The value is not repeated, since it may hold a password.
    raise ImproperlyConfigured(f"{name} is not a usable address: write it like {example}")


def site_url() -> SplitResult | None:
    example = "https://words.example.org"
    url = _url("WORDLE_SITE_URL", ("http", "https"), example)
    if not url:
        return None
    if url.path.strip("/") or url.query or url.fragment or url.username:
        raise ImproperlyConfigured(f"WORDLE_SITE_URL must end after the host, like {example}")
    with suppress(UnicodeError):
        # Browsers send a name such as слова.рф in its ASCII form.
        url = url._replace(netloc=url.netloc.encode("idna").decode())
        if split_domain_port(url.netloc)[0]:
            return url
    raise ImproperlyConfigured(f"WORDLE_SITE_URL has no usable host name: write it like {example}")


def redis_url() -> str:
    """Returns REDIS_URL in the form that Celery takes, which allows few of redis-py's options."""
    url = _url("REDIS_URL", ("redis", "rediss"), "redis://127.0.0.1:6379/0")
    if not url:
        return ""
    options = dict(parse_qsl(url.query))
    path = f"/{options.pop('db')}" if "db" in options else url.path
    if not re.fullmatch(r"/?[0-9]*", path):
        raise ImproperlyConfigured("REDIS_URL must end with a database's number, like /0")
    allowed = TLS_OPTIONS if url.scheme == "rediss" else ()
    if unknown := options.keys() - allowed:
        name = next(iter(unknown))
        raise ImproperlyConfigured(f"REDIS_URL cannot take the option {name!r}: remove it.")
    if url.scheme == "rediss":  # Celery's default is to accept any certificate
        cert_reqs = options.get("ssl_cert_reqs", "required").lower().removeprefix("cert_")
        if cert_reqs not in ("required", "optional", "none"):
            raise ImproperlyConfigured("REDIS_URL’s ssl_cert_reqs is either required or none.")
        options = {
            "ssl_check_hostname": str(cert_reqs != "none"),
            **options,
            "ssl_cert_reqs": cert_reqs,
        }
    return url._replace(path=path, query=urlencode(options)).geturl()


def database(folder: Path) -> dict[str, Any]:
    url = _get("DATABASE_URL")
    if not url:
        return sqlite(folder / DATABASE_FILE)
    try:
        if urlsplit(url).scheme not in ("postgres", "postgresql"):
            raise ValueError
        config = dict(dj_database_url.parse(url, conn_max_age=600, conn_health_checks=True))
        if not config["NAME"]:
            raise ValueError
    except ValueError:
        raise ImproperlyConfigured(
            "DATABASE_URL is not a PostgreSQL address: "
            "write it like postgres://user:password@host/fivefold"
        ) from None
    if not find_spec("psycopg"):
        command = f"{sys.executable} -m pip install 'psycopg[binary]'"
        raise ImproperlyConfigured(f"DATABASE_URL needs a driver: {command}")
    options: Any = config.get("OPTIONS", {})
    return config | {"OPTIONS": {"connect_timeout": 5, **options}}


def sqlite(path: Path) -> dict[str, Any]:
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": path,
        # Only all three together keep several processes free of "database is locked".
        "OPTIONS": {
            "init_command": "PRAGMA journal_mode=WAL",
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            "factory": full_disk.Connection,
        },
    }


def trusted_proxies() -> list[ipaddress.IPv4Network | ipaddress.IPv6Network]:
    parts = [part.strip() for part in _get("WORDLE_TRUSTED_PROXY").split(",")]
    try:
        networks = [ipaddress.ip_network(part, strict=False) for part in parts if part]
    except ValueError:
        raise ImproperlyConfigured(
            f"WORDLE_TRUSTED_PROXY is {_get('WORDLE_TRUSTED_PROXY')!r}: set it to the proxy's "
            "IP address or network, like 127.0.0.1 or 10.0.0.5,172.16.0.0/12"
        ) from None
    if switch("WORDLE_IN_COMPOSE", default=False) and any(net.is_loopback for net in networks):
        # A proxy on the host reaches the container from the gateway of Compose's own network.
        addresses = (ip for adapter in ifaddr.get_adapters() for ip in adapter.ips if ip.is_IPv4)
        networks += (
            ipaddress.ip_interface(f"{ip.ip}/{ip.network_prefix}").network for ip in addresses
        )
    return networks


def check_published_port() -> None:
    """Docker publishes a port with no address to the whole internet, past the firewall."""
    port = _get("FIVEFOLD_PORT")
    if port and _get("FIVEFOLD_HOST") and not port.startswith(("127.", "[::1]:")):
        raise ImproperlyConfigured(
            f"FIVEFOLD_PORT is {port!r}, which would let visitors go around Caddy and its https: "
            "remove it, or set it like 127.0.0.1:8000"
        )
    if port and ":" not in port.lstrip(":"):
        raise ImproperlyConfigured(
            f"FIVEFOLD_PORT is {port!r}, with no address: set it like 127.0.0.1:8000 for this "
            "machine alone, or like 0.0.0.0:8000 for everybody who can reach it."
        )


def time_zone(name: str, default: str) -> ZoneInfo:
    try:
        return ZoneInfo(_get(name) or default)
    except (KeyError, ValueError, OSError):
        raise ImproperlyConfigured(
            f"{name} is {_get(name)!r}: set it to a time zone's name, like Europe/Berlin"
        ) from None
