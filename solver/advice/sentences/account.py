"""The sentences that open a review: where the guesses went, and the row that mattered most."""

from typing import NamedTuple

from django.utils.formats import number_format
from django.utils.translation import gettext as _

from game.rules import MAX_ATTEMPTS
from solver.advice.possible_answers import Basis
from solver.advice.review import REAL_COST, Ledger
from solver.advice.sentences.wording import filled, listed


class Account(NamedTuple):
    """The ledger's totals to one decimal, rounded so that they still add up."""

    expected: float
    cost: float
    gain: float


def account_of(ledger: Ledger) -> Account:
    expected = round(ledger.expected, 1)
    exact = ledger.cost - ledger.gain
    shown = round(ledger.expected + exact, 1) - expected
    cost = round(ledger.cost + (shown - exact) / 2, 1)  # it and the gain share the rounding
    return Account(expected, cost or 0.0, round(cost - shown, 1) or 0.0)


def sentences(ledger: Ledger) -> list[str]:
    expected, cost, gain = account_of(ledger)
    if ledger.attempts is None:
        outcome = _("Best play expects {expected} guesses. You gave up, on course for {total}.")
    elif ledger.attempts > MAX_ATTEMPTS:
        outcome = _("Best play expects {expected} guesses. You ran out, which counts as 7.")
    else:
        outcome = _("Best play expects {expected} guesses. You took {n}.")

    if gain < 0 and cost:
        reasons = _("Your choices cost you {cost}, and bad luck another {luck}.")
    elif gain > 0 and cost:
        reasons = _("Your choices cost you {cost}, but good luck saved you {luck}.")
    elif cost:
        reasons = _("Your choices cost you {cost}, and luck made no difference overall.")
    elif gain < 0:
        reasons = _("You chose well, but bad luck cost you {luck}.")
    elif gain > 0:
        reasons = _("You chose well, and good luck saved you {luck}.")
    else:
        reasons = _("You chose well, and luck made no difference overall.")
    total = number_format(round(expected + cost - gain, 1), 1)
    return [
        outcome.format(expected=number_format(expected, 1), n=len(ledger.turns), total=total),
        reasons.format(cost=number_format(cost, 1), luck=number_format(abs(gain), 1)),
    ]


def headline(ledger: Ledger) -> tuple[str, int]:
    """Names the largest figure of the kind that mattered more, with its row, or else "" and 0."""
    if ledger.cost >= abs(ledger.gain):
        figures = [turn.cost for turn in ledger.turns]
        sentence = _("Guess {n}, {word}, cost the most.")
    elif ledger.gain > 0:
        figures = [turn.gain for turn in ledger.turns]
        sentence = _("Guess {n}, {word}, was your luckiest.")
    else:
        figures = [-turn.gain for turn in ledger.turns]
        sentence = _("Guess {n}, {word}, had the worst luck.")
    if round(max(figures), 2) < REAL_COST:
        return "", 0
    index = figures.index(max(figures))
    return filled(sentence, ledger.turns[index], n=index + 1), index + 1


def basis(ledger: Ledger) -> str:
    """Says which answers count as possible, unless that goes without saying."""
    if ledger.basis is Basis.TARGETS and ledger.tried:
        sentence = _(
            "You could not know which words we use as answers, "
            "so what you tried counts as possible too: {words}."
        )
        return sentence.format(words=listed(ledger.tried))
    return {
        Basis.TARGETS: "",
        Basis.WITH_BASE: _(
            "Nobody expects you to know this game’s list by heart, "
            "so other everyday words count as possible answers too."
        ),
        Basis.COMMON_WORDS: _(
            "This word is not one of our usual answers, "
            "so every common word counts as a possible answer."
        ),
        Basis.OWN_LIST: _(
            "Only this game’s own words count as possible answers. "
            "You need not know them by heart, so a guess that fits every clue costs nothing."
        ),
    }[ledger.basis]
