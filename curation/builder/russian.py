"""Russian words from OpenCorpora, filtered with hunspell and wordfreq."""

from pathlib import Path

from pymorphy3 import MorphAnalyzer
from wordfreq import word_frequency

from curation.builder.source import LENGTHS, Source
from game.banks import languages

RUSSIAN = languages.get("ru").config
HUNSPELL = Path("/usr/share/hunspell/ru_RU.dic")
NOT_WORDS = {"Name", "Surn", "Patr", "Geox", "Orgn", "Trad", "Abbr", "Init", "Erro", "Dist"}
NOT_ANSWERS = NOT_WORDS | {"Arch", "Slng", "Infr"}
LEAST_FREQUENCY = 1e-6  # Zipf 3
LEAST_NOUN_SHARE = 0.15


def read() -> Source:
    morph = MorphAnalyzer()
    lines = HUNSPELL.read_text(encoding="utf-8").split()
    entries = {RUSSIAN.normalise(line.partition("/")[0]) for line in lines if line[0].islower()}
    words = set()
    nouns: dict[str, float] = {}
    for word in set(morph.dictionary.words.iterkeys()):
        if not RUSSIAN.is_word(RUSSIAN.normalise(word), LENGTHS):
            continue
        parses = [parse for parse in morph.parse(word) if parse.word == word]
        if any(not parse.tag.grammemes & NOT_WORDS for parse in parses):
            words.add(word)
        common = [p for p in parses if "NOUN" in p.tag and not p.tag.grammemes & NOT_ANSWERS]
        lemmas = [parse for parse in common if {"sing", "nomn"} in parse.tag]
        if lemmas and sum(p.score for p in common) >= LEAST_NOUN_SHARE * sum(
            p.score for p in parses
        ):
            # Many everyday nouns are rare in the nominative, so all their forms count.
            forms = {RUSSIAN.normalise(form.word) for form in lemmas[0].lexeme}
            nouns[word] = sum(_frequency(form) for form in sorted(forms))

    answers = {
        word
        for word, frequency in nouns.items()
        if frequency >= LEAST_FREQUENCY and RUSSIAN.normalise(word) in entries
    }
    return Source(words, answers, lambda word: nouns.get(word) or _frequency(word))


def _frequency(word: str) -> float:
    return float(word_frequency(RUSSIAN.normalise(word), "ru"))
