"""Why a guess cost what it did: any slip in it, and what the better word would have done."""

from django.utils.translation import gettext as _

from solver.advice import clues
from solver.advice.review import Turn
from solver.advice.sentences.traps import telling, trap
from solver.advice.sentences.wording import about, filled, in_place, listed, shown

FEW = 10  # answers, among which a chance of winning at once matters
SCARCE = 0.1  # the share of the answers, under which few have a letter


def explain(turn: Turn) -> list[str]:
    if not turn.earlier:
        sentences = [_flaw_of_opener(turn), _by_splits(turn)]
    elif not turn.after:  # it won, so the better word was so only on average
        sentences = [_by_splits(turn)]
    else:
        sentences = [_slip(turn), _better_word(turn)]
    return [sentence for sentence in sentences if sentence]


def _flaw_of_opener(turn: Turn) -> str:
    letters = dict.fromkeys(turn.guess)
    if repeated := [letter for letter in letters if turn.guess.count(letter) > 1]:
        sentence = _("{word} repeats {letters}, so it tests fewer letters than it could.")
        return filled(sentence, turn, letters=listed(repeated))
    few = SCARCE * len(turn.before)
    if scarce := [c for c in letters if sum(c in word for word in turn.before) < few]:
        return _("Not many answers have {letters}.").format(letters=listed(scarce))
    return ""


def _slip(turn: Turn) -> str:
    if turn.guess in dict(turn.earlier):
        return filled(_("You had already played {word}."), turn)
    clue = clues.ignored(turn.guess, turn.earlier)
    if not clue:
        is_relevant = not turn.can_win and len(turn.before) <= FEW
        sentence = _("{word} fits the clues, but is too unusual to be an answer here.")
        return filled(sentence, turn) if is_relevant else ""
    # A good test may go against the clues, so it is no slip to do what the better word does.
    if clue.kind in ("there", "missing") and len(turn.before) > FEW:
        return ""
    in_best = clues.ignored(turn.best.word, turn.earlier)
    is_test = len(telling(turn.guess, turn.before)) > 1
    if is_test and in_best and clues.KINDS.index(in_best.kind) <= clues.KINDS.index(clue.kind):
        return ""
    sentence = {
        "absent": _("You already knew that there is no {letter}."),
        "too many": _("The colours had already ruled out another {letter}."),
        "not there": _("You already knew that {letter} is not {place}."),
        "there": _("You already knew that {letter} is {place}."),
        "missing": _("You already knew that the word contains {letter}."),
    }[clue.kind]
    if clue.kind == "missing" and clue.letter in turn.guess:
        sentence = _("The colours had already shown that there is another {letter}.")
    return sentence.format(letter=shown(clue.letter), place=in_place(min(clue.place, 4)))


def _better_word(turn: Turn) -> str:
    """The first reason that is true is the plainest."""
    best_can_win = turn.best.word in turn.before
    if len(turn.before) == 1:
        return filled(_("Only one answer was left: {best}."), turn)
    if turn.is_last_attempt:
        return filled(_("On your last guess you needed a word that could win, like {best}."), turn)
    if len(turn.before) == 2:
        sentence = _("Only {words} were left, so it was time to try one of them.")
        return sentence.format(words=listed(turn.before))
    if family := trap(turn.before):
        pattern, letters = family
        tested = [letter for letter in telling(turn.best.word, turn.before) if letter in letters]
        tested_by_guess = letters.intersection(telling(turn.guess, turn.before))
        if len(tested) > max(len(tested_by_guess), 1):
            sentence = _(
                "Several answers fitted {pattern}. {best} would have tested {letters} in one go."
            )
            return filled(sentence, turn, pattern=pattern, letters=listed(tested))
    if turn.best_split.tells_all_apart and not turn.split.tells_all_apart:
        return filled(_("{best} would have told all the remaining answers apart."), turn)
    if best_can_win and not turn.can_win and len(turn.before) <= FEW:
        return filled(_("{best} had a chance of winning right away, and {word} had none."), turn)
    untried = [c for c in telling(turn.best.word, turn.before) if c not in turn.guess][:3]
    if len(untried) > 1 and len(turn.best_split.groups) > len(turn.split.groups):
        sentence = _("{best} was the better bet, since it tests {letters}.")
        return filled(sentence, turn, letters=listed(untried))
    return _by_splits(turn)


def _by_splits(turn: Turn) -> str:
    """A reason that holds whatever the answer is."""
    ours = turn.split.mean_left
    theirs = turn.best_split.mean_left
    if ours >= max(theirs + 0.5, 1.15 * theirs):
        sentence = _("On average, {best} cuts the answers to {theirs}, and {word} only to {ours}.")
        return filled(sentence, turn, theirs=about(theirs), ours=about(ours))
    if len(turn.best_split.groups) > len(turn.split.groups):
        sentence = _("{best} sorts the answers into more groups: {theirs}, not {ours}.")
        return filled(
            sentence, turn, theirs=len(turn.best_split.groups), ours=len(turn.split.groups)
        )
    if turn.best.word in turn.before and not turn.can_win:
        return filled(_("{best} can be the answer itself, and {word} cannot."), turn)
    return filled(_("{best} leaves answers that are easier to tell apart."), turn)
