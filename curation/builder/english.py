"""English words from SCOWL and word-list, filtered with WordNet and wordfreq."""

import unicodedata
from functools import partial
from pathlib import Path

from wordfreq import word_frequency, zipf_frequency

from curation.builder.source import LENGTHS, Source
from game.banks import languages

ENGLISH = languages.get("en").config
SCOWL = Path("/usr/share/dict/scowl")
WORDNET = Path("/usr/share/wordnet")
WORD_LIST = Path("node_modules/word-list/words.txt")


def read() -> Source:
    everyday = _scowl(40, "english-words", "american-words")
    wider = _scowl(50, "english-words", "american-words")
    names = {name.lower() for name in _scowl(80, "*-upper", "*-proper-names")}
    likely = {word for word in everyday if zipf_frequency(word, "en") >= 2.3}
    likely |= {word for word in wider - names if zipf_frequency(word, "en") >= 2.7}

    every = _scowl(80, "*-words") | set(WORD_LIST.read_text(encoding="utf-8").split())
    words = {word for word in every if ENGLISH.is_word(word, LENGTHS)}
    answers = {word for word in words & likely & _wordnet() if not _is_inflected(word, wider)}
    return Source(words, answers, partial(word_frequency, lang="en"))


def _scowl(level: int, *lists: str) -> set[str]:
    """The words of SCOWL's lists up to a size level, without their accents."""
    paths = [path for name in lists for path in SCOWL.glob(f"{name}.*")]
    if not paths:
        raise FileNotFoundError(f"No SCOWL lists in {SCOWL}")
    text = " ".join(p.read_text(encoding="utf-8") for p in paths if int(p.suffix[1:]) <= level)
    return set(unicodedata.normalize("NFD", text).encode("ascii", "ignore").decode().split())


def _wordnet() -> set[str]:
    """WordNet's lemmas as it writes them, so that a name keeps its capital."""
    lemmas = set()
    for part in ("noun", "verb", "adj", "adv"):
        for line in (WORDNET / f"data.{part}").read_text(encoding="utf-8").splitlines():
            if not line.startswith(" "):
                fields = line.split()
                count = int(fields[3], 16)
                lemmas |= {lemma.partition("(")[0] for lemma in fields[4 : 4 + 2 * count : 2]}
    return lemmas


def _is_inflected(word: str, dictionary: set[str]) -> bool:
    if word.endswith("s") and not word.endswith("ss"):
        return word[:-1] in dictionary or (word.endswith("es") and word[:-2] in dictionary)
    if word.endswith("ed") and not word.endswith("eed"):
        return not dictionary.isdisjoint({word[:-1], word[:-2], word[:-3] + "y"})
    return False
