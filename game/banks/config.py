"""`BankConfig`, which holds all that differs by word bank."""

import unicodedata
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property

from game.messages import gettext as _

FIRST_DAY = date(2026, 1, 1)
DOTLESS_I = "ı"  # an alphabet that has it pairs I with it, and İ with i
LIGATURES = {"œ": "oe", "æ": "ae", "ĳ": "ij"}


@dataclass(frozen=True, eq=False)
class BankConfig:
    """A site's are in `Bank.objects.configs()`. The defaults are those of an unknown language."""

    code: str = ""
    name: str = ""  # in the language itself
    english_name: str = ""

    # Letters
    keyboard: tuple[str, ...] = ()  # the alphabet, in rows
    layout: tuple[str, ...] = ()  # the language's physical keyboard, if that differs
    folding: dict[str, str] = field(default_factory=dict)  # letters that count as another
    vowels: str = ""
    look_alikes: str = ""  # foreign letters that pass for native ones
    encodings: tuple[str, ...] = ()  # what Windows, then a Mac, saves if it does not save Unicode

    # Words
    dictionary: str = ""  # the code of its language, if the site knows that
    ready_made: bool = False  # its words are its language's shipped list, and follow upgrades
    like: str = ""  # the code of a bank whose words are guesses here too
    borrows_language: bool = False  # the language's shipped list is guesses here too
    has_further_guesses: bool = False  # its language accepts words that nobody has read
    accepts_any: bool = False  # whether any five letters are a guess
    prefixes: tuple[str, ...] = ()  # with the suffixes, they find a word's obvious root
    suffixes: tuple[str, ...] = ()  # of up to three letters
    popular_openers: tuple[str, ...] = ()
    par_is_tested: bool = False  # against people's results
    first_word: str = ""  # all that the bot knows at first
    letter_shares: dict[str, float] = field(default_factory=dict)  # percentages, for the bot

    # Pages and days
    interface: str = "en"  # the language of the pages around the words
    embeddable: bool = False  # whether other sites may show its pages in a frame
    examples: tuple[str, ...] = ()  # words for the rules
    note: str = ""  # what the rules say of the answers
    apostrophe_note: str = ""  # what they say of words with an apostrophe, if it has no key
    hint_after: int = 5  # the misses before the hint is shown
    shows_giveaways: bool = False  # whether that includes a hint that gives its word away
    time_zone: str = "America/New_York"
    first_day: date = FIRST_DAY  # of puzzle 0
    held_day: date | None = None  # a day that began in the bank's previous zone, and stays today

    @cached_property
    def alphabet(self) -> frozenset[str]:
        return frozenset("".join(self.keyboard))

    @property
    def accepts_more(self) -> bool:
        """Whether it takes guesses that no bank lists, and that the solvers cannot know."""
        return self.has_further_guesses or self.accepts_any

    @property
    def has_base(self) -> bool:
        """Whether it uses words that it does not own: its language's, or another bank's."""
        return bool(self.like) or self.borrows_language

    @property
    def title(self) -> str:
        """Its name for the reader, whatever language they read."""
        return _(self.english_name) if self.ready_made else self.english_name  # Django has these

    @cached_property
    def is_right_to_left(self) -> bool:
        return any(unicodedata.bidirectional(c) in ("R", "AL") for c in self.alphabet)

    @cached_property
    def capitals(self) -> dict[str, str]:
        """The letters for which Unicode's capital is wrong on a tile, with the right one."""
        capitals = {}
        if DOTLESS_I in self.alphabet:
            capitals["i"] = "İ"
        elif self.interface == "tr":  # the browser would capitalise by the page's language
            capitals["i"] = "I"
        for letter in sorted({*self.alphabet, *self.folding}):
            if letter == "ß":
                capitals[letter] = "ẞ"
            elif len(letter.upper()) > 1 or "GEORGIAN" in unicodedata.name(letter, ""):
                capitals[letter] = letter
            if "TONOS" in unicodedata.name(letter, ""):  # Greek capitals take no accent
                capitals[letter] = unicodedata.normalize("NFD", letter)[0].upper()
        return capitals

    @cached_property
    def finals(self) -> dict[str, str]:
        """The letters that are written otherwise at the end of a word, as in Hebrew."""
        return {
            letter: form
            for form, letter in self.folding.items()
            if "FINAL" in unicodedata.name(form, "")
        }

    @cached_property
    def ligatures(self) -> dict[str, str]:
        """The signs that take two tiles. In an unknown language, such a sign may be a letter."""
        return {
            sign: letters
            for sign, letters in LIGATURES.items()
            if self.dictionary and sign not in self.alphabet and self.alphabet.issuperset(letters)
        }

    def capitalise(self, text: str) -> str:
        if len(text) == 5:
            text = text[:-1] + self.finals.get(text[-1], text[-1])
        return "".join(self.capitals.get(letter) or letter.upper() for letter in text)

    def show(self, text: str) -> str:
        """A word or a letter in a sentence, which may run the other way."""
        text = self.capitalise(text)
        return f"\u2067{text}\u2069" if self.is_right_to_left else text

    def spell(self, text: str) -> str:
        """The text as it is displayed: trimmed, composed and in lower case."""
        text = unicodedata.normalize("NFC", text.strip())
        if DOTLESS_I in self.alphabet:
            text = text.replace("I", DOTLESS_I)
        text = text.replace("İ", "i").lower()
        if not text.isascii():
            for sign, letters in self.ligatures.items():
                text = text.replace(sign, letters)
        return text

    def normalise(self, text: str) -> str:
        """The text as it is compared."""
        text = self.spell(text)
        for letter, folded in self.folding.items():
            text = text.replace(letter, folded)
        return text

    def is_word(self, text: str, lengths: range = range(5, 6)) -> bool:
        """Whether normalised text has the shape of a word."""
        return len(text) in lengths and self.alphabet.issuperset(text)


BLANK = BankConfig()  # what a bank in an unknown language starts from
