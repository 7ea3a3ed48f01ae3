"""How a game went, and the turn that decided it."""

from collections.abc import Sequence
from statistics import mean

from django.utils.translation import gettext as _

from solver.coach.wording import about, shown
from solver.engine.review import EVEN, Turn

COSTLY = 0.4  # guesses behind the best
WELL, FAIRLY = 85, 65  # skill
KIND, UNKIND = 68, 35  # luck


def verdict(turns: Sequence[Turn]) -> tuple[str, int]:
    """A sentence or two, and the number of the deciding turn."""
    if len(turns) == 1:
        return _("First try! That is pure luck, so enjoy it."), 1
    if turns[-1].is_surprise:
        lost = _("The word was chosen for the occasion, and is not one of our usual answers.")
        won = _("You found a word that was chosen for the occasion, outside our usual answers.")
        return lost if turns[-1].after else won, len(turns)
    number, sentence = _turning_point(turns)
    turn = turns[number - 1]
    values = {"before": about(len(turn.before)), "after": about(len(turn.after))}
    sentence = sentence.format(
        n=number, word=shown(turn.guess), best=shown(turn.best.word), **values
    )
    return f"{_overall(turns)} {sentence}", number


def _overall(turns: Sequence[Turn]) -> str:
    skill = round(mean(turn.skill for turn in turns))
    luck = round(mean([turn.luck for turn in turns if turn.has_luck] or [EVEN]))
    is_clean = skill >= WELL and max(turn.behind for turn in turns) < COSTLY
    if turns[-1].after:
        return _("You played well, and still lost.") if is_clean else _("This one got away.")
    if is_clean and luck >= KIND:
        return _("Well played, and luck was on your side.")
    if is_clean:
        return (
            _("Well played, with little help from luck.") if luck <= UNKIND else _("Well played.")
        )
    if luck >= KIND:
        return _("A win, with some help from luck.")
    return (
        _("A solid win, with room to improve.")
        if skill >= FAIRLY
        else _("A win, the long way round.")
    )


def _turning_point(turns: Sequence[Turn]) -> tuple[int, str]:
    numbered = list(enumerate(turns, 1))
    last_number, last = numbered[-1]
    risks = [n for n, t in numbered if t.risks_a_sure_win]
    if last.after and risks:
        return risks[-1], _("It turned on guess {n}, {word}: with {best}, a win was certain.")
    number, worst = max(numbered, key=lambda pair: pair[1].behind)
    if worst.behind >= COSTLY and worst.after:
        return number, _("Guess {n}, {word}, cost the most: {best} was better.")
    if last.after:
        return last_number, _("It came down to guess {n}, with 1 chance in {before}.")
    if len(last.before) > 2:
        return last_number, _("Guess {n} decided it: {word} had 1 chance in {before}.")
    number, _turn = next(pair for pair in numbered if len(pair[1].after) <= 2)
    return number, _(
        "Guess {n}, {word}, decided it, by cutting the answers from {before} to {after}."
    )
