"""`BankConfig`, which holds all that differs by word bank, and the two configs that ship."""

import unicodedata
from dataclasses import dataclass
from datetime import date
from functools import cached_property

from game.messages import gettext as _

FIRST_DAY = date(2026, 1, 1)
DOTLESS_I = "ı"  # an alphabet that has it pairs I with it, and İ with i


@dataclass(frozen=True, eq=False)
class BankConfig:
    code: str
    name: str  # in the language itself
    english_name: str
    letter_shares: dict[str, float]  # percentages of use, which the bot goes by
    vowels: str
    keyboard: tuple[str, ...]  # the alphabet, in rows
    folding: dict[str, str]  # letters that count as another
    look_alikes: str  # foreign letters that pass for native ones
    prefixes: tuple[str, ...]  # with the suffixes, they find a word's obvious root
    suffixes: tuple[str, ...]  # of up to three letters
    legacy_encoding: str  # what Windows saves when it does not save Unicode
    time_zone: str
    first_word: str  # all that the bot knows at first
    popular_openers: tuple[str, ...]
    interface: str = "en"  # the language of the pages around the words
    first_day: date = FIRST_DAY  # of puzzle 0
    like: str = ""  # the code of a bank whose words are guesses here too
    examples: tuple[str, ...] = ()  # words for the rules
    note: str = ""  # what the rules say of the answers
    par_is_tested: bool = False  # against people's results
    held_day: date | None = None  # a day that began in the bank's previous zone, and stays today
    dictionary: str = ""  # the code of a language pack whose words are guesses here too
    layout: tuple[str, ...] = ()  # that pack's physical keyboard
    accepts_any: bool = False  # whether any five letters are a guess
    hint_after: int = 5  # the misses before the hint is shown

    @cached_property
    def alphabet(self) -> frozenset[str]:
        return frozenset("".join(self.keyboard))

    @property
    def accepts_more(self) -> bool:
        """Whether it takes guesses that no bank lists, and that the solvers cannot know."""
        return bool(self.dictionary) or self.accepts_any

    @property
    def title(self) -> str:
        """Its name for the reader, whatever language they read."""
        translated = {"English": _("English"), "Russian": _("Russian")}
        return translated.get(self.english_name, self.english_name)

    @cached_property
    def is_right_to_left(self) -> bool:
        return any(unicodedata.bidirectional(c) in ("R", "AL") for c in self.alphabet)

    @cached_property
    def capitals(self) -> dict[str, str]:
        """The letters for which Unicode's capital is wrong on a tile, with the right one."""
        capitals = {"i": "İ"} if DOTLESS_I in self.alphabet else {}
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
        return text.replace("İ", "i").lower()

    def normalise(self, text: str) -> str:
        """The text as it is compared."""
        text = self.spell(text)
        for letter, folded in self.folding.items():
            text = text.replace(letter, folded)
        return text

    def is_word(self, text: str, lengths: range = range(5, 6)) -> bool:
        """Whether normalised text has the shape of a word."""
        return len(text) in lengths and self.alphabet.issuperset(text)


# fmt: off
ENGLISH = BankConfig(
    code="en",
    name="English",
    english_name="English",
    letter_shares={
        "e": 11.16, "a": 8.50, "r": 7.58, "i": 7.54, "o": 7.16, "t": 6.95, "n": 6.65,
        "s": 5.74, "l": 5.49, "c": 4.54, "u": 3.63, "d": 3.38, "p": 3.17, "m": 3.01,
        "h": 3.00, "g": 2.47, "b": 2.07, "f": 1.81, "y": 1.78, "w": 1.29, "k": 1.10,
        "v": 1.01, "x": 0.29, "z": 0.27, "j": 0.20, "q": 0.20,
    },
    vowels="aeiou",
    keyboard=("qwertyuiop", "asdfghjkl", "zxcvbnm"),
    folding={},
    look_alikes="авекмнорстух",
    prefixes=("un", "re"),
    suffixes=("e", "s", "y", "al", "ed", "en", "er", "es", "ly", "or", "ing", "ish", "ful"),
    legacy_encoding="cp1252",
    time_zone="America/New_York",
    first_word="first",
    popular_openers=(
        "adieu", "audio", "stare", "raise", "arise", "crane", "slate", "irate", "house",
        "train", "great", "heart", "least", "about", "tears", "steam",
    ),
    examples=("plant", "balsa"),
    note="Answers are everyday words: no names, plain plurals or past tenses. "
         "Spelling is American.",
    par_is_tested=True,
)

RUSSIAN = BankConfig(
    code="ru",
    name="Русский",
    english_name="Russian",
    letter_shares={
        "о": 10.97, "е": 8.49, "а": 8.01, "и": 7.35, "н": 6.70, "т": 6.26, "с": 5.47,
        "р": 4.73, "в": 4.54, "л": 4.40, "к": 3.49, "м": 3.21, "д": 2.98, "п": 2.81,
        "у": 2.62, "я": 2.01, "ы": 1.90, "ь": 1.74, "г": 1.70, "з": 1.65, "б": 1.59,
        "ч": 1.44, "й": 1.21, "х": 0.97, "ж": 0.94, "ш": 0.73, "ю": 0.64, "ц": 0.48,
        "щ": 0.36, "э": 0.32, "ф": 0.26, "ъ": 0.04,
    },
    vowels="аеиоуыэюя",
    keyboard=("йцукенгшщзхъ", "фывапролджэ", "ячсмитьбю"),
    folding={"ё": "е"},
    look_alikes="abcehkmoptxyë",
    prefixes=("вы", "до", "за", "на", "об", "от", "по", "под", "при", "про", "раз"),
    suffixes=(
        "а", "е", "и", "й", "о", "у", "ы", "ь", "я", "ая", "ей", "ек", "ем", "ец", "ий", "ик",
        "ка", "ки", "ко", "ов", "ое", "ой", "ок", "ом", "ые", "ый", "ать", "еть", "ить", "ять",
        "ная", "ник", "ное", "ной", "ные", "ный",
    ),
    legacy_encoding="cp1251",
    time_zone="America/New_York",
    first_word="слово",
    popular_openers=(
        "океан", "слово", "книга", "опера", "место", "ручка", "актер", "спорт", "норка", "салон",
    ),
    interface="ru",
    examples=("спорт", "халва"),
    note="Загаданы нарицательные существительные в именительном падеже.",
)

# What an owner's bank starts from. With no legacy encoding, its files must be Unicode.
BLANK = BankConfig("", "", "", {}, "", (), {}, "", (), (), "", ENGLISH.time_zone, "", ())
# fmt: on

# A site's own banks, and its changes to these, are in `Bank.objects.configs()`.
SHIPPED_BANKS = {config.code: config for config in (ENGLISH, RUSSIAN)}
