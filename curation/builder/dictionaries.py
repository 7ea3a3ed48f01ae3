"""A language pack's dictionary: the words in wordfreq that hunspell accepts."""

import os
import subprocess
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from wordfreq import iter_wordlist

from game.banks.packs import Pack

COMMONEST = 1000


class Dictionary(NamedTuple):
    words: list[str]
    coverage: float  # of the commonest five-letter tokens that are no names


def build(pack: Pack) -> Dictionary:
    config = pack.config
    tokens = [
        spellings
        for token in iter_wordlist(config.code)
        if (spellings := [s for s in _spellings(token) if config.is_word(config.normalise(s))])
    ]
    everything = {spelling for spellings in tokens for spelling in spellings}
    plain = _accepted(everything, pack)
    titled = {config.show(word[0]) + word[1:]: word for word in everything - plain}
    names = {titled[word] for word in _accepted(titled, pack)}
    if config.code == "de":  # its nouns take a capital, so its names cannot be told from them
        plain, names = plain | names, set()
    words = set(map(config.normalise, plain))
    # A token of six letters, such as "wasser", is there only for the chance of an ß.
    common = [s[0] for s in tokens if "ß" not in s[0] and s[0] not in names][:COMMONEST]
    found = sum(config.normalise(token) in words for token in common)
    return Dictionary(sorted(words), found / len(common))


def _spellings(token: str) -> Iterator[str]:
    """wordfreq writes ß as ss."""
    yield token
    if "ss" in token:
        yield token.replace("ss", "ß", 1)


def _accepted(words: Iterable[str], pack: Pack) -> set[str]:
    asked, found = set(words), set()
    for name in pack.hunspell:
        done = subprocess.run(
            ["hunspell", "-G", "-i", "utf-8", "-d", name],
            input="\n".join(asked),
            env=os.environ | {"LC_ALL": "C.UTF-8"},
            capture_output=True,
            encoding="utf-8",
        )
        if done.returncode:
            raise OSError(f"hunspell has no dictionary {name}")
        found.update(done.stdout.split())
    return found & asked
