"""Language packs: what the site knows of a language. Each is a folder of fixtures/packs."""

import tomllib
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from game.banks.config import BLANK, BankConfig

_ROOT = Path(__file__).resolve().parents[2]
_INSTALLED = _ROOT / "wordle_site/fixtures"  # a wheel carries them there
FOLDER = (_INSTALLED if _INSTALLED.is_dir() else _ROOT / "fixtures") / "packs"


@dataclass(frozen=True)
class Pack:
    config: BankConfig  # the origin of a bank that takes it
    articles: tuple[str, ...]  # which vocabulary lists put before a word
    headings: tuple[str, ...]  # which they put over a column
    hunspell: tuple[str, ...]  # the spelling dictionaries that filtered its words
    hunspell_credit: str


@cache
def known() -> dict[str, Pack]:
    return {path.parent.name: _read(path) for path in sorted(FOLDER.glob("*/pack.toml"))}


@cache
def dictionary(code: str) -> frozenset[str]:
    """A pack's accepted guesses. Nobody has read them, so none of them may be shown."""
    return frozenset((FOLDER / code / "words.txt").read_text(encoding="utf-8").split())


def _read(path: Path) -> Pack:
    settings = tomllib.loads(path.read_text(encoding="utf-8"))
    code = path.parent.name
    config = replace(
        BLANK,
        code=code,
        dictionary=code,
        interface=code,
        folding=dict(pair.split("=") for pair in settings["folding"].split()),
        name=settings["name"],
        english_name=settings["english_name"],
        vowels=settings["vowels"],
        legacy_encoding=settings["legacy_encoding"],
        keyboard=tuple(settings["keyboard"]),
        layout=tuple(settings["layout"]),
        examples=tuple(settings["examples"]),
    )
    return Pack(
        config,
        articles=tuple(settings["articles"]),
        headings=tuple(settings["headings"]),
        hunspell=tuple(settings["hunspell"]),
        hunspell_credit=settings["hunspell_credit"],
    )
