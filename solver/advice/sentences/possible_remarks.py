"""All that can truly be said of a turn, the most useful first."""

from collections.abc import Iterator, Sequence

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from game.rules import MAX_ATTEMPTS
from solver.advice import clues
from solver.advice.review import Turn
from solver.advice.sentences.traps import telling, trap
from solver.advice.sentences.wording import in_place, listed, shown

SLIGHT = 0.1  # guesses behind the best, under which nobody could tell the difference
FEW = 10  # answers, among which one more makes a difference
LUCKY, UNLUCKY = 85, 15


class Remark:
    def __init__(self, sentence: str, *subjects: str, **values: object) -> None:
        """A review takes up each subject once. The values are those that `filled` lacks."""
        self.sentence, self.subjects, self.values = sentence, subjects, values


def is_faulted(turn: Turn) -> bool:
    return bool(turn.after) and (turn.behind >= SLIGHT or turn.is_risky)


def is_lucky(turn: Turn) -> bool:
    left = len(turn.after)
    return turn.luck >= LUCKY and bool(turn.outcomes.mean() >= max(2 * left, left + 2))


def setting(turn: Turn, turns: Sequence[Turn]) -> Iterator[Remark]:
    """What a reader needs to know before the guess is judged."""
    if not turn.earlier:
        yield from _flaws(turn)
        return
    if turn.guess in dict(turn.earlier):
        yield Remark(_("You had already played {word}."))
    clue, is_small = clues.ignored(turn.guess, turn.earlier), len(turn.before) <= FEW
    if clue and is_faulted(turn):
        yield from _clue(clue, turn)
    tried = [other.guess for other in turns if other.is_plausible and other.guess in turn.before]
    if is_small and tried:
        sentence = _(
            "{words} is not an answer here, but counts as one, since you tried it and it fit."
        )
        if len(tried) > 1:
            sentence = _(
                "{words} are not answers here, but count as such, "
                "since you tried them and they fit."
            )
        yield Remark(sentence, "counted", words=listed(tried))
    if is_small and is_faulted(turn) and not clue and turn.guess not in turn.before:
        yield Remark(_("{word} fits the clues, but is not an answer here."))
    if trap_match := trap(turn.before):
        n = len(trap_match[1])
        sentence = ngettext(
            "A trap: {n} answer fits {pattern}.", "A trap: {n} answers fit {pattern}.", n
        )
        yield Remark(sentence, "trap", n=n, pattern=trap_match[0])


def _flaws(turn: Turn) -> Iterator[Remark]:
    """Of an opener."""
    if not is_faulted(turn):
        return
    shares = {
        letter: sum(letter in word for word in turn.before) / len(turn.before)
        for letter in turn.guess
    }
    if repeated := [letter for letter in shares if turn.guess.count(letter) > 1]:
        sentence = _("{word} repeats {letters}, so it tests fewer letters than it could.")
        yield Remark(sentence, letters=listed(repeated))
    if scarce := [letter for letter, share in shares.items() if share < 0.1]:
        yield Remark(_("Few answers contain {letters}."), letters=listed(scarce))


def _clue(clue: clues.Clue, turn: Turn) -> Iterator[Remark]:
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
    yield Remark(sentence, letter=shown(clue.letter), place=in_place(min(clue.place, 4)))


def judgement(turn: Turn) -> Iterator[Remark]:
    is_last, can_win = len(turn.earlier) == MAX_ATTEMPTS - 1, turn.guess in turn.before
    if len(turn.before) == 1 and turn.is_surprise:
        yield Remark(_("None of our usual answers was left."))
    elif len(turn.before) <= 2 and (turn.earlier or can_win):
        yield from _ending(turn)
    elif not turn.after:
        yield Remark(_("A lucky hit: {word} had 1 chance in {before}."))
    elif is_last and can_win:
        yield Remark(_("With one attempt left, all you could do was pick: 1 chance in {before}."))
    elif is_faulted(turn):
        advice, trap_match = _advice(turn), trap(turn.before)
        advice.subjects = (turn.best.word, trap_match[0]) if trap_match else (turn.best.word,)
        yield advice
    else:
        yield _praise(turn)
    if is_last and not can_win:
        yield Remark(_("{word} could not win, and it was the last attempt."))
    elif turn.risks_a_sure_win and turn.behind < SLIGHT:
        yield Remark(_("{word} was as quick on average as any, but it put a certain win at risk."))
    elif turn.risks_a_sure_win:
        yield Remark(_("{word} put a certain win at risk."))


def _ending(turn: Turn) -> Iterator[Remark]:
    """With one or two answers left, there is nothing to weigh."""
    is_one = len(turn.before) == 1
    if is_one and not turn.after:
        yield Remark(_("Only one answer was left, and you found it."))
    elif is_one:
        yield Remark(_("Only one answer was left: {best}."))
    else:
        sentence = _("Only {words} were left, and either could have won at once.")
        if not turn.after:
            sentence = _("It was a coin toss between {words}, and you won it.")
        elif turn.guess in turn.before:
            sentence = _("It was a coin toss between {words}, and it went the other way.")
        yield Remark(sentence, words=listed(turn.before))


def _advice(turn: Turn) -> Remark:
    """Why the best guess was better. The first reason that is true is the plainest."""
    tested = telling(turn.best.word, turn.before)
    missed = [letter for letter in tested if letter not in turn.guess]
    ours, theirs = turn.outcomes.mean(), turn.best_outcomes.mean()
    is_sharper = ours >= max(theirs + 0.5, 1.25 * theirs) and bool(turn.earlier)
    if len(turn.earlier) == MAX_ATTEMPTS - 1:
        return Remark(_("On the last attempt only an answer that fits can win, such as {best}."))
    if turn.risks_a_sure_win:
        if turn.behind < SLIGHT:
            return Remark(
                _("{word} was as quick on average, but {best} would have made a win certain.")
            )
        return Remark(_("{word} put the game at risk: with {best}, a win was certain."))
    if turn.behind < SLIGHT:
        return Remark(_("{word} was as quick on average, but {best} was less likely to lose."))
    if is_sharper and trap(turn.before) and len(tested) > 1:
        return Remark(_("{best} would have tested {letters} at once."), letters=listed(tested[:4]))
    if turn.best_outcomes.max() <= 1 < turn.outcomes.max():
        return Remark(_("{best} would have told all the remaining answers apart."))
    if turn.best.word in turn.before and turn.guess not in turn.before and len(turn.before) <= FEW:
        return Remark(_("Unlike {word}, {best} could have won at once."))
    if is_sharper and missed:
        sentence = _("{best} tests {letters}: the answers left would average {theirs}, not {ours}.")
        return Remark(sentence, letters=listed(missed[:3]))
    if is_sharper:
        return Remark(_("After {best}, the answers left would average {theirs}, not {ours}."))
    n = round(1 / turn.behind)
    if n < 2:
        return Remark(_("{best} would save about a guess a game."))
    sentence = ngettext(
        "{best} would save a guess about once in {n} game.",
        "{best} would save a guess about once in {n} games.",
        n,
    )
    return Remark(sentence, n=n)


def _praise(turn: Turn) -> Remark:
    tested, can_win = telling(turn.guess, turn.before)[:4], turn.guess in turn.before
    if not turn.earlier:
        return Remark(_("A strong opener."))
    if turn.outcomes.max() <= 1 and can_win:
        return Remark(_("Ideal: {word} could win, and if not, it would show which word was right."))
    if turn.outcomes.max() <= 1:
        return Remark(_("{word} told all the remaining answers apart."))
    if can_win and len(turn.before) <= FEW:
        return Remark(_("A fair try: {word} had 1 chance in {before}."))
    if len(tested) > 1 and clues.ignored(turn.guess, turn.earlier):
        sentence = _("A good test: {word} could not win, but it tried {letters} at once.")
        return Remark(sentence, letters=listed(tested))
    return Remark(_("{word} was a good choice."))


def facts(turn: Turn) -> Iterator[Remark]:
    """For a row whose advice has been given."""
    if turn.guess in turn.before and len(turn.before) <= FEW:
        yield Remark(_("{word} had 1 chance in {before}."))
    if len(turn.after) < len(turn.before):
        yield Remark(_("{word} cut the answers from {before} to {after}."))
    yield Remark(_("{word} ruled no answer out."))
    yield Remark(_("Guess {n} changed nothing."), n=len(turn.earlier) + 1)


def luck(turn: Turn) -> Iterator[Remark]:
    left, mean_left = len(turn.after), turn.outcomes.mean()
    if not left and turn.risks_a_sure_win:
        yield Remark(
            _("It was a gamble, where {best} would have made a win certain."), turn.best.word
        )
    if not left or len(turn.earlier) == MAX_ATTEMPTS - 1:
        return
    if is_lucky(turn):
        yield Remark(_("Lucky: {word} left {after}, where about {ours} is usual."))
    elif turn.luck <= UNLUCKY and left >= max(1.5 * mean_left, mean_left + 2):
        yield Remark(_("Unlucky: {word} left {after}, where about {ours} is usual."))
