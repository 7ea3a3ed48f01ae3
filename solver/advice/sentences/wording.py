"""Words, letters and lists, as they stand in a sentence."""

from collections.abc import Sequence

from django.utils.formats import number_format
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from game.banks.catalogue import active
from solver.advice.review import Turn


def shown(text: str) -> str:
    return active.get().show(text)


def listed(items: Sequence[str]) -> str:
    *most, last = map(shown, items)
    return _("{some} and {last}").format(some=", ".join(most), last=last) if most else last


def about(value: float) -> str:
    """A mean, with a decimal only where it tells something."""
    digits = int(value < 9.95 and round(value, 1) != round(value))
    return number_format(round(value, digits or None), digits, force_grouping=True)


def in_place(place: int) -> str:
    return [
        pgettext("place in a word", "first"),
        pgettext("place in a word", "second"),
        pgettext("place in a word", "third"),
        pgettext("place in a word", "fourth"),
        pgettext("place in a word", "last"),
    ][place]


def filled(sentence: str, turn: Turn, **values: object) -> str:
    """Any sentence about a turn can name these."""
    return sentence.format(
        word=shown(turn.guess),
        best=shown(turn.best.word),
        before=about(len(turn.before)),
        **values,
    )
