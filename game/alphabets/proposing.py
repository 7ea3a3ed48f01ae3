"""The letters of a list of words. What only a few rows have is taken for a slip."""

import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, replace

from game.alphabets import layouts
from game.alphabets.limits import (
    LONGEST_LAST_ROW,
    LONGEST_ROW,
    MOST_LETTERS,
    SYLLABIC,
    is_letter,
    script_of,
)
from game.languages import BLANK, DOTLESS_I, RUSSIAN, Language
from game.messages import gettext as _
from game.rules import FIVE_LETTERS, WORD_LENGTH

VOWELS = "aeiouæøœıəаеиоуыэюяієәөүαεηιουωაეიოუաեէըիոօאויاوي"
# Forms of one letter, wherever the script is used.
FORMS = dict(zip("άέήίϊΐόύϋΰώςךםןףץأإآ", "αεηιιιουυυωσכמנפצااا", strict=True))
SAMPLE = 1000  # words, enough to tell the script
RARE = 1 / 1000  # of the words
PLAIN = 0.95  # A Latin list with this share of plain words has accents in loan words only.
ROOMY_ROW = 12


class CannotFit(Exception):
    """The message says why these words make no game."""


class AnyLetters(Language):
    """For finding the words in a file whose alphabet is not known yet."""

    def is_word(self, text: str, lengths: range = FIVE_LETTERS) -> bool:
        return len(text) in lengths and text.isalpha()


ANY_LETTERS = AnyLetters(**asdict(BLANK))


def propose(spellings: Sequence[str]) -> Language:
    """A record with only its keyboard, folding and vowels."""
    spellings = [spelling[:50] for spelling in spellings]
    script = _script(spellings[:SAMPLE])
    draft = BLANK
    if sum("İ" in s or DOTLESS_I in s or "ğ" in s.lower() for s in spellings) > len(spellings) / 50:
        draft = replace(BLANK, keyboard=(DOTLESS_I,))
    words = [w for w in map(draft.spell, spellings) if _is_word(w, script)]
    if not words:
        raise CannotFit(_("The file holds no word of five letters."))
    counts = Counter(letter for word in words for letter in {FORMS.get(c, c) for c in word})
    layout = layouts.nearest({*counts, *draft.alphabet})
    usual = set("".join(layout))
    is_russian = layout == layouts.RUSSIAN and not counts.keys().isdisjoint("ёыэ")
    forms = FORMS | RUSSIAN.folding if is_russian else FORMS
    is_plain = script == "LATIN" and sum(map(usual.issuperset, words)) >= PLAIN * len(words)
    letters = draft.alphabet | {
        forms.get(letter, letter)
        for letter, count in counts.items()
        if letter in usual or letter in forms or not (is_plain or count < RARE * len(words))
    }
    if len(letters) > MOST_LETTERS:
        sentence = _("These words have {n} different letters, and a keyboard holds {most}.")
        raise CannotFit(sentence.format(n=len(letters), most=MOST_LETTERS))
    vowels = (c for c in sorted(letters) if unicodedata.normalize("NFD", c)[0] in VOWELS)
    return replace(
        BLANK,
        keyboard=_rows(letters, layout),
        folding={form: letter for form, letter in forms.items() if letter in letters},
        vowels="".join(vowel for vowel in vowels if vowel != "й"),
    )


def _script(sample: list[str]) -> str:
    """The commonest one, if the game can be played in it."""
    words = [unicodedata.normalize("NFC", word) for word in sample]
    scripts = Counter(script_of(sign) for word in words for sign in word if sign.isalpha())
    script = max(scripts, key=scripts.__getitem__, default="")
    if script in SYLLABIC:
        raise CannotFit(
            _("This script writes a syllable with each sign, and has too many for a keyboard.")
        )
    marked = sum(any(unicodedata.category(c).startswith("M") for c in word) for word in words)
    if marked > len(words) / 2:
        raise CannotFit(
            _("Most of these words have vowel signs or other marks, and a tile holds one letter.")
        )
    return script


def _is_word(text: str, script: str) -> bool:
    native = script, "MODIFIER"  # such as the Hawaiian ʻokina
    return len(text) == WORD_LENGTH and all(is_letter(c) and script_of(c) in native for c in text)


def _rows(letters: frozenset[str], layout: tuple[str, ...]) -> tuple[str, ...]:
    """As on the usual keyboard. Other letters join its rows, or else get one above them."""
    rows = ["".join(key for key in row if key in letters) for row in layout] or [""] * 3
    others = sorted(letters - set("".join(rows)), key=lambda c: unicodedata.normalize("NFD", c))
    widths = [ROOMY_ROW, ROOMY_ROW, ROOMY_ROW - 3]
    if len(letters) > sum(widths):
        rows, widths = ["", *rows], [LONGEST_ROW] * 3 + [LONGEST_LAST_ROW]
    filled = []
    for row, width in zip(rows, widths, strict=True):
        room = max(width - len(row), 0)
        filled.append(row + "".join(others[:room]))
        del others[:room]
    return tuple(row for row in filled if row)
