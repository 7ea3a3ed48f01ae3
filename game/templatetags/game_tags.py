from typing import Any

from django import template
from django.conf import settings
from django.http import HttpRequest
from django.utils.translation import gettext as _

from game.banks import examples, packs, snapshots
from game.banks.alphabets import layouts
from game.banks.alphabets.limits import script_of
from game.banks.catalogue import active
from game.banks.config import LANGUAGES, Language
from game.days import clock
from game.models.site import PRODUCT
from game.rules import SOLVER_LABELS, unfit_word_in

register = template.Library()

SHORT_CODE = 3  # letters, which fit a button in the header


@register.simple_tag(takes_context=True)
def site_facts(context: template.Context) -> dict[str, Any]:
    """What the frame around every page needs."""
    site, language, request = snapshots.site(), active.get(), context["request"]
    # An error page can stand for any route, or none, and be about a bad Host header.
    is_error = "status" in context
    is_prefixed = f"{request.path}/".startswith(f"/{language.code}/")
    prefix = f"/{language.code}" if is_prefixed else site.prefix(language)
    others = [(other, site.prefix(other)) for other in site.offered if other.code != language.code]
    names = site.name_with(language)
    return {
        "owner": site.site,
        "names": names,
        "title": " · ".join(names),
        "is_renamed": site.site.name != PRODUCT,
        "language": language,
        "prefix": prefix,
        "path": "/" if is_error else request.path_info,
        "others": others,
        "has_switch": len(others) == 1 and len(others[0][0].code) <= SHORT_CODE,
        "origin": "" if is_error else origin(request),
        "for_scripts": _for_scripts(language)
        | {"name": " · ".join(names), "languages": list(site.languages), "root": f"{prefix}/"},
    }


def _for_scripts(language: Language) -> dict[str, Any]:
    layout = layouts.of(language)
    return {
        "language": language.code,
        "tongue": language.dictionary or language.like or language.code,
        "interface": language.interface,
        "keyboard": language.keyboard,
        "layout": layout and {"rows": layout, "script": script_of(layout[-1].strip()[0]).title()},
        "folding": language.folding,
        "capitals": language.capitals,
        "finals": language.finals,
        "rightToLeft": language.is_right_to_left,
        "acceptsMore": language.accepts_more,
        "firstDay": language.first_day,
        "solvers": {name: _(label) for name, label in SOLVER_LABELS.items()},
    }


@register.simple_tag
def todays_puzzle() -> dict[str, object] | None:
    """As `api/daily` gives it. Where it is not plain, the page asks there and is told why."""
    snapshot = snapshots.current(language := active.get())
    today = clock.today(language)
    if today not in snapshot.days or not snapshot.targets:
        return None
    return {"wordId": snapshot.days[today]} | clock.describe(today, language)


@register.simple_tag
def rules_facts() -> dict[str, Any]:
    language = active.get()
    plain, doubled, has_hints = examples.of(snapshot := snapshots.current(language))
    twice = max(doubled, key=doubled.count, default="")
    lit = ["present" if place == doubled.find(twice) else "absent" for place in range(len(doubled))]
    # A form with no capital of its own, such as a final sigma, looks the same on a tile.
    same: dict[str, set[str]] = {}
    for form, letter in language.folding.items():
        if language.show(form) != language.show(letter):
            same.setdefault(language.show(letter), set()).add(language.show(form))
    pairs = (f"{'/'.join(sorted(same[letter]))}\xa0=\xa0{letter}" for letter in sorted(same))
    return {
        "plain": _tiles(plain, ["correct", "present", "absent", "absent", "absent"]),
        "letters": [language.show(letter) for letter in plain],
        "doubled": _tiles(doubled, lit),
        "twice": language.show(twice),
        "same": ", ".join(pairs),
        "has_hints": has_hints,
        "note": "" if unfit_word_in(language.note, language, snapshot.unfit) else language.note,
    }


def _tiles(word: str, states: list[str]) -> list[tuple[str, str]]:
    return list(zip(active.get().capitalise(word), states, strict=False))


@register.simple_tag
def word_credits() -> dict[str, Any]:
    site = snapshots.site()
    shown = {language.code: language for language in (*site.offered, active.get())}
    sources = {*shown, *(language.like for language in shown.values())}
    dictionaries = {language.dictionary for language in shown.values()} - {""}
    return {
        "shipped": sources & LANGUAGES.keys(),
        "packs": [packs.known()[code] for code in sorted(dictionaries)],
        "own": [
            (site.open[code].name, text) for code, text in site.credits.items() if code in sources
        ],
    }


@register.simple_tag
def site_name() -> str:
    return snapshots.site().site.name


@register.simple_tag
def origin(request: HttpRequest) -> str:
    if settings.SITE_URL:
        return f"{settings.SITE_URL.scheme}://{settings.SITE_URL.netloc}"
    return request.build_absolute_uri("/")[:-1]
