"""Applies the editorial decisions to a source."""

from collections.abc import Iterator
from typing import NamedTuple

from curation.builder.editorial import Editorial
from curation.builder.source import LENGTHS, Source
from curation.words import validators
from game.banks.config import BankConfig
from game.rules import WORD_LENGTH

RADAR_CANDIDATES = 850  # of each length, before the editorial cuts


class Line(NamedTuple):
    word: str
    status: str
    hint: str
    rank: int | None


def word_bank(config: BankConfig, source: Source, editorial: Editorial) -> list[Line]:
    """The bank, alphabetically."""
    spellings = _spellings(config, source, WORD_LENGTH) | editorial.added | editorial.allow
    spellings = {word: word for word in editorial.hidden} | spellings
    answers = {config.normalise(word) for word in source.answers}
    targets = (answers | set(editorial.allow)) - editorial.deny
    used = _commonest_first([s for s in spellings.values() if source.frequency(s)], source)
    ranks = {spelling: rank for rank, spelling in enumerate(used, 1)}

    lines = []
    for word, spelling in sorted(spellings.items()):
        status = "hidden" if word in editorial.hidden else "target" if word in targets else "guess"
        hint = editorial.hints.get(word, "") if status == "target" else ""
        lines.append(Line(spelling, status, hint, ranks.get(spelling)))
    return lines


def radar_words(
    config: BankConfig, source: Source, editorial: Editorial, bank: list[Line]
) -> list[str]:
    """The grid game's words: by length, then commonest first."""
    words = []
    for length in LENGTHS:
        if length == WORD_LENGTH:
            fair = [line.word for line in bank if line.status == "target"]
        else:
            fair = list(source.answers.intersection(_spellings(config, source, length).values()))
        words += _commonest_first(fair, source)[:RADAR_CANDIDATES]
    return [word for word in words if config.normalise(word) not in editorial.radar_deny]


def problems(config: BankConfig, bank: list[Line], editorial: Editorial) -> Iterator[str]:
    for word, status, hint, _ in bank:
        if status == "target" and not hint:
            yield f"{word}: The target has no hint."
        problem = validators.word_problem(word, config)
        if problem := problem or validators.hint_problem(hint, word, config, editorial.hidden):
            yield f"{word}: {problem}"
    targets = {config.normalise(line.word) for line in bank if line.status == "target"}
    for word in sorted(set(editorial.hints) - targets):
        yield f"{word}: It has a hint but is no target."


def _spellings(config: BankConfig, source: Source, length: int) -> dict[str, str]:
    """One spelling per word. Of ё/е twins, a fair answer wins, and then the one with е."""
    words = sorted(
        (word for word in source.words if len(word) == length),
        key=lambda word: (word not in source.answers, word),
        reverse=True,
    )
    return {config.normalise(word): word for word in words}


def _commonest_first(words: list[str], source: Source) -> list[str]:
    return sorted(words, key=lambda word: (-source.frequency(word), word))
