"""What the site knows of each language, read from its folder in fixtures/."""

import csv
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from game.banks.config import BankConfig

_ROOT = Path(__file__).resolve().parents[2]
_INSTALLED = _ROOT / "wordle_site/fixtures"  # a wheel carries them there
FOLDER = _INSTALLED if _INSTALLED.is_dir() else _ROOT / "fixtures"
FIRST = "en", "ru"  # a new site has their ready-made banks, under these codes


@dataclass(frozen=True)
class Language:
    config: BankConfig  # of its ready-made bank
    articles: tuple[str, ...]  # which vocabulary lists put before a word
    headings: Mapping[str, str]  # which they put over a column, each with its kind
    credit: str  # the sources of its words, for the About page
    builder: Mapping[str, Any]  # settings for `curation.builder`


@dataclass(frozen=True, eq=False)
class Base:
    """The words that a bank uses and does not own. Many banks can share one."""

    ranks: Mapping[str, int | None] = field(default_factory=dict)  # those that may be displayed
    spellings: Mapping[str, str] = field(default_factory=dict)  # where it differs from the text
    never_shown: Mapping[str, str] = field(default_factory=dict)  # with their statuses
    further_guesses: frozenset[str] = frozenset()  # unread, so accepted and never displayed
    targets: frozenset[str] = frozenset()  # the words that a player would think of as answers


@cache
def known() -> dict[str, Language]:
    codes = sorted(path.parent.name for path in FOLDER.glob("*/language.toml"))
    return {code: get(code) for code in codes}


@cache
def get(code: str) -> Language:
    settings = tomllib.loads((FOLDER / code / "language.toml").read_text(encoding="utf-8"))

    def words(name: str) -> tuple[str, ...]:
        return tuple(settings.get(name, "").split())

    def pairs(name: str) -> dict[str, str]:
        return dict(pair.split("=") for pair in words(name))

    config = BankConfig(
        code=code,
        dictionary=code,
        interface=code,
        ready_made=True,
        has_further_guesses=(FOLDER / code / "guesses.txt").exists(),
        name=settings["name"],
        english_name=settings["english_name"],
        keyboard=tuple(settings["keyboard"]),
        layout=tuple(settings.get("layout", ())),
        folding=pairs("folding"),
        vowels=settings["vowels"],
        encodings=tuple(settings["encodings"]),
        time_zone=settings["time_zone"],
        examples=tuple(settings["examples"]),
        note=settings["note"],
        apostrophe_note=settings.get("apostrophe_note", ""),
        par_is_tested=settings.get("par_is_tested", False),
        look_alikes=settings.get("look_alikes", ""),
        prefixes=words("prefixes"),
        suffixes=words("suffixes"),
        popular_openers=words("popular_openers"),
        first_word=settings.get("first_word", ""),
        letter_shares={letter: float(share) for letter, share in pairs("letter_shares").items()},
    )
    return Language(
        config,
        articles=tuple(settings.get("articles", ())),
        headings={
            heading.strip(): kind
            for kind, headings in settings["headings"].items()
            for heading in headings.split(",")
        },
        credit=settings["credit"],
        builder=settings.get("builder", {}),
    )


def base_of(config: BankConfig) -> Base:
    """What a bank takes from its language. A ready-made one owns the words that have been read."""
    if config.borrows_language:
        return all_words(config.dictionary)
    if config.has_further_guesses:
        return Base(further_guesses=further_guesses(config.dictionary))
    return Base()


@cache
def all_words(code: str) -> Base:
    normalise = get(code).config.normalise
    ranks, spellings, never_shown, targets = {}, {}, {}, set()
    with (FOLDER / code / "words.csv").open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file):
            text = normalise(row["word"])
            if row["status"] == "hidden":
                never_shown[text] = row["status"]
                continue
            ranks[text] = int(row["rank"]) if row["rank"] else None
            if row["status"] == "target":
                targets.add(text)
            if row["word"] != text:
                spellings[text] = row["word"]
    return Base(ranks, spellings, never_shown, further_guesses(code), frozenset(targets))


def listed_words(code: str) -> set[str]:
    """The words that have been read, normalised. Unlike `all_words`, it keeps nothing in memory."""
    lines = (FOLDER / code / "words.csv").read_text(encoding="utf-8").splitlines()[1:]
    words = " ".join(line.partition(",")[0] for line in lines)
    return set(get(code).config.normalise(words).split())


@cache
def further_guesses(code: str) -> frozenset[str]:
    if not get(code).config.has_further_guesses:
        return frozenset()
    return frozenset((FOLDER / code / "guesses.txt").read_text(encoding="utf-8").split())
