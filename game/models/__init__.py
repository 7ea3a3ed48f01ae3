"""The word banks. However a word is written through the ORM, its rules here are applied."""

from game.models.banks import Bank, PerBankQuerySet, bank_code_field, language_choices
from game.models.counts import DayCount, RefusedWord, WordCount
from game.models.curated import CuratedQuerySet, CuratedWord, new_id, words_changed
from game.models.days import Dated, Day, Pin
from game.models.site import Site
from game.models.words import DISPLAYABLE, BankFull, Status, Word

# Released migrations name `language_choices` and `new_id` by this path.
