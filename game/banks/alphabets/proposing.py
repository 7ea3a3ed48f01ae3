"""The usual keyboard for a list of words in a language that the site does not know."""

import unicodedata
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace

from game.banks import languages
from game.banks.alphabets import layouts
from game.banks.alphabets.limits import SYLLABIC, script_of
from game.banks.config import BLANK, DOTLESS_I, BankConfig
from game.messages import Refused
from game.messages import gettext as _
from game.rules import WORD_LENGTH

# Forms of one letter, wherever the script is used.
FORMS = dict(zip("άέήίϊΐόύϋΰώςךםןףץأإآ", "αεηιιιουυυωσכמנפצااا", strict=True))
SAMPLE = 1000  # words, enough to tell the script


def standard_config_for(spellings: Sequence[str]) -> BankConfig:
    """A config with only a keyboard and its folding. Both are empty for a script unknown here."""
    spellings = [spelling[:50] for spelling in spellings]
    _check_script(spellings[:SAMPLE])
    draft = BLANK
    turkish_words = sum(
        "İ" in spelling or DOTLESS_I in spelling or "ğ" in spelling.lower()
        for spelling in spellings
    )
    if turkish_words > len(spellings) / 50:
        draft = replace(BLANK, keyboard=(DOTLESS_I,))
    words = [word for word in map(draft.spell, spellings) if len(word) == WORD_LENGTH]
    letters = Counter(filter(str.isalpha, "".join(words)))
    if not letters:
        raise Refused(_("The file holds no word of five letters."))
    layout = layouts.nearest(letters + Counter(draft.alphabet))
    forms = {form: letter for form, letter in FORMS.items() if letter in "".join(layout)}
    keyboard = layouts.keys_of(layout, forms | languages.get("ru").config.folding)
    if layout == layouts.RUSSIAN and not letters.keys().isdisjoint("ёыэ"):
        forms |= languages.get("ru").config.folding
    return replace(BLANK, keyboard=keyboard, folding=forms)


def _check_script(sample: list[str]) -> None:
    words = [unicodedata.normalize("NFC", word) for word in sample]

    def most_words_have(test: Callable[[str], bool]) -> bool:
        return sum(any(map(test, word)) for word in words) > len(words) / 2

    if most_words_have(lambda sign: script_of(sign) in SYLLABIC):
        cause = _("This script writes a syllable with each sign, and has too many for a keyboard.")
    elif most_words_have(lambda sign: unicodedata.category(sign).startswith("M")):
        cause = _(
            "Most of these words have vowel signs or other marks, and a tile holds one letter."
        )
    elif most_words_have(lambda sign: sign.isalpha() and ord(sign) >= 2**16):
        cause = _("This script lies past Unicode’s basic plane, which the pages cannot handle.")
    else:
        return
    remedy = _("The words can be played if you write them in another alphabet.")
    raise Refused(f"{cause} {remedy}")
