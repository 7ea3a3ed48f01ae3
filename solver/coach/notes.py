"""What happened in one row of a review, and why."""

from collections.abc import Iterator

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from game.rules import MAX_ATTEMPTS
from solver.coach.traps import telling, trap
from solver.coach.wording import about, in_place, listed, shown
from solver.engine import clues
from solver.engine.review import Turn

CLOSE = 0.05  # guesses behind the best, up to which nobody could tell the difference
FEW = 10  # answers, among which one more makes a difference
LUCKY, UNLUCKY = 85, 15


def notes(turn: Turn, previous: Turn | None) -> list[str]:
    if previous is None:
        return [*opening(turn), *_luck(turn)]
    if len(turn.before) == 1 and turn.is_surprise:
        return [_("None of our usual answers was left.")]
    if len(turn.before) <= 2:
        return [*_ending(turn), *_clue(turn), *_plausible(turn), *_risk(turn)]
    setting = [*_trap(turn, previous), *_clue(turn), *_plausible(turn)]
    return [*setting, *_risk(turn), *_choice(turn), *_luck(turn)]


def opening(turn: Turn) -> Iterator[str]:
    guess, best = shown(turn.guess), shown(turn.best.word)
    if not turn.behind:
        yield _("No everyday word is a better opener.")
        return
    if turn.behind <= CLOSE:
        yield _("A strong opener, very close to the best, {best}.").format(best=best)
        return
    shares = {c: sum(c in word for word in turn.before) / len(turn.before) for c in turn.guess}
    if repeated := [letter for letter in shares if turn.guess.count(letter) > 1]:
        yield _("{word} repeats {letters}, so it tests fewer letters than it could.").format(
            word=guess, letters=listed(repeated)
        )
    if scarce := [letter for letter, share in shares.items() if share < 0.1]:
        yield _("Few answers contain {letters}.").format(letters=listed(scarce))
    sentence = _("Opening with {best} saves a guess about once in {n} games.")
    if turn.behind < 0.15 and not (repeated or scarce):
        sentence = _("A sound opener. {best} would save a guess about once in {n} games.")
    elif not (repeated or scarce) and _is_sharper(turn):
        yield _averages(
            turn, _("After {best}, the answers left would average {theirs}, not {ours}.")
        )
    yield sentence.format(best=best, n=max(round(1 / turn.behind), 2))


def _ending(turn: Turn) -> Iterator[str]:
    """With one or two answers left, there is nothing to weigh."""
    words = listed(turn.before)
    if len(turn.before) == 1 and not turn.after:
        yield _("Only one answer was left, and you found it.")
    elif len(turn.before) == 1:
        yield _("Only one answer was left: {word}.").format(word=words)
    elif not turn.after:
        yield _("It was a coin toss between {words}, and you won it.").format(words=words)
    elif turn.guess in turn.before:
        yield _("It was a coin toss between {words}, and it went the other way.").format(
            words=words
        )
    elif turn.behind:
        yield _("Only {words} were left, and either could have won at once.").format(words=words)
    else:
        yield _("Only {words} were left.").format(words=words)


def _clue(turn: Turn) -> Iterator[str]:
    if turn.guess in (earlier for earlier, _marks in turn.earlier):
        yield _("You had already played this word, so it told you nothing new.")
        return
    clue = clues.ignored(turn.guess, turn.earlier)
    if clue is None or turn.behind <= CLOSE:
        return
    # To leave known letters out is often right, so that counts only if a win was at stake.
    if clue.kind in ("there", "missing") and turn.best.word not in turn.before:
        return
    sentence = {
        "absent": _("You already knew that there is no {letter}."),
        "too many": _("You already knew that the word has fewer of {letter} than that."),
        "not there": _("You already knew that {letter} is not {place}."),
        "there": _("You already knew that {letter} is {place}."),
        "missing": _("You already knew that the word contains {letter}."),
    }[clue.kind]
    if clue.kind == "missing" and clue.letter in turn.guess:
        sentence = _("You already knew that the word has more of {letter} than that.")
    yield sentence.format(letter=shown(clue.letter), place=in_place(min(clue.place, 4)))


def _plausible(turn: Turn) -> Iterator[str]:
    guess = shown(turn.guess)
    if len(turn.before) > FEW or turn.guess in turn.before:
        return
    if turn.is_plausible:
        sentence = _("{word} is not one of our answers, but it fits, so it is judged as one.")
        yield sentence.format(word=guess)
    elif turn.behind > CLOSE and not clues.ignored(turn.guess, turn.earlier):
        yield _("{word} fits the clues, but is too rare to be an answer.").format(word=guess)


def _trap(turn: Turn, previous: Turn) -> Iterator[str]:
    if (found := trap(turn.before)) and not trap(previous.before):
        pattern, n = found[0], len(found[1])
        sentence = ngettext(
            "A trap: {n} answer fits {pattern}.", "A trap: {n} answers fit {pattern}.", n
        )
        yield sentence.format(n=n, pattern=pattern)


def _risk(turn: Turn) -> Iterator[str]:
    if turn.risks_a_sure_win and len(turn.before) > 1:
        sentence = _("This put the game at risk: with {best}, a win was certain.")
        yield sentence.format(best=shown(turn.best.word))


def _choice(turn: Turn) -> Iterator[str]:
    if len(turn.earlier) < MAX_ATTEMPTS - 1:
        yield from _better(turn) if turn.behind > CLOSE else [_praise(turn)]
    elif turn.behind:
        sentence = _("On the last attempt only an answer that fits can win, such as {best}.")
        yield sentence.format(best=shown(turn.best.word))
    else:
        sentence = _("With one attempt left, all you could do was pick: 1 chance in {n}.")
        yield sentence.format(n=about(len(turn.before)))


def _praise(turn: Turn) -> str:
    tested = telling(turn.guess, turn.before)[:4]
    if turn.outcomes.max() <= 1 and turn.guess in turn.before:
        return _("Ideal: it could win, and if not, it would show which word was right.")
    if turn.outcomes.max() <= 1:
        return _("It told all the remaining answers apart.")
    if len(tested) > 1 and turn.guess not in turn.before and not turn.is_plausible:
        return _("A good test: it could not win, but it tried {letters} at once.").format(
            letters=listed(tested)
        )
    if turn.behind:
        return _("Very nearly as good as the best guess, {best}.").format(
            best=shown(turn.best.word)
        )
    return _("No everyday word would have done better.")


def _better(turn: Turn) -> Iterator[str]:
    best = shown(turn.best.word)
    tested = telling(turn.best.word, turn.before)
    missed = [letter for letter in tested if letter not in turn.guess]
    can_win = turn.guess in turn.before or turn.is_plausible
    if trap(turn.before) and len(tested) > 1 and _is_sharper(turn):
        sentence = _("{best} would have tested {letters} at once.")
        yield sentence.format(best=best, letters=listed(tested[:4]))
    elif turn.best_outcomes.max() <= 1 < turn.outcomes.max():
        yield _("{best} would have told all the remaining answers apart.").format(best=best)
    elif turn.best.word in turn.before and not can_win and len(turn.before) <= FEW:
        yield _("{best} would have told you a lot too, and could have won at once.").format(
            best=best
        )
    elif _is_sharper(turn) and missed:
        sentence = _("{best} tests {letters}: the answers left would average {theirs}, not {ours}.")
        yield _averages(turn, sentence, letters=listed(missed[:3]))
    elif _is_sharper(turn):
        yield _averages(
            turn, _("After {best}, the answers left would average {theirs}, not {ours}.")
        )
    else:
        yield _("{best} leaves words that are easier to tell apart.").format(best=best)
    if turn.best_is_rare:
        yield _("{best} is a rare word, but no everyday word was sure to win.").format(best=best)


def _is_sharper(turn: Turn) -> bool:
    ours, theirs = turn.outcomes.mean(), turn.best_outcomes.mean()
    return bool(theirs < ours and about(theirs) != about(ours))


def _averages(turn: Turn, sentence: str, **values: str) -> str:
    ours, theirs = about(turn.outcomes.mean()), about(turn.best_outcomes.mean())
    return sentence.format(best=shown(turn.best.word), ours=ours, theirs=theirs, **values)


def _luck(turn: Turn) -> Iterator[str]:
    left, usual = len(turn.after), turn.outcomes.mean()
    if len(turn.earlier) == MAX_ATTEMPTS - 1:
        return
    if not left and turn.has_luck:
        yield _("A lucky hit: it had 1 chance in {n}.").format(n=about(len(turn.before)))
    elif turn.luck >= LUCKY and usual >= 2 * left:
        yield _("Lucky: it left {n}, where about {usual} is usual.").format(
            n=about(left), usual=about(usual)
        )
    elif turn.luck <= UNLUCKY and left >= usual + 2:
        yield _("Unlucky: it left {n}, where about {usual} is usual.").format(
            n=about(left), usual=about(usual)
        )
