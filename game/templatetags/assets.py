"""The players' scripts and styles, as pages and the service worker name them."""

import posixpath
import re
from functools import cache
from pathlib import Path

from django import template
from django.conf import settings
from django.contrib.staticfiles import finders
from django.contrib.staticfiles.storage import staticfiles_storage
from django.templatetags.static import static
from django.utils.html import format_html, format_html_join

register = template.Library()

IMPORT = re.compile(r'^import\s[^"]*"([^"]+)";', re.MULTILINE)


@register.simple_tag
def module(name: str) -> str:
    """A script and all that it imports, so that a browser need not find them level by level."""
    if settings.DEBUG:
        _imports.cache_clear()
    urls = [[static(path)] for path in sorted(_imports(name))]
    links = format_html_join("", '<link rel="modulepreload" href="{}">\n', urls)
    return format_html('{}<script type="module" src="{}"></script>', links, static(name))


@register.simple_tag
def players_files() -> list[str]:
    return sorted(
        path
        for finder in finders.get_finders()
        for path in (Path(found).as_posix() for found, _ in finder.list([]))
        if path.startswith(("game/", "solver/", "radar/")) and path.endswith((".js", ".css"))
    )


@register.simple_tag
def static_version() -> str:
    return getattr(staticfiles_storage, "manifest_hash", "")


@cache
def _imports(name: str) -> frozenset[str]:
    source = Path(str(finders.find(name))).read_text(encoding="utf-8")
    folder = posixpath.dirname(name)
    direct = [posixpath.normpath(f"{folder}/{path}") for path in IMPORT.findall(source)]
    return frozenset([name]).union(*map(_imports, direct))
