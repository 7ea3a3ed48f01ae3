"""The words that boards are made from."""

from collections.abc import Set
from pathlib import Path
from typing import NamedTuple

from django.conf import settings

from game.bank import Snapshot, derived
from game.languages import Language
from radar.board import LENGTHS
from radar.models import RadarWord

ENOUGH = 500  # of each length, or boards would soon repeat their words


class Pool(NamedTuple):
    words: dict[int, list[str]]  # by length, alphabetically
    filled_in: dict[int, int]  # by length, how many the shipped list had to add


def shipped_file(language: Language) -> Path:
    folder: Path = settings.SHIPPED_WORDS_DIR
    return folder / f"radar-{language.code}.txt"


def shipped_spellings(language: Language) -> list[str]:
    """Commonest first within each length."""
    return shipped_file(language).read_text(encoding="utf-8").split()


@derived
def of(snapshot: Snapshot) -> Pool:
    return build(snapshot.language, snapshot.unfit)


def build(language: Language, unfit: Set[str]) -> Pool:
    """`unfit` holds the main bank's hidden and rejected words, which no board may show."""
    active = RadarWord.objects.of(language).filter(status=RadarWord.Status.ACTIVE)
    chosen = set(active.values_list("text", flat=True)) - unfit
    shipped = map(language.normalise, shipped_spellings(language))
    spare = [word for word in shipped if word not in chosen and word not in unfit]
    pool = Pool({}, {})
    for length in LENGTHS:
        words = [word for word in chosen if len(word) == length]
        extra = [word for word in spare if len(word) == length][: max(ENOUGH - len(words), 0)]
        pool.words[length] = sorted(words + extra)
        pool.filled_in[length] = len(extra)
    return pool
