"""The checks on words and hints that the forms, actions, importer and builder share.

Each returns a sentence that names the problem, or None.
"""

import re
import unicodedata
from collections.abc import Container

from game.languages import Language
from game.rules import FIVE_LETTERS, unfit_word_in, words_in

MAX_HINT_LENGTH = 80
SHORTEST_ROOT = 3
# A run of three letters turns up inside unrelated words too often to count.
SHORTEST_INNER_ROOT = 4


def word_problem(word: str, language: Language, lengths: range = FIVE_LETTERS) -> str | None:
    text = language.normalise(word)
    if language.is_word(text, lengths):
        return None
    if not text:
        return "The word is missing."
    shown = text if len(text) <= 30 else f"{text[:30]}…"
    shown = shown if shown.isprintable() else repr(shown)[1:-1]
    foreign = [letter for letter in text if letter not in language.alphabet]
    if not foreign:
        wanted = f"{lengths[0]} to {lengths[-1]}" if len(lengths) > 1 else lengths[0]
        return f"“{shown}” has {len(text)} letters, not {wanted}."
    letter = foreign[0]
    if len(foreign) < len(text) and set(foreign) <= set(language.look_alikes):
        script = unicodedata.name(letter).split()[0].title()
        return (
            f"Letter {text.index(letter) + 1} of “{shown}” is a {script} “{letter}” "
            f"that only looks like the {language.english_name} one."
        )
    return f"“{shown}” contains {letter!r}, which is not in the {language.english_name} alphabet."


def repeat_problem(spelling: str, other: str, where: str) -> str:
    """Why a word cannot join `other`, which normalises to the same letters."""
    if spelling == other:
        return f"“{spelling}” is a duplicate: it is already {where}."
    return f"“{spelling}” is the ё/е twin of “{other}”, which is already {where}."


def tidy_hint(hint: str) -> str:
    """Spaces made single. A line break stays, for the check to refuse."""
    return re.sub(r"[^\S\r\n]+", " ", unicodedata.normalize("NFC", hint)).strip()


def hint_problem(hint: str, word: str, language: Language, unfit: Container[str]) -> str | None:
    """`unfit` holds the words that the site never displays."""
    if len(hint) > MAX_HINT_LENGTH:
        return f"The hint has {len(hint)} characters; the most is {MAX_HINT_LENGTH}."
    if not hint.isprintable():
        return "The hint contains a line break or another unprintable character."
    word = language.normalise(word)
    for part in words_in(hint, language):
        if word in part:
            return f"The hint contains the word “{word}” itself."
        if root := _shared_root(word, part, language):
            return f"“{part}” in the hint gives away “{root}”, the root of “{word}”."
    if found := unfit_word_in(hint, language, unfit):
        return f"The hint contains “{found}”, a hidden or rejected word."
    return None


def _shared_root(word: str, other: str, language: Language) -> str | None:
    if not any(word[i : i + SHORTEST_ROOT] in other for i in range(len(word) - SHORTEST_ROOT + 1)):
        return None  # most pairs end here, which matters in a large import
    others = _roots(other, language)
    for root in sorted(_roots(word, language), key=lambda root: (-len(root), root)):
        if root in others or (len(root) >= SHORTEST_INNER_ROOT and other.startswith(root)):
            return root
    return other if len(other) >= SHORTEST_INNER_ROOT and other in word else None


def _roots(word: str, language: Language) -> set[str]:
    """What is left when common affixes come off: "sunny" gives "sunn" and "sun"."""
    stems = {word[:-n] for n in (1, 2, 3) if word[-n:] in language.suffixes}
    roots = {word} | stems | {stem[:-1] for stem in stems if stem[-2:-1] == stem[-1:]}
    if word.startswith(language.prefixes):
        roots |= {root.removeprefix(prefix) for root in roots for prefix in language.prefixes}
    return {root for root in roots if len(root) >= SHORTEST_ROOT}
