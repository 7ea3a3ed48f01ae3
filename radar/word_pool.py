"""The words that boards are made from."""

from collections.abc import Set
from pathlib import Path
from typing import NamedTuple

from django.conf import settings

from game.languages import LANGUAGES, Language
from game.snapshots import Snapshot, loaded
from radar.board import LENGTHS
from radar.models import RadarWord

ENOUGH = 500  # of each length, or boards would soon repeat their words
FEWEST = 10  # of each length, for there to be a game at all


class Pool(NamedTuple):
    words: dict[int, list[str]]  # by length, alphabetically
    filled_in: dict[int, int]  # by length, how many the shipped list had to add

    @property
    def is_playable(self) -> bool:
        return min(map(len, self.words.values())) >= FEWEST


def shipped_file(language: Language) -> Path:
    folder: Path = settings.SHIPPED_WORDS_DIR
    return folder / f"radar-{language.code}.txt"


def shipped_spellings(language: Language) -> list[str]:
    """Commonest first within each length."""
    file = shipped_file(language)
    return file.read_text(encoding="utf-8").split() if language.code in LANGUAGES else []


@loaded
def of(snapshot: Snapshot) -> Pool:
    return build(snapshot.language, snapshot.unfit.keys())


def build(language: Language, unfit: Set[str]) -> Pool:
    """`unfit` holds the main bank's hidden and rejected words, which no board may show."""
    active = RadarWord.objects.of(language).filter(status=RadarWord.Status.ACTIVE)
    # Words run to the right on a board, and so cannot be those of a script that does not.
    chosen = set(() if language.is_right_to_left else active.values_list("text", flat=True)) - unfit
    shipped = map(language.normalise, shipped_spellings(language))
    spare = [word for word in shipped if word not in chosen and word not in unfit]
    pool = Pool({}, {})
    for length in LENGTHS:
        words = [word for word in chosen if len(word) == length]
        extra = [word for word in spare if len(word) == length][: max(ENOUGH - len(words), 0)]
        pool.words[length] = sorted(words + extra)
        pool.filled_in[length] = len(extra)
    return pool
