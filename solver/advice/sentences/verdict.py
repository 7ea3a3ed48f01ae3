"""How a game went, and the row that mattered most."""

from collections.abc import Sequence
from statistics import mean

from django.utils.translation import gettext as _

from game.rules import MAX_ATTEMPTS
from solver.advice.review import Turn
from solver.advice.sentences.possible_remarks import is_faulted, is_lucky
from solver.advice.sentences.wording import filled

FAIR, COSTLY = 0.25, 0.4  # guesses behind the best
WELL, FAIRLY = 85, 65  # skill


def verdict(turns: Sequence[Turn], target: str) -> tuple[str, int]:
    """A sentence or two, and the number of the row that they name."""
    last = turns[-1]
    if len(turns) == 1 and not last.after:
        return _("First try! Enjoy it."), 1
    if last.is_surprise:
        lost = _("The word was chosen for the occasion, and is not one of our usual answers.")
        won = _("You found a word that was chosen for the occasion, outside our usual answers.")
        return lost if last.after else won, len(turns)
    costly = [turn for turn in turns if _was_costly(turn, target)]
    turn, sentence = _why_lost(turns) if last.after else _how_won(turns)
    # Nothing but a lost certainty says more than a dear guess does.
    if costly and len(turns) > 2 and not (last.after and turn.is_risky):
        turn, sentence = (
            max(costly, key=lambda turn: turn.behind),
            _("Guess {n}, {word}, cost the most."),
        )
    number = len(turn.earlier) + 1
    return f"{_overall(turns)} {filled(sentence, turn, n=number)}", number


def _overall(turns: Sequence[Turn]) -> str:
    skill = mean(turn.skill for turn in turns)
    is_clean = skill >= WELL and not any(turn.is_risky or turn.behind > FAIR for turn in turns)
    if turns[-1].after:
        is_over = len(turns) == MAX_ATTEMPTS
        return (
            _("You played well, and still lost.")
            if is_clean and is_over
            else _("This one got away.")
        )
    if len(turns) == 2:
        return _("A win in two!")
    if is_clean:
        return _("Well played.")
    if len(turns) == 3:
        return _("A quick win.")
    if len(turns) > 4 and skill < FAIRLY:
        return _("A win, the long way round.")
    return _("A win, with room to improve.")


def _was_costly(turn: Turn, target: str) -> bool:
    """Well behind the best guess, and in this game too: luck did not make up for it."""
    would_have_left = turn.best_outcomes[turn.before.index(target)]
    return turn.behind >= COSTLY and bool(len(turn.after) > would_have_left)


def _why_lost(turns: Sequence[Turn]) -> tuple[Turn, str]:
    last = turns[-1]
    if len(turns) < MAX_ATTEMPTS:
        if len(last.after) == 1:
            return last, _("After guess {n}, {word}, only one answer was left.")
        return last, _("After guess {n}, {word}, the answers were down to {after}.")
    if risks := [turn for turn in turns if turn.risks_a_sure_win]:
        return risks[-1], _("It turned on guess {n}, {word}, which let a certain win go.")
    if last.guess not in last.before:
        return last, _("Guess {n}, {word}, could not have won.")
    return last, _("It came down to guess {n}, with 1 chance in {before}.")


def _how_won(turns: Sequence[Turn]) -> tuple[Turn, str]:
    *_earlier, previous, last = turns
    if len(last.before) > 2:
        return last, _("Guess {n}, {word}, was a lucky hit.")
    if len(previous.before) > 2 and not is_faulted(previous):
        return previous, _(
            "Guess {n}, {word}, set it up, by cutting the answers from {before} to {after}."
        )
    if is_lucky(previous):
        return previous, _(
            "Guess {n}, {word}, was lucky to cut the answers from {before} to {after}."
        )
    if len(previous.before) == 2 and previous.guess in previous.before:
        return previous, _("Guess {n}, {word}, lost a coin toss.")
    if len(last.before) == 2:
        return last, _("Guess {n}, {word}, won a coin toss.")
    return last, _("Guess {n}, {word}, was the only answer left.")
