from typing import Any

from django import template
from django.conf import settings
from django.http import HttpRequest
from django.urls import reverse
from django.utils import translation

from game.api.fields import active_language
from game.clock import FIRST_DAY
from game.languages import LANGUAGES
from game.models import Word
from game.rules import ABSENT, CORRECT, PRESENT, SOLVERS, score

register = template.Library()

STATES = {CORRECT: "correct", PRESENT: "present", ABSENT: "absent"}


@register.simple_tag(takes_context=True)
def site_facts(context: template.Context) -> dict[str, Any]:
    """What the frame around every page needs."""
    # An error page can stand for any route, or none, and be about a bad Host header.
    is_error = "status" in context
    page = "game" if is_error else context["request"].resolver_match.view_name
    language = active_language()
    others = []
    for other in LANGUAGES.values():
        if other is not language:
            with translation.override(other.code):
                others.append({"language": other, "url": reverse(page)})
    return {
        "language": language,
        "others": others,
        "origin": "" if is_error else _origin(context["request"]),
        "for_scripts": {
            "language": language.code,
            "languages": list(LANGUAGES),
            "root": reverse("game"),
            "keyboard": language.keyboard,
            "folding": language.folding,
            "firstDay": FIRST_DAY,
            "solvers": {name: getattr(Word, name).field.verbose_name for name in SOLVERS},
        },
    }


@register.inclusion_tag("game/example.html")
def example(guess: str, target: str) -> dict[str, Any]:
    """A row for the rules, scored by the game itself so that no translation can get it wrong."""
    states = [STATES[mark] for mark in score(guess, target)]
    return {"tiles": list(zip(guess, states, strict=True))}


def _origin(request: HttpRequest) -> str:
    if settings.SITE_URL:
        return f"{settings.SITE_URL.scheme}://{settings.SITE_URL.netloc}"
    return request.build_absolute_uri("/")[:-1]
