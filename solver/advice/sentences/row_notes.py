"""What a review says of a row: something on its cost, and on its gain if that is notable."""

from django.utils.translation import gettext as _

from solver.advice.clues import fits
from solver.advice.possible_answers import has_own_list
from solver.advice.review import Turn
from solver.advice.sentences import costs
from solver.advice.sentences.traps import telling, trap
from solver.advice.sentences.wording import about, filled, listed

NOTABLE_GAIN = 0.3  # guesses, either way


def notes(turn: Turn) -> list[str]:
    sentences = [*on_choice(turn), _on_luck(turn)]
    if turn.is_costly and not turn.after:  # a win comes before any correction
        sentences.reverse()
    return [sentence for sentence in sentences if sentence]


def on_choice(turn: Turn) -> list[str]:
    """These sentences are true whatever the answer is."""
    if turn.is_costly:
        return costs.explain(turn)
    if turn.is_gamble and not turn.is_last_attempt:
        return [_gamble(turn)]
    if not turn.is_excused or (not turn.earlier and not has_own_list(turn.adviser)):
        return [_praise(turn)]
    if not turn.earlier:
        return [_("A fair start.")]
    if fits(turn.guess, turn.earlier):
        return [filled(_("{word} fitted every clue, so it was a fair try."), turn)]
    if len(turn.before) == 1:
        return [_("Nobody could expect you to think of this answer.")]
    return [filled(_("{word} was a good choice."), turn)]


def _gamble(turn: Turn) -> str:
    sentence = _("{word} was about as quick on average, but {best} would have made a win certain.")
    if turn.best.losing or turn.best.estimated:
        sentence = _("{word} was about as quick on average, but {best} was less likely to lose.")
    return filled(sentence, turn)


def _praise(turn: Turn) -> str:
    if not turn.earlier:
        return _("A strong opener.")
    if len(turn.before) == 1:
        return _("Only one answer was left, and you found it.")
    if len(turn.before) == 2 and turn.can_win:
        return _("It was a coin toss between {words}.").format(words=listed(turn.before))
    if turn.is_last_attempt and turn.can_win:
        return _("With one guess left, all you could do was pick a word that fitted.")
    if turn.is_last_attempt:
        return filled(_("{word} could not win, but by then your chances were slim anyway."), turn)
    if turn.split.tells_all_apart and turn.can_win:
        return filled(_("Ideal: {word} would either win or show you the answer."), turn)
    if turn.split.tells_all_apart:
        return filled(_("Nicely done: {word} told all the remaining answers apart."), turn)
    tested = telling(turn.guess, turn.before)[:4]
    if len(tested) > 1 and not fits(turn.guess, turn.earlier):
        sentence = _("A good test: {word} could not win, but it tried {letters} in one go.")
        return filled(sentence, turn, letters=listed(tested))
    return filled(_("{word} was a good choice."), turn)


def _on_luck(turn: Turn) -> str:
    left = len(turn.after)
    if not turn.has_luck or len(turn.before) == 1:
        return ""
    if turn.can_win and len(turn.before) == 2:
        return _("It did not go your way.") if left else _("It went your way.")
    if not left:
        return filled(_("You had 1 chance in {before}, and you got it!"), turn)
    if turn.can_win and len(turn.before) <= costs.FEW and turn.gain < 0:
        return filled(_("You had 1 chance in {before}, and missed."), turn)
    if turn.is_last_attempt:
        return ""
    usual = turn.split.mean_left
    values = {"after": about(left), "usual": about(usual)}
    if turn.gain >= NOTABLE_GAIN and left < usual - 0.5:
        return _("Lucky! You got the answers down to {after}, when about {usual} is usual.").format(
            **values
        )
    if turn.gain <= -NOTABLE_GAIN and (family := trap(turn.after)):
        sentence = _("Unlucky: you landed in a trap, where several answers fit {pattern}.")
        return sentence.format(pattern=family[0])
    if turn.gain <= -NOTABLE_GAIN and left > max(1.3 * usual, usual + 0.5):
        return _(
            "Unlucky: you were left with {after} answers, when about {usual} is usual."
        ).format(**values)
    if turn.gain <= -NOTABLE_GAIN and 2 < left < len(turn.before):
        return _("Unlucky: the answers that were left take a while to tell apart.")
    return ""
