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
MOST_BESIDE_KEYS = 4  # so many extras fit beside the usual keys, and more get a row above them
MOST_IN_THREE_ROWS = 34  # letters that fit in three rows


class Extra(NamedTuple):
    letter: str
    words: int
    example: str
    plain: str  # the letter that it can count as, if there is one
    choice: str  # KEEP, FOLD or STRIKE


def find(spellings: Sequence[str], standard: BankConfig, choices: Mapping[str, str]) -> list[Extra]:
    """The extra letters, commonest first. One not in `choices` keeps its words if it can."""
    texts = (standard.normalise(spelling[:50]).translate(APOSTROPHES) for spelling in spellings)
    words = [word for word in texts if len(word) == WORD_LENGTH]
    examples = {letter: word for word in reversed(words) for letter in word}
    counts = Counter(c for word in words for c in dict.fromkeys(word) if is_letter(c))
    script = script_of(max(counts, key=counts.__getitem__, default="?"))
    keys = set(standard.alphabet)
    extras = []
    # Plain letters come first, so that those with accents can count as them.
    for letter in sorted(
        counts.keys() - keys, key=lambda c: (_without_accent(c) != c, -counts[c], c)
    ):
        plain = next((c for c in (TWINS.get(letter, ""), _without_accent(letter)) if c in keys), "")
        is_native = script_of(letter) == script or unicodedata.category(letter) == "Lm"
        is_full = len(keys) >= limits.MOST_LETTERS
        is_loan = counts[letter] < RARE * len(words) or bool(standard.dictionary)
        action = KEEP if is_native and letter != APOSTROPHE and not is_full else STRIKE
        if plain and (is_loan or is_full or plain == TWINS.get(letter)):
            action = FOLD
        allowed = (KEEP, FOLD, STRIKE) if plain else (KEEP, STRIKE)
        if choices.get(letter) in allowed:
            action = choices[letter]
        if action == KEEP:
            keys.add(letter)
        extras.append(Extra(letter, counts[letter], examples[letter], plain, action))
    return sorted(extras, key=lambda extra: -extra.words)


def added(standard: BankConfig, extras: Sequence[Extra]) -> BankConfig:
    """The standard config, with the extra letters as new keys or folded into other letters."""
    new_keys = [extra.letter for extra in extras if extra.choice == KEEP]
    keyboard = _keyboard_with(
        standard.keyboard, sorted(new_keys, key=lambda c: unicodedata.normalize("NFD", c))
    )
    folded = {extra.letter: extra.plain for extra in extras if extra.choice == FOLD}
    vowels = "".join(
        c for c in sorted("".join(keyboard)) if _without_accent(c) in VOWELS and c != "й"
    )
    folding = standard.folding | folded
    return replace(standard, keyboard=keyboard, folding=folding, vowels=standard.vowels or vowels)


def _without_accent(letter: str) -> str:
    return unicodedata.normalize("NFD", letter)[0]


def _keyboard_with(keyboard: tuple[str, ...], letters: list[str]) -> tuple[str, ...]:
    """The keyboard's rows with these letters added, each to the row that has most room."""
    if not keyboard:
        row_count = 3 if len(letters) <= MOST_IN_THREE_ROWS else limits.MOST_ROWS
        width = math.ceil((len(letters) + 2) / row_count)  # Enter and Backspace take two places
        return tuple("".join(letters[n : n + width]) for n in range(0, len(letters), width))
    rows = list(keyboard)
    if len(letters) > MOST_BESIDE_KEYS and len(keyboard) < limits.MOST_ROWS:
        rows.insert(0, "")
    widths = [limits.LONGEST_ROW] * (len(rows) - 1) + [limits.LONGEST_LAST_ROW]
    for letter in letters:
        emptiest = max(range(len(rows)), key=lambda n: widths[n] - len(rows[n]))
        rows[emptiest] += letter
    return tuple(rows)
