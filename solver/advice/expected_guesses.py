"""The one measure of a guess: the guesses to be expected if best play follows it.

A loss counts as seven. Work is counted and not timed, so a position always gets the same answer.
"""

import math
from contextlib import suppress
from typing import NamedTuple

import numpy as np

from game.rules import MAX_ATTEMPTS
from solver.engine.buckets import groups
from solver.engine.estimates import LARGEST, estimates
from solver.engine.optimal import IMPOSSIBLE, NoSolution, Search
from solver.engine.puzzle import Position
from solver.engine.shortlist import shortlist
from solver.engine.targets_first import LOSS, RARE, TargetsFirstPuzzle, width_for

CHOICES = 3
BUDGET = 5_000_000  # a position whose search spends three times this is estimated
# By guesses played. Only wasted guesses leave more, and proving such a game lost is dear.
LARGEST_LATER = {2: 100, 3: 50}
# A player's opener gets a narrow search, unless the bank is larger.
LARGEST_BANK, OPENER_BUDGET, OPENER_WIDTH = 4000, 40_000_000, 2


class GuessValue(NamedTuple):
    word: str
    expected: float
    losing: float = 0  # the chance of needing more than six
    estimated: bool = False


def best(puzzle: TargetsFirstPuzzle, position: Position) -> list[GuessValue]:
    """Up to three guesses, best first. Of equals, one that can win, and then the commonest."""
    candidates, words = position.candidates, puzzle.lexicon.words
    search = _search(puzzle)
    if len(candidates) <= 2 or position.played >= MAX_ATTEMPTS - 1:  # it must be able to win
        costs = {g: search.cost_of(position, g, IMPOSSIBLE) for g in candidates[:CHOICES].tolist()}
        return [_value(words[guess], cost, position, search) for guess, cost in costs.items()]
    try:
        costs = _search_best(search, position) if _is_small(position) else {}
    except NoSolution:
        costs = {}
    if costs:
        return [_value(words[guess], cost, position, search) for guess, cost in costs.items()]
    guesses = shortlist(puzzle.lexicon, candidates, puzzle.target_moves(position))
    totals = estimates(puzzle.codes(candidates, guesses), position.played)
    order = np.argsort(totals, kind="stable")[:CHOICES].tolist()
    return [
        GuessValue(words[guesses[i]], totals[i] / len(candidates), estimated=True) for i in order
    ]


def of(puzzle: TargetsFirstPuzzle, position: Position, word: str, beside: GuessValue) -> GuessValue:
    """Any five letters. If that must be an estimate, it is of how far they are behind `beside`."""
    size, search = len(position.candidates), _search(puzzle)
    is_searched = _is_small(position) and not beside.estimated
    if not position.played and LARGEST < size <= LARGEST_BANK and not puzzle.hard:
        search, is_searched = Search(puzzle, OPENER_WIDTH, 1, OPENER_BUDGET, LOSS), True
    if is_searched or position.played >= MAX_ATTEMPTS - 1:
        try:
            return _value(word, _cost_of(search, position, word), position, search)
        except NoSolution:
            pass
    codes = [puzzle.lexicon.feedback(position.candidates, w) for w in (word, beside.word)]
    own, other = estimates(np.column_stack(codes), position.played) / size
    # Hard mode's stored opener is the first that is safe, so others may well be quicker.
    behind = own - other if puzzle.hard and not position.played else max(own - other, 0)
    return GuessValue(word, float(beside.expected + behind), beside.losing, estimated=True)


def if_below(
    puzzle: TargetsFirstPuzzle, position: Position, word: str, beside: GuessValue, most: float
) -> GuessValue | None:
    """As `of`, if that is under `most` guesses and needs no rare word or loss. It is quicker."""
    if beside.estimated:
        value = of(puzzle, position, word, beside)
        return value if value.expected < most else None
    search, limit = _search(puzzle), math.ceil(most * len(position.candidates) - 1e-9)
    with suppress(NoSolution):
        if (cost := search.cost_of(position, puzzle.lexicon.place[word], limit)) < limit:
            return _value(word, cost, position, search)
    return None


def _is_small(position: Position) -> bool:
    return len(position.candidates) <= LARGEST_LATER.get(position.played, LARGEST)


def _search(puzzle: TargetsFirstPuzzle) -> Search:
    width = width_for(puzzle)
    return Search(puzzle, width, width, BUDGET if width <= 10 else 10 * BUDGET, LOSS)


def _search_best(search: Search, position: Position) -> dict[int, int]:
    """Looks for a sure win with everyday words, then with any, and only then at losses."""
    costs: dict[int, int] = {}
    for ceiling in RARE, LOSS, IMPOSSIBLE:
        for surcharge, guesses in search.puzzle.tiers(position):
            if min(costs.values(), default=ceiling) <= surcharge:
                break
            # A candidate that only equals the best is still the nicer advice.
            few = (
                position.candidates[:CHOICES].tolist()
                if not surcharge and len(position.candidates) < 10
                else []
            )
            promising = search.promising(position, guesses(), ceiling - surcharge)
            for guess, bound in ({g: b for b, g in promising} | dict.fromkeys(few, 0)).items():
                limit = sorted([*costs.values(), *[ceiling - 1] * CHOICES])[CHOICES - 1] + 1
                if surcharge + bound < limit and not (costs and search.effort > search.budget):
                    cost = surcharge + search.cost_of(position, guess, limit - surcharge)
                    costs |= {guess: cost} if cost < limit else {}
        if costs:
            break
    ranked = sorted(costs, key=lambda guess: (costs[guess], guess not in position.candidates))
    # One that needs more rare words, or loses more often, is no alternative.
    return {g: costs[g] for g in ranked[:CHOICES] if costs[g] // RARE == costs[ranked[0]] // RARE}


def _cost_of(search: Search, position: Position, word: str) -> int:
    lexicon, total = search.puzzle.lexicon, len(position.candidates)
    codes = lexicon.feedback(position.candidates, word)
    for code, bucket in groups(position.candidates, codes).items():
        allowed = position.allowed
        if search.puzzle.hard and len(bucket) > 2:
            allowed = lexicon.hard_moves(allowed, word, code)
        child = Position(np.array(bucket), allowed, position.played + 1)
        total += next(
            cost
            for ceiling in (RARE, LOSS, IMPOSSIBLE + 1)
            if (cost := search.cost(child, ceiling)) < ceiling
        )
    return total


def _value(word: str, cost: int, position: Position, search: Search) -> GuessValue:
    size = len(position.candidates)
    return GuessValue(
        word, cost % RARE / size, cost // LOSS / size, search.effort > 2 * search.budget
    )
