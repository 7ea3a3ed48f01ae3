"""The checks on words and hints that the forms, actions, importer and builder share.

Each returns a sentence that names the problem, or None.
"""

import re
import unicodedata
from collections.abc import Container

from game.banks.alphabets.limits import APOSTROPHE, APOSTROPHES
from game.banks.config import BankConfig
from game.messages import Problem
from game.messages import gettext as _
from game.rules import FIVE_LETTERS, never_shown_word_in, words_in

MAX_HINT_LENGTH = 80
JOINERS = re.compile("[\u200c\u200d\U000e0020-\U000e007f]")  # inside emoji and flags
UNPRINTABLE = "Cc", "Cf", "Cs", "Zl", "Zp"  # not Cn (unassigned), which includes new emoji
SHORTEST_ROOT = 3
# A run of three letters turns up inside unrelated words too often to count.
SHORTEST_INNER_ROOT = 4


def word_problem(word: str, config: BankConfig, lengths: range = FIVE_LETTERS) -> Problem | None:
    text = config.normalise(word[:100])
    if config.is_word(text, lengths):
        return None
    if not text:
        return Problem(_("No word"), _("The word is missing."))
    shown = text if len(text) <= 30 else f"{text[:30]}…"
    shown = shown if shown.isprintable() else repr(shown)[1:-1]
    foreign = [letter for letter in text if letter not in config.alphabet]
    if not foreign or (text.isalpha() and len(text) not in lengths):
        wanted = f"{lengths[0]}–{lengths[-1]}" if len(lengths) > 1 else lengths[0]
        sentence = _("“{word}” has {n} letters, not {wanted}.")
        return Problem(_("Another length"), sentence, word=shown, n=len(text), wanted=wanted)
    letter = min(foreign, key=str.isalpha)
    if len(foreign) < len(text) and set(foreign) <= set(config.look_alikes):
        sentence = _("Letter {n} of “{word}” is a Cyrillic “{letter}”, which only looks right.")
        if "LATIN" in unicodedata.name(letter):
            sentence = _("Letter {n} of “{word}” is a Latin “{letter}”, which only looks right.")
        place = text.index(letter) + 1
        return Problem(_("A look-alike letter"), sentence, n=place, word=shown, letter=letter)
    if letter.translate(APOSTROPHES) == APOSTROPHE:
        sentence = _("“{word}” has an apostrophe, and this game has no key or tile for one.")
        return Problem(_("An apostrophe"), sentence, word=shown)
    sentence = _("“{word}” contains {letter}, which is not in the {language} alphabet.")
    return Problem(
        _("Not in the alphabet"), sentence, word=shown, letter=repr(letter), language=config.title
    )


def tidy_hint(hint: str) -> str:
    """Returns the hint with single spaces. A line break stays, for the check to refuse."""
    return re.sub(r"[^\S\r\n]{2,}|[^\S\r\n ]", " ", unicodedata.normalize("NFC", hint)).strip()


def hint_problem(
    hint: str, word: str, config: BankConfig, never_shown: Container[str]
) -> Problem | None:
    """`never_shown` holds the words that the site never displays."""
    return unusable_hint(hint, config, never_shown) or giveaway(hint, word, config)


def unusable_hint(hint: str, config: BankConfig, never_shown: Container[str]) -> Problem | None:
    characters = "" if hint.isprintable() else JOINERS.sub("", hint)
    if any(unicodedata.category(character) in UNPRINTABLE for character in characters):
        sentence = _("The hint contains a line break or another unprintable character.")
        return Problem(_("An unprintable hint"), sentence)
    if len(hint) > MAX_HINT_LENGTH:
        sentence = _("The hint has {n} characters; the most is {most}.")
        return Problem(_("A hint that is too long"), sentence, n=len(hint), most=MAX_HINT_LENGTH)
    if never_shown_word := never_shown_word_in(hint, config, never_shown):
        sentence = _("The hint contains “{word}”, a hidden or rejected word.")
        return Problem(_("A hint with a word that is never shown"), sentence, word=never_shown_word)
    return None


def giveaway(hint: str, word: str, config: BankConfig) -> Problem | None:
    word = config.normalise(word)
    for part in words_in(hint, config):
        if word in part:
            sentence = _("The hint contains the word “{word}” itself.")
            return Problem(_("A hint that gives the word away"), sentence, word=word)
        if root := _shared_root(word, part, config):
            sentence = _("“{part}” in the hint gives away “{root}”, the root of “{word}”.")
            return Problem(
                _("A hint that gives the word away"), sentence, part=part, root=root, word=word
            )
    return None


def withheld(text: str, config: BankConfig, never_shown: Container[str]) -> str:
    """Returns why a stored text is withheld from players, or "" if it is not."""
    never_shown_word = never_shown_word_in(text, config, never_shown)
    sentence = _("Withheld from players: it contains “{word}”, a hidden or rejected word.")
    return sentence.format(word=never_shown_word) if never_shown_word else ""


def _shared_root(word: str, other: str, config: BankConfig) -> str | None:
    if not any(word[i : i + SHORTEST_ROOT] in other for i in range(len(word) - SHORTEST_ROOT + 1)):
        return None  # most pairs end here, which matters in a large import
    others = _roots(other, config)
    for root in sorted(_roots(word, config), key=lambda root: (-len(root), root)):
        if root in others or (len(root) >= SHORTEST_INNER_ROOT and other.startswith(root)):
            return root
    return other if len(other) >= SHORTEST_INNER_ROOT and other in word else None


def _roots(word: str, config: BankConfig) -> set[str]:
    """Returns the word with and without common affixes: "sunny" also gives "sunn" and "sun"."""
    stems = {word[:-n] for n in (1, 2, 3) if word[-n:] in config.suffixes}
    roots = {word} | stems | {stem[:-1] for stem in stems if stem[-2:-1] == stem[-1:]}
    if word.startswith(config.prefixes):
        roots |= {root.removeprefix(prefix) for root in roots for prefix in config.prefixes}
    return {root for root in roots if len(root) >= SHORTEST_ROOT}
