"""Template tags that tell the players' pages about the site and the active bank."""

from typing import Any

from django import template
from django.conf import settings
from django.http import HttpRequest
from django.utils.translation import gettext as _

from game.banks import examples, languages, snapshots
from game.banks.alphabets import layouts
from game.banks.alphabets.limits import APOSTROPHE, script_of
from game.banks.catalogue import active
from game.banks.config import BankConfig
from game.days import clock
from game.models.site import PRODUCT
from game.rules import SOLVER_LABELS, never_shown_word_in

register = template.Library()


@register.simple_tag(takes_context=True)
def site_context(context: template.Context) -> dict[str, Any]:
    """What the frame around every page needs."""
    catalogue = snapshots.catalogue()
    config = active.get()
    request = context["request"]
    # An error page can stand for any route, or none, and be about a bad Host header.
    is_error = "status" in context
    is_prefixed = f"{request.path}/".startswith(f"/{config.code}/")
    prefix = f"/{config.code}" if is_prefixed else catalogue.prefix(config)
    others = [
        (other, catalogue.prefix(other)) for other in catalogue.offered if other.code != config.code
    ]
    names = catalogue.title_parts(config)
    return {
        "owner": catalogue.site,
        "names": names,
        "title": " · ".join(names),
        "is_renamed": catalogue.site.name != PRODUCT,
        "config": config,
        "prefix": prefix,
        "path": "/" if is_error else request.path_info,
        "others": others,
        # A language's code names it well enough for a button. Other banks need their names.
        "has_switch": len(others) == 1 and others[0][0].ready_made,
        "origin": "" if is_error else origin(request),
        "for_scripts": _for_scripts(config)
        | {"name": " · ".join(names), "languages": list(catalogue.configs), "root": f"{prefix}/"},
    }


def _for_scripts(config: BankConfig) -> dict[str, Any]:
    """The bank's settings, as the pages' scripts read them."""
    rows = layouts.of(config)
    layout = None
    if rows:
        layout = {"rows": rows, "script": script_of(rows[-1].strip()[0]).title()}
    return {
        "language": config.code,
        "wordLanguage": config.dictionary,
        "interface": config.interface,
        "keyboard": config.keyboard,
        "layout": layout,
        "folding": config.folding | config.ligatures,
        "apostropheNote": _apostrophe_note(config),
        "capitals": config.capitals,
        "finals": config.finals,
        "rightToLeft": config.is_right_to_left,
        "acceptsMore": config.accepts_more,
        "firstDay": config.first_day,
        "solvers": {name: _(label) for name, label in SOLVER_LABELS.items()},
    }


@register.simple_tag
def todays_puzzle() -> dict[str, object] | None:
    """Today's puzzle as `api/daily` gives it, or None if the page must ask the API for it."""
    config = active.get()
    snapshot = snapshots.current(config)
    today = clock.today(config)
    if today not in snapshot.days or not snapshot.targets:
        return None
    return {"wordId": snapshot.days[today]} | clock.describe(today, config)


@register.simple_tag(takes_context=True)
def link_preview(context: template.Context) -> dict[str, str]:
    """What a messenger shows for a link to the game's page."""
    config = active.get()
    names = " · ".join(dict.fromkeys([snapshots.catalogue().site.name, config.name]))
    if "challenge" in context["request"].GET:
        title = _("{game}: a challenge")
        description = _("Can you guess my word?")
    else:
        title = _("{game}: the daily game")
        description = _("Guess the five-letter word in six attempts. A new word every day.")
    return {"title": title.format(game=names), "description": description}


@register.simple_tag
def past_days() -> dict[str, int]:
    """By date, the ids of the words before today's, which `api/daily` also tells."""
    config = active.get()
    today = clock.today(config)
    return {str(day): id for day, id in snapshots.current(config).days.items() if day < today}


@register.simple_tag
def rules_context() -> dict[str, Any]:
    """The examples and remarks in the "How to play" dialog."""
    config = active.get()
    snapshot = snapshots.current(config)
    plain, doubled, has_hints = examples.of(snapshot)
    twice = max(doubled, key=doubled.count, default="")
    first_place = doubled.find(twice)
    doubled_states = [
        "present" if place == first_place else "absent" for place in range(len(doubled))
    ]
    is_note_withheld = never_shown_word_in(config.note, config, snapshot.never_shown) is not None
    return {
        "plain": _tiles(plain, ["correct", "present", "absent", "absent", "absent"]),
        "letters": [config.show(letter) for letter in plain],
        "doubled": _tiles(doubled, doubled_states),
        "twice": config.show(twice),
        "same": _folding_text(config),
        "apostrophe_note": _apostrophe_note(config),
        "has_hints": has_hints,
        "note": "" if is_note_withheld else config.note,
    }


def _apostrophe_note(config: BankConfig) -> str:
    return "" if APOSTROPHE in config.alphabet else config.apostrophe_note


def _folding_text(config: BankConfig) -> str:
    """The letters that count as one, such as "È/É = E, Ü = U"."""
    forms_by_letter: dict[str, set[str]] = {}
    for form, letter in config.folding.items():
        # A form with no capital of its own, such as a final sigma, looks the same on a tile.
        if config.show(form) != config.show(letter):
            forms_by_letter.setdefault(config.show(letter), set()).add(config.show(form))
    return ", ".join(
        f"{'/'.join(sorted(forms_by_letter[letter]))}\xa0=\xa0{letter}"
        for letter in sorted(forms_by_letter)
    )


def _tiles(word: str, states: list[str]) -> list[tuple[str, str]]:
    return list(zip(active.get().capitalise(word), states, strict=False))


@register.simple_tag
def word_credits() -> dict[str, Any]:
    """Where the words of the offered banks and of the active bank come from."""
    catalogue = snapshots.catalogue()
    configs = {config.code: config for config in (*catalogue.offered, active.get())}
    sources = {*configs, *(config.like for config in configs.values())}
    dictionaries = {config.dictionary for config in configs.values()} - {""}
    return {
        "languages": [languages.get(code) for code in sorted(dictionaries)],
        "custom": [
            (catalogue.open[code].name, text)
            for code, text in catalogue.credits.items()
            if code in sources
        ],
    }


@register.simple_tag
def site_name() -> str:
    return snapshots.catalogue().site.name


def origin(request: HttpRequest) -> str:
    if settings.SITE_URL:
        return f"{settings.SITE_URL.scheme}://{settings.SITE_URL.netloc}"
    return request.build_absolute_uri("/")[:-1]
