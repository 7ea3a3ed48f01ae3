"""Why no word fits the rows in the solver tool."""

from typing import Any

from django.utils.translation import gettext as _

from game.banks.catalogue import active
from solver.advice.clues import Clash
from solver.advice.sentences.wording import in_place, shown


def report(clash: Clash | None) -> dict[str, Any]:
    # Where the bank accepts words that the solver does not know, one may fit these very colours.
    if active.get().accepts_more and (clash is None or clash.kind == "slip"):
        return {"letter": None, "rows": [], "message": _("None of this game’s answers fits.")}
    if clash is None:
        return {"letter": None, "rows": [], "message": _("No word fits. Check the colours.")}
    return {"letter": clash.letter, "rows": sorted(clash.rows), "message": _explain(clash)}


def _explain(clash: Clash) -> str:
    sentence = {
        "place": _("Row {a} says that {letter} is {place}, but row {b} says that {other} is."),
        "colour": _("Row {a} says that {letter} is {place}, but row {b} says that it is not."),
        "count": _(
            "Row {a} says that the word contains {letter}, but row {b} says that it does not."
        ),
        "slip": _("No word fits. One would, if {letter} in row {a} had another colour."),
    }[clash.kind]
    if clash.kind == "count" and clash.place:
        sentence = _("Row {a} shows more of {letter} in the word than row {b} allows.")
    letters = {"letter": shown(clash.letter), "other": shown(clash.other)}
    return sentence.format(
        a=clash.rows[0], b=clash.rows[-1], place=in_place(clash.place), **letters
    )
