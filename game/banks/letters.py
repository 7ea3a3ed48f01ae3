"""A bank's letters as its owner types them, and the rules for changing them."""

import re
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple, Self

from game.banks.alphabets.limits import APOSTROPHE, APOSTROPHES, OTHER_APOSTROPHES
from game.banks.config import BankConfig
from game.messages import gettext as _


class Letters(NamedTuple):
    """The three columns of a `Bank` row. A blank one follows the bank's origin."""

    keyboard: str = ""  # a line for each row
    folding: str = ""  # pairs such as "é=e ü=u"
    vowels: str = ""

    @classmethod
    def of(cls, config: BankConfig) -> Self:
        folding = " ".join(f"{form}={letter}" for form, letter in config.folding.items())
        return cls("\n".join(config.keyboard), folding, config.vowels)

    def applied_to(self, origin: BankConfig) -> BankConfig:
        pairs = (pair.partition("=") for pair in self.folding.split())
        return replace(
            origin,
            keyboard=tuple(self.keyboard.split()) or origin.keyboard,
            folding={form: letter for form, _equals, letter in pairs} or origin.folding,
            vowels=self.vowels or origin.vowels,
        )

    def tidied(self, origin: BankConfig) -> "Letters":
        """These letters in their stored form. People type capitals, spaces and commas."""
        spell = self.applied_to(origin).spell
        keyboard = self.keyboard.translate(APOSTROPHES)

        pairs = re.sub(r"\s*=\s*", "=", spell(self.folding)).replace(",", " ").split()
        if APOSTROPHE in keyboard:  # then every other form of it counts as this one
            pairs = pairs or Letters.of(origin).folding.split()
            pairs += [f"{form}={APOSTROPHE}" for form in OTHER_APOSTROPHES]
        folding = " ".join(dict.fromkeys(pairs))

        # A letter that counts as another needs no key.
        folded = "".join(Letters(folding=folding).applied_to(origin).folding)
        keys = spell(keyboard).translate(str.maketrans("", "", f" \t,{folded}"))
        keyboard = "\n".join(keys.split())

        alphabet = Letters(keyboard).applied_to(origin).alphabet
        vowels = "".join(vowel for vowel in dict.fromkeys(spell(self.vowels)) if vowel in alphabet)
        return Letters(keyboard, folding, vowels)


class StoredWord(NamedTuple):
    text: str
    spelling: str
    lengths: range  # that its list allows


def lost_letter_problem(config: BankConfig, origin: BankConfig) -> str | None:
    """Names a letter of the origin that is lost. Its future words may need any of them."""
    for letter in sorted({*origin.alphabet, *origin.folding}):
        text = config.normalise(letter)
        if text != origin.normalise(letter) or text not in config.alphabet:
            sentence = _("“{letter}” must stay as it is: the words of {name} depend on it.")
            return sentence.format(letter=letter, name=origin.title)
    return None


def changed_word_problem(config: BankConfig, words: Iterable[StoredWord]) -> str | None:
    for text, spelling, lengths in words:
        if config.normalise(spelling) != text or not config.is_word(text, lengths):
            sentence = _("That would change the letters of “{word}”, which is in the bank.")
            return sentence.format(word=spelling)
    return None
