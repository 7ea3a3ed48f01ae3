"""A finished game as a ledger, in guesses.

Each row has a cost, for the choice, and a gain, for the luck. What was expected at the start, plus
the costs, less the gains, is the attempts taken. Every mark and sentence derives from those.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from game.rules import MAX_ATTEMPTS, WIN, score
from solver.advice import possible_answers
from solver.advice.adviser import Adviser
from solver.advice.clues import Row, fits
from solver.advice.expected_guesses import GuessValue
from solver.advice.possible_answers import Basis
from solver.advice.situation import Situation
from solver.advice.splits import Split

REAL_COST = 0.1  # guesses. Nobody could tell a smaller difference.
STEEPNESS = 1.8  # of skill: a cost of a tenth of a guess is 83, and of half a guess 40
FEW = 12  # possible answers, among which a word that is tried later can matter
TOP, EVEN = 99, 50


def skill_of(cost: float) -> int:
    return round(TOP * math.exp(-STEEPNESS * cost))


def luck_of(gain: float) -> int:
    """Only a gain of nothing is even. A guess saved is 88, and a guess lost 12."""
    distance = math.ceil((TOP - EVEN) * math.tanh(abs(gain)))
    return EVEN + distance if gain > 0 else EVEN - distance


@dataclass
class Turn:
    earlier: tuple[Row, ...]
    guess: str
    feedback: str
    before: list[str]  # the possible answers, commonest first
    adviser: Adviser
    value: GuessValue  # of the guess
    best: GuessValue
    to_go: float = 0  # the guesses expected once the colours were seen
    is_excused: bool = False  # it is charged less than it cost, for want of what nobody knew

    @property
    def cost(self) -> float:
        return round(self.value.expected - self.best.expected, 3)

    @property
    def gain(self) -> float:
        return round(self.value.expected - 1 - self.to_go, 3) or 0.0  # never -0.0

    @property
    def is_costly(self) -> bool:
        return round(self.cost, 2) >= REAL_COST

    @property
    def is_gamble(self) -> bool:
        """A loss counts as only seven, so a guess can risk the game and still cost nothing."""
        return self.value.losing > self.best.losing and not self.is_excused

    @property
    def is_last_attempt(self) -> bool:
        return len(self.earlier) == MAX_ATTEMPTS - 1

    @property
    def can_win(self) -> bool:
        return self.guess in self.before

    @property
    def has_luck(self) -> bool:
        """Whether another answer could have changed how it went."""
        if self.is_excused:
            return True
        if self.is_last_attempt and not self.can_win:
            return False
        return len(set(self.split.words_left)) > 1

    @cached_property
    def split(self) -> Split:
        return Split.of(self.adviser.lexicon, self.guess, self.before)

    @cached_property
    def best_split(self) -> Split:
        return Split.of(self.adviser.lexicon, self.best.word, self.before)

    @property
    def after(self) -> list[str]:
        return [] if self.feedback == WIN else self.split.groups[self.feedback]


class Ledger(NamedTuple):
    turns: list[Turn]
    basis: Basis
    tried: list[str]  # see `possible_answers.tried`

    @property
    def expected(self) -> float:
        return self.turns[0].best.expected

    @property
    def cost(self) -> float:
        return sum(turn.cost for turn in self.turns)

    @property
    def gain(self) -> float:
        return round(sum(turn.gain for turn in self.turns), 3)

    @property
    def attempts(self) -> int | None:
        """A loss counts as seven, and a game that was given up has none."""
        if self.turns[-1].feedback == WIN:
            return len(self.turns)
        return MAX_ATTEMPTS + 1 if self.turns[-1].is_last_attempt else None


def ledger(adviser: Adviser, answer: str, guesses: Sequence[str], *, hard: bool) -> Ledger:
    rows = tuple((guess, score(guess, answer)) for guess in guesses)
    adviser = adviser.including(answer)
    basis = possible_answers.basis_of(adviser, answer)
    extra = possible_answers.besides_targets(adviser, answer, rows)
    turns = []
    for number, (guess, feedback) in enumerate(rows):
        situation = adviser.situation(rows[:number], hard=hard, also=extra)
        value = situation.value_of(guess)
        best = _findable_best(situation, adviser, basis)
        turns.append(Turn(rows[:number], guess, feedback, situation.words, adviser, value, best))

    if guesses[-1] == answer:
        to_go = 0.0
    elif len(rows) == MAX_ATTEMPTS:
        to_go = 1.0
    else:
        situation = adviser.situation(rows, hard=hard, also=extra)
        to_go = _findable_best(situation, adviser, basis).expected
    # From the last row back, since each row's gain depends on what the next one expects.
    for current in reversed(turns):
        current.to_go = to_go
        fair_cost = _fair_cost(current, basis, answer, hard=hard)
        if fair_cost < current.cost:  # the rest was bad luck
            current.is_excused = True
            current.value = current.value._replace(expected=current.best.expected + fair_cost)
        elif not current.has_luck:  # then the next row's figure is the more exact one
            current.value = current.value._replace(expected=1 + to_go)
        if current.cost <= 0:  # the advice was safer or commoner, or the search missed this word
            advised = current.best if current.is_gamble else current.value
            current.best = advised._replace(expected=current.value.expected)
        to_go = current.best.expected
    return Ledger(turns, basis, possible_answers.tried(adviser, rows))


def _findable_best(situation: Situation, adviser: Adviser, basis: Basis) -> GuessValue:
    """The best guess, unless it is a word that the player could not be expected to think of."""
    best = situation.best()[0]
    if not adviser.is_rare(best.word):
        return best
    if not (adviser.vocabulary.is_common(best.word) or best.word in situation.words):
        best = situation.best_target()
    if basis is Basis.COMMON_WORDS and adviser.is_rare(best.word):
        usual = adviser.situation(situation.rows, hard=situation.puzzle.hard)
        if usual.words:
            best = situation.value_of(usual.best_target().word)
    return best


def _fair_cost(turn: Turn, basis: Basis, answer: str, *, hard: bool) -> float:
    """The part of the cost that a player could have avoided without knowing the list."""
    if turn.cost <= 0:
        return turn.cost
    has_fitted = fits(turn.guess, turn.earlier)
    is_few = len(turn.before) <= FEW
    is_unthinkable = is_few and answer not in turn.adviser.vocabulary.known
    if is_unthinkable and (has_fitted or turn.before == [answer]):
        return 0
    if basis is Basis.OWN_LIST:
        return 0 if has_fitted else turn.cost
    if not turn.is_costly:
        return turn.cost
    # Nobody knew then what they would try later, or that the answer was no target.
    rows = [*turn.earlier, (turn.guess, turn.feedback)]
    beliefs = [possible_answers.besides_targets(turn.adviser, answer, rows)] if is_few else []
    if basis is Basis.COMMON_WORDS:
        beliefs.append(set())
    costs = [turn.cost]
    for extra in beliefs:
        then = turn.adviser.situation(turn.earlier, hard=hard, also=extra)
        if then.words not in ([], turn.before):
            costs.append(then.value_of(turn.guess).expected - then.best()[0].expected)
    return max(min(costs), 0)
