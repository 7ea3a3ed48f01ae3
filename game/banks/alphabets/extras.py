"""The letters of a list that its language's usual keyboard lacks. The owner decides on each."""

import math
import unicodedata
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from game.banks.alphabets import limits
from game.banks.alphabets.limits import APOSTROPHE, APOSTROPHES, is_letter, script_of
from game.banks.config import BankConfig
from game.rules import WORD_LENGTH

KEEP, FOLD, STRIKE = "keep", "fold", "strike"
RARE = 1 / 100  # of the words
VOWELS = "aeiouæøœıəаеиоуыэюяієәөүαεηιουωაეიოუաեէըիոօאויاويی"
# Keyboards differ on which of each pair they type, and on a key they look the same.
PAIRS = "يی", "كک", "şș", "ţț"
TWINS = {letter: pair.replace(letter, "") for pair in PAIRS for letter in pair}
BESIDE = 4  # so many extras fit beside the usual keys, and more get a row above them
ROOMY = 34  # letters that fit in three rows


class Extra(NamedTuple):
    letter: str
    words: int
    example: str
    plain: str  # the letter that it can count as, if there is one
    fate: str


def find(spellings: Sequence[str], usual: BankConfig, chosen: Mapping[str, str]) -> list[Extra]:
    """Commonest first. A letter with no `chosen` fate keeps its words if it can."""
    texts = (usual.normalise(spelling[:50]).translate(APOSTROPHES) for spelling in spellings)
    words = [word for word in texts if len(word) == WORD_LENGTH]
    examples = {letter: word for word in reversed(words) for letter in word}
    counts = Counter(c for word in words for c in dict.fromkeys(word) if is_letter(c))
    script = script_of(max(counts, key=counts.__getitem__, default="?"))
    keys, found = set(usual.alphabet), []
    # Plain letters come first, so that those with accents can count as them.
    for letter in sorted(counts.keys() - keys, key=lambda c: (_base(c) != c, -counts[c], c)):
        plain = next((c for c in (TWINS.get(letter, ""), _base(letter)) if c in keys), "")
        is_native = script_of(letter) == script or unicodedata.category(letter) == "Lm"
        is_full = len(keys) >= limits.MOST_LETTERS
        is_loan = counts[letter] < RARE * len(words) or usual.dictionary
        fate = KEEP if is_native and letter != APOSTROPHE and not is_full else STRIKE
        if plain and (is_loan or is_full or plain == TWINS.get(letter)):
            fate = FOLD
        if chosen.get(letter) in ((KEEP, FOLD, STRIKE) if plain else (KEEP, STRIKE)):
            fate = chosen[letter]
        if fate == KEEP:
            keys.add(letter)
        found.append(Extra(letter, counts[letter], examples[letter], plain, fate))
    return sorted(found, key=lambda extra: -extra.words)


def added(usual: BankConfig, extras: Sequence[Extra]) -> BankConfig:
    kept = [extra.letter for extra in extras if extra.fate == KEEP]
    keyboard = _rows(usual.keyboard, sorted(kept, key=lambda c: unicodedata.normalize("NFD", c)))
    folded = {extra.letter: extra.plain for extra in extras if extra.fate == FOLD}
    vowels = "".join(c for c in sorted("".join(keyboard)) if _base(c) in VOWELS and c != "й")
    folding = usual.folding | folded
    return replace(usual, keyboard=keyboard, folding=folding, vowels=usual.vowels or vowels)


def _base(letter: str) -> str:
    return unicodedata.normalize("NFD", letter)[0]


def _rows(usual: tuple[str, ...], letters: list[str]) -> tuple[str, ...]:
    if not usual:  # the last row also holds Enter and Backspace
        width = math.ceil((len(letters) + 2) / (3 if len(letters) <= ROOMY else limits.MOST_ROWS))
        return tuple("".join(letters[n : n + width]) for n in range(0, len(letters), width))
    rows = [""] * (len(letters) > BESIDE and len(usual) < limits.MOST_ROWS) + list(usual)
    widths = [limits.LONGEST_ROW] * (len(rows) - 1) + [limits.LONGEST_LAST_ROW]
    for letter in letters:
        roomiest = max(range(len(rows)), key=lambda n: widths[n] - len(rows[n]))
        rows[roomiest] += letter
    return tuple(rows)
