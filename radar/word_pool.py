"""The words that boards are made from."""

from collections.abc import Set
from pathlib import Path

from django.conf import settings

from game.banks.config import LANGUAGES, Language
from game.banks.snapshots import Snapshot, loaded
from radar.grid import LENGTHS
from radar.models import RadarWord

FEWEST = 10  # of each length, for there to be a game at all

Pool = dict[int, list[str]]  # by length, alphabetically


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
    """Empty if there are too few words. `unfit` holds the main bank's hidden and rejected ones."""
    if language.is_right_to_left:  # words run to the right on a board
        return {}
    active = RadarWord.objects.of(language).filter(status=RadarWord.Status.ACTIVE)
    words = sorted(set(active.values_list("text", flat=True)) - unfit)
    pool = {length: [word for word in words if len(word) == length] for length in LENGTHS}
    return pool if min(map(len, pool.values())) >= FEWEST else {}
