"""A language's words from wordfreq, filtered by a spelling dictionary and the editorial files."""

import os
import subprocess
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from wordfreq import iter_wordlist

from curation.builder.assemble import Line
from curation.builder.editorial import Editorial
from game.banks.languages import Language

READ = 3000  # the commonest of the sources' words. Each has been read, so it may be displayed.
WORD_LISTS = Path("/usr/share/dict")


class Words(NamedTuple):
    lines: list[Line]
    further_guesses: list[str]


def build(language: Language, editorial: Editorial) -> Words:
    """The answers are the words that have a hint."""
    config = language.config
    tokens = _tokens(language)
    listed = _open_list(language)
    correct = _correctly_spelt(tokens, language) | listed

    spellings: dict[str, str] = {}  # by text, commonest first
    for token in tokens:
        if token in correct:
            spellings.setdefault(config.normalise(token), config.spell(token))
    shown = set(list(spellings)[:READ]) - editorial.unshown
    spellings |= {text: config.spell(word) for text, word in editorial.hinted_spellings.items()}

    read = shown | editorial.hints.keys() | editorial.hidden
    accepted = {*spellings, *map(config.normalise, listed), *editorial.added, *read}
    by_use = dict.fromkeys(text for text in map(config.normalise, tokens) if text in accepted)
    ranks = {text: rank for rank, text in enumerate(by_use, 1)}

    def line(text: str) -> Line:
        status = "hidden" if text in editorial.hidden else "guess"
        if text in editorial.hints:
            status = "target"
        hint = editorial.hints.get(text, "")
        return Line(spellings.get(text, text), status, hint, ranks.get(text))

    return Words([line(text) for text in sorted(read)], sorted(accepted - read))


def _tokens(language: Language) -> list[str]:
    """The spellings in wordfreq that take five tiles, commonest first."""
    config = language.config
    tokens = []
    for token in iter_wordlist(config.code):
        tokens.append(token)
        if "ß" in config.alphabet and "ss" in token:  # wordfreq writes ß as ss
            tokens.append(token.replace("ss", "ß", 1))
    return [token for token in tokens if config.is_word(config.normalise(token))]


def _open_list(language: Language) -> set[str]:
    """The words of a list whose licence lets them ship, if the language has one."""
    if "word_list" not in language.builder:
        return set()
    config = language.config
    words = (WORD_LISTS / language.builder["word_list"]).read_text(encoding="utf-8").split()
    return {word for word in words if word.islower() and config.is_word(config.normalise(word))}


def _correctly_spelt(tokens: list[str], language: Language) -> set[str]:
    """Hunspell takes a name only with its capital, so this leaves most names out."""
    correct = _accepted_by_hunspell(tokens, language)
    if language.builder.get("capitalises_nouns"):
        capitalised = {token.capitalize(): token for token in tokens if token[0] != "ß"}
        correct |= {capitalised[word] for word in _accepted_by_hunspell(capitalised, language)}
    return correct


def _accepted_by_hunspell(words: Iterable[str], language: Language) -> set[str]:
    candidates = set(words)
    accepted = set()
    for name in language.builder["hunspell"]:
        done = subprocess.run(
            ["hunspell", "-G", "-i", "utf-8", "-d", name],
            input="\n".join(candidates),
            env=os.environ | {"LC_ALL": "C.UTF-8"},
            capture_output=True,
            encoding="utf-8",
        )
        if done.returncode:
            raise OSError(f"hunspell has no dictionary {name}")
        accepted.update(done.stdout.split())
    return accepted & candidates
