"""The rules for changing a bank's letters."""

import re
from typing import TYPE_CHECKING, Any

from django.apps import apps
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from game.banks.alphabets import limits

if TYPE_CHECKING:
    from game.models.banks import Bank


def tidy(bank: "Bank") -> None:
    """Takes them as people type them: in capitals, with spaces or commas between."""
    spell = bank.config.spell
    pairs = re.sub(r"\s*=\s*", "=", spell(bank.folding)).replace(",", " ").split()
    bank.keyboard = bank.keyboard.translate(limits.APOSTROPHES)
    if limits.APOSTROPHE in bank.keyboard:
        pairs = pairs or bank.letter_fields(bank.origin)["folding"].split()
        pairs += (f"{form}={limits.APOSTROPHE}" for form in limits.OTHER_APOSTROPHES)
    bank.folding = " ".join(dict.fromkeys(pairs))
    dropped = dict.fromkeys(map(ord, [" ", "\t", ",", *"".join(bank.config.folding)]))
    bank.keyboard = "\n".join(spell(bank.keyboard).translate(dropped).split())
    alphabet = bank.config.alphabet
    bank.vowels = "".join(c for c in dict.fromkeys(spell(bank.vowels)) if c in alphabet)


def check(bank: "Bank") -> None:
    if problem := limits.folding_problem(bank.config):
        raise ValidationError({"folding": problem})
    if problem := limits.keyboard_problem(bank.config):
        raise ValidationError({"keyboard": problem})
    if problem := _lost_letter(bank) or _broken_word(bank):
        raise ValidationError(problem)


def _lost_letter(bank: "Bank") -> str | None:
    """The origin may bring new words at any time."""
    origin, record = bank.origin, bank.config
    for letter in sorted({*origin.alphabet, *origin.folding}):
        if (text := record.normalise(letter)) != origin.normalise(letter) or (
            text not in record.alphabet
        ):
            sentence = _("“{letter}” must stay as it is: the words of {name} depend on it.")
            return sentence.format(letter=letter, name=origin.title)
    return None


def _broken_word(bank: "Bank") -> str | None:
    if bank._state.adding:
        return None
    record, codes = bank.config, [bank.pk, *bank.themed.values_list("pk", flat=True)]
    lists: list[Any] = [m for m in apps.get_models() if hasattr(m, "LENGTHS") and not m._meta.proxy]
    for model in lists:
        words = model._base_manager.filter(language__in=codes)
        if hasattr(model, "retired"):  # such a word counts only while a day has it
            words = words.exclude(retired=True, days=None)
        for text, spelling in words.values_list("text", "spelling"):
            if record.normalise(spelling) != text or not record.is_word(text, model.LENGTHS):
                sentence = _("That would change the letters of “{word}”, which is in the bank.")
                return sentence.format(word=spelling)
    return None
