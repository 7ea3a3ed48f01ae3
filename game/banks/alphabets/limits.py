"""What an alphabet must be like, to fit on tiles and on a phone's keyboard."""

import unicodedata
from collections import Counter

from game.banks.config import BankConfig
from game.messages import gettext as _

MOST_ROWS, LONGEST_ROW = 4, 13
LONGEST_LAST_ROW = 11  # beside Enter and Backspace
MOST_LETTERS = (MOST_ROWS - 1) * LONGEST_ROW + LONGEST_LAST_ROW
SYLLABIC = "HANGUL", "CJK"
# Unicode has one apostrophe that is a letter. A bank that has it takes the others for it.
APOSTROPHE, OTHER_APOSTROPHES = "ʼ", "'’"
APOSTROPHES = dict.fromkeys(map(ord, OTHER_APOSTROPHES), APOSTROPHE)


def script_of(letter: str) -> str:
    return unicodedata.name(letter, "?").split()[0].removesuffix("-HIRAGANA")


def is_letter(sign: str) -> bool:
    """Whether it is one small or caseless letter that JavaScript counts as one character."""
    is_single = len(sign) == 1 and ord(sign) < 2**16
    return is_single and unicodedata.category(sign) in ("Ll", "Lo", "Lm")


def keyboard_problem(config: BankConfig) -> str | None:
    rows = config.keyboard
    keys = Counter("".join(rows))
    if not keys:
        return _("The keyboard has no letters.")
    for key, count in keys.items():
        if not is_letter(key) or config.spell(key) != key or script_of(key) in SYLLABIC:
            return _("{sign} cannot be a key: it is not a single letter.").format(sign=repr(key))
        if count > 1:
            return _("“{letter}” is on the keyboard twice.").format(letter=key)
    if len({unicodedata.bidirectional(key) in ("R", "AL") for key in keys}) > 1:
        return _("The keyboard mixes letters that are written in opposite directions.")
    if (
        len(rows) > MOST_ROWS
        or max(map(len, rows)) > LONGEST_ROW
        or len(rows[-1]) > LONGEST_LAST_ROW
    ):
        sentence = _("A keyboard has up to {rows} rows of {keys} letters, and {last} in the last.")
        return sentence.format(rows=MOST_ROWS, keys=LONGEST_ROW, last=LONGEST_LAST_ROW)
    return None


def folding_problem(config: BankConfig) -> str | None:
    for letter, folded in config.folding.items():
        if not (is_letter(letter.translate(APOSTROPHES)) and is_letter(folded)):
            return _("Write pairs of single letters, such as é=e ü=u.")
        if folded not in config.alphabet:
            sentence = _("“{letter}” would count as “{other}”, which is not on the keyboard.")
            return sentence.format(letter=letter, other=folded)
    return None
