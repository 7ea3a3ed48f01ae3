"""The configs of a new site's two banks."""

from game.banks import languages

FIRST_BANKS = {code: languages.get(code).config for code in languages.FIRST}
ENGLISH, RUSSIAN = FIRST_BANKS.values()
