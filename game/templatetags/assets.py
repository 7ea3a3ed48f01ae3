"""The players' scripts and styles, as pages and the service worker name them."""

import base64
import hashlib
import posixpath
import re
from functools import cache
from pathlib import Path
from typing import Any

from django import template
from django.conf import settings
from django.contrib.staticfiles import finders
from django.contrib.staticfiles.storage import staticfiles_storage
from django.http import HttpRequest
from django.templatetags.static import static
from django.utils.html import format_html, format_html_join
from django.utils.safestring import mark_safe
from django.utils.translation import get_language
from django.views.i18n import JavaScriptCatalog

register = template.Library()

INLINED = "fivefold.inlined"  # hashes, by which the Content-Security-Policy allows them
CSS_COMMENT = re.compile(r"/\*.*?\*/")
IMPORT = re.compile(r'^import\s[^"]*"([^"]+)";', re.MULTILINE)


@register.simple_tag
def module(name: str) -> str:
    """A script and all that it imports, so that a browser need not find them level by level."""
    if settings.DEBUG:
        _source.cache_clear()
        _imports.cache_clear()
    urls = [[static(path)] for path in sorted(_imports(name))]
    links = format_html_join("", '<link rel="modulepreload" href="{}">\n', urls)
    return format_html('{}<script type="module" src="{}"></script>', links, static(name))


@register.simple_tag(takes_context=True)
def inline(context: template.Context, name: str) -> str:
    """A style or a classic script inside the page, which saves the first visit a request."""
    if settings.DEBUG:
        _source.cache_clear()
    if name.endswith(".css"):
        return _inline_element(context, "style", CSS_COMMENT.sub("", _source(name)))
    return _inline_element(context, "script", _source(name))


@register.simple_tag(takes_context=True)
def inline_catalog(context: template.Context) -> str:
    """The scripts' sentences, in the page's language alone."""
    if settings.DEBUG:
        _catalog.cache_clear()
    return _inline_element(context, "script", _catalog(get_language()))


def _inline_element(context: template.Context, element: str, source: str) -> str:
    """The element with this source. Its hash is noted for the Content-Security-Policy."""
    digest = base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()
    context["request"].META.setdefault(INLINED, []).append(f"'sha256-{digest}'")
    return format_html("<{0}>{1}</{0}>", element, mark_safe(source))


@register.simple_tag
def players_files() -> list[str]:
    """The scripts and styles that the service worker stores for offline play."""
    paths = []
    for finder in finders.get_finders():
        for name, _storage in finder.list([]):
            path = Path(name).as_posix()
            if path.startswith(("game/", "solver/", "radar/")) and path.endswith((".js", ".css")):
                paths.append(path)
    return sorted(paths)


@register.simple_tag
def static_version() -> str:
    return getattr(staticfiles_storage, "manifest_hash", "")


class Catalog(JavaScriptCatalog):
    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        return super().get_context_data(**kwargs) | {"formats": {}}  # the scripts use Intl


@cache
def _catalog(language: str) -> str:
    """Django's script, less its indentation and with its letters unescaped, to save bytes."""
    script = re.sub(r"\n\s+", "\n", str(Catalog(packages=["wordle_site"]).get(HttpRequest()).text))
    script = re.sub(r"\\u(0[1-9a-f]\w\w)", lambda escape: chr(int(escape[1], 16)), script)
    return script.replace("</", r"<\/")


@cache
def _source(name: str) -> str:
    return Path(str(finders.find(name))).read_text(encoding="utf-8")


@cache
def _imports(name: str) -> frozenset[str]:
    folder = posixpath.dirname(name)
    direct = [posixpath.normpath(f"{folder}/{path}") for path in IMPORT.findall(_source(name))]
    return frozenset([name]).union(*map(_imports, direct))
