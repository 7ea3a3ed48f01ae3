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
from game.play import hints
from game.rules import FIVE_LETTERS, never_shown_word_in

MAX_HINT_LENGTH = 80
JOINERS = re.compile("[\u200c\u200d\U000e0020-\U000e007f]")  # inside emoji and flags
UNPRINTABLE = "Cc", "Cf", "Cs", "Zl", "Zp"  # not Cn (unassigned), which includes new emoji
MAX_ENTRY_LENGTH = 80


def word_problem(word: str, config: BankConfig, lengths: range = FIVE_LETTERS) -> Problem | None:
    text = config.normalise(word[:100])
    if config.is_word(text, lengths):
        return None
    if not text:
        return Problem(_("No word"), _("The word is missing."))
    shown = text if len(text) <= 30 else f"{text[:30]}…"
    shown = shown if shown.isprintable() else repr(shown)[1:-1]
    if " " in text:
        return Problem(_("A phrase"), _("“{word}” is more than one word."), word=shown)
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
    return unusable_hint(hint, config, never_shown) or hints.giveaway(hint, word, config)


def stored_hint_problem(
    hint: str, word: str, config: BankConfig, never_shown: Container[str]
) -> Problem | None:
    """In an owner's bank a hint is often a translation, which may give its word away."""
    if config.ready_made:
        return hint_problem(hint, word, config, never_shown)
    return unusable_hint(hint, config, never_shown)


def entry_problem(entry: str) -> Problem | None:
    if len(entry) > MAX_ENTRY_LENGTH or _has_unprintable(entry):
        sentence = _("An entry must be one line of at most {most} characters.")
        return Problem(_("An unusable entry"), sentence, most=MAX_ENTRY_LENGTH)
    return None


def unusable_hint(hint: str, config: BankConfig, never_shown: Container[str]) -> Problem | None:
    if _has_unprintable(hint):
        sentence = _("The hint contains a line break or another unprintable character.")
        return Problem(_("An unprintable hint"), sentence)
    if len(hint) > MAX_HINT_LENGTH:
        sentence = _("The hint has {n} characters; the most is {most}.")
        return Problem(_("A hint that is too long"), sentence, n=len(hint), most=MAX_HINT_LENGTH)
    if never_shown_word := never_shown_word_in(hint, config, never_shown):
        sentence = _("The hint contains “{word}”, a hidden or rejected word.")
        return Problem(_("A hint with a word that is never shown"), sentence, word=never_shown_word)
    return None


def withheld(text: str, config: BankConfig, never_shown: Container[str]) -> str:
    """Returns why a stored text is withheld from players, or "" if it is not."""
    never_shown_word = never_shown_word_in(text, config, never_shown)
    sentence = _("Withheld from players: it contains “{word}”, a hidden or rejected word.")
    return sentence.format(word=never_shown_word) if never_shown_word else ""


def hint_remark(hint: str, word: str, config: BankConfig, never_shown: Container[str]) -> str:
    """Returns why players do not get a word's hint while they play, or "" if they do."""
    if reason := withheld(hint, config, never_shown):
        return reason
    if hints.is_held_back(hint, word, config):
        return _("Shown only after the game, since it gives the word away.")
    return ""


def _has_unprintable(text: str) -> bool:
    characters = "" if text.isprintable() else JOINERS.sub("", text)
    return any(unicodedata.category(character) in UNPRINTABLE for character in characters)
