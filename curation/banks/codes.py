"""Checks a new bank's code, which starts its addresses and so must not clash with any route."""

import re
from collections.abc import Iterator, Sequence

from django.conf import settings
from django.core.exceptions import ValidationError
from django.urls import URLPattern, URLResolver, get_resolver
from django.utils.translation import gettext as _

from game.models import Bank
from game.models.banks import CODE_LENGTH


def check(code: str, also_taken: Sequence[str] = ()) -> None:
    if not re.fullmatch(r"[a-z0-9][a-z0-9-]+", code) or len(code) > CODE_LENGTH:
        sentence = _(
            "A code is 2 to {most} small Latin letters, digits or hyphens, and starts with a "
            "letter or a digit, as 5b-german does."
        )
        raise ValidationError(sentence.format(most=CODE_LENGTH))
    if "-aside-" in f"-{code}":  # browsers keep unreadable state under such a key
        raise ValidationError(_("A code cannot contain “aside-”, which the site itself uses."))
    if code in Bank.objects.configs() or code in also_taken:
        raise ValidationError(_("There is already a word bank at /{code}/.").format(code=code))
    if code in {*_first_parts(get_resolver().url_patterns), settings.STATIC_URL.strip("/")}:
        sentence = _("The site itself uses the address /{code}. Choose another code.")
        raise ValidationError(sentence.format(code=code))


def _first_parts(routes: Sequence[URLPattern | URLResolver]) -> Iterator[str]:
    """Yields the first segment of each route's path."""
    for route in routes:
        if isinstance(route, URLResolver) and not str(route.pattern):
            yield from _first_parts(route.url_patterns)
        else:
            yield str(route.pattern).partition("/")[0]
