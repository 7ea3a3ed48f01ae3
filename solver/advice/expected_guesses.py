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
from solver.engine.targets_first import LOSS, RARE, Cost, TargetsFirstPuzzle, width_for

CHOICES = 3
FEW_CANDIDATES = 10
BUDGET = 5_000_000  # a position whose search spends three times this is estimated
# The most candidates that are searched, by guesses played. Only wasted guesses leave more, and it
# is slow to prove that such a game is lost.
LARGEST_LATER = {2: 100, 3: 50}
# A player's opener gets a narrow search, in a bank of up to LARGEST_BANK targets.
LARGEST_BANK = 4000
OPENER_BUDGET = 40_000_000
OPENER_WIDTH = 2


class GuessValue(NamedTuple):
    word: str
    expected: float
    losing: float = 0  # the chance of needing more than six
    estimated: bool = False


def best(puzzle: TargetsFirstPuzzle, position: Position) -> list[GuessValue]:
    """Up to three guesses, best first. Of equals, one that can win, and then the commonest."""
    candidates = position.candidates
    words = puzzle.lexicon.words
    search = _search(puzzle)
    if len(candidates) <= 2 or position.played >= MAX_ATTEMPTS - 1:  # it must be able to win
        costs = {
            guess: Cost.of(search.cost_of(position, guess, IMPOSSIBLE))
            for guess in candidates[:CHOICES].tolist()
        }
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
    """Returns the value of any five letters. An estimate is made relative to `beside`."""
    size = len(position.candidates)
    search = _search(puzzle)
    is_searched = _is_small(position) and not beside.estimated
    is_opener = not (position.played or puzzle.hard or beside.estimated)
    if is_opener and LARGEST < size <= LARGEST_BANK:
        search = Search(puzzle, OPENER_WIDTH, openers=1, budget=OPENER_BUDGET, loss=LOSS)
        is_searched = True
    if is_searched or position.played >= MAX_ATTEMPTS - 1:
        try:
            return _value(word, Cost.of(_cost_of(search, position, word)), position, search)
        except NoSolution:
            pass
    codes = [puzzle.lexicon.feedback(position.candidates, guess) for guess in (word, beside.word)]
    estimate, beside_estimate = estimates(np.column_stack(codes), position.played) / size
    behind = estimate - beside_estimate
    # Hard mode's stored opener is the first that is safe, so only there may a word be quicker.
    is_hard_opener = puzzle.hard and not position.played
    if not is_hard_opener:
        behind = max(behind, 0)
    return GuessValue(word, float(beside.expected + behind), beside.losing, estimated=True)


def if_below(
    puzzle: TargetsFirstPuzzle, position: Position, word: str, beside: GuessValue, ceiling: float
) -> GuessValue | None:
    """A quicker `of`. Returns None unless the word beats `ceiling` with no rare word or loss."""
    if beside.estimated:
        value = of(puzzle, position, word, beside)
        return value if value.expected < ceiling else None
    search = _search(puzzle)
    limit = math.ceil(ceiling * len(position.candidates) - 1e-9)
    with suppress(NoSolution):
        cost = search.cost_of(position, puzzle.lexicon.place[word], limit)
        if cost < limit:
            return _value(word, Cost.of(cost), position, search)
    return None


def _is_small(position: Position) -> bool:
    return len(position.candidates) <= LARGEST_LATER.get(position.played, LARGEST)


def _search(puzzle: TargetsFirstPuzzle) -> Search:
    width = width_for(puzzle)
    budget = BUDGET if width <= 10 else 10 * BUDGET
    return Search(puzzle, width, openers=width, budget=budget, loss=LOSS)


def _search_best(search: Search, position: Position) -> dict[int, Cost]:
    """Up to three guesses with their costs, best first."""
    # A sure win with targets alone; failing that, with any words; and only then a risk of losing.
    for ceiling in RARE, LOSS, IMPOSSIBLE:
        totals = _totals_below(search, position, ceiling)
        if totals:
            break
    else:
        return {}
    # Of equal guesses, one that can win comes first.
    ranked = sorted(totals, key=lambda guess: (totals[guess], guess not in position.candidates))
    costs = {guess: Cost.of(totals[guess]) for guess in ranked[:CHOICES]}
    best = costs[ranked[0]]
    # A guess that needs more rare words, or loses more often, is no alternative to the best.
    return {
        guess: cost
        for guess, cost in costs.items()
        if (cost.losses, cost.rare_words) == (best.losses, best.rare_words)
    }


def _totals_below(search: Search, position: Position, ceiling: int) -> dict[int, int]:
    """By guess, the search's total. It keeps only those that were among the best when tried."""
    totals: dict[int, int] = {}
    for surcharge, guesses in search.puzzle.tiers(position):
        if min(totals.values(), default=ceiling) <= surcharge:
            break  # the surcharge alone is too much
        promising = search.promising(position, guesses(), ceiling - surcharge)
        bounds = {guess: bound for bound, guess in promising}
        if not surcharge and len(position.candidates) < FEW_CANDIDATES:
            # A candidate that only equals the best is still the nicer advice, so try some anyway.
            bounds |= dict.fromkeys(position.candidates[:CHOICES].tolist(), 0)

        for guess, bound in bounds.items():
            limit = _limit_for_a_place(totals, ceiling)
            is_out_of_budget = bool(totals) and search.effort > search.budget
            if surcharge + bound >= limit or is_out_of_budget:
                continue
            total = surcharge + search.cost_of(position, guess, limit - surcharge)
            if total < limit:
                totals[guess] = total
    return totals


def _limit_for_a_place(totals: dict[int, int], ceiling: int) -> int:
    """A total must be under this to be among the best few, or to tie with the last of them."""
    if len(totals) < CHOICES:
        return ceiling
    return sorted(totals.values())[CHOICES - 1] + 1


def _cost_of(search: Search, position: Position, word: str) -> int:
    """As `Search.cost_of`, but for a word that need not be in the lexicon."""
    lexicon = search.puzzle.lexicon
    total = len(position.candidates)
    codes = lexicon.feedback(position.candidates, word)
    for code, bucket in groups(position.candidates, codes).items():
        allowed = position.allowed
        if search.puzzle.hard and len(bucket) > 2:
            allowed = lexicon.hard_moves(allowed, word, code)
        child = Position(np.array(bucket), allowed, position.played + 1)
        # A lower ceiling makes a quicker search. No cost reaches the last one.
        for ceiling in RARE, LOSS, IMPOSSIBLE + 1:
            cost = search.cost(child, ceiling)
            if cost < ceiling:
                break
        total += cost
    return total


def _value(word: str, cost: Cost, position: Position, search: Search) -> GuessValue:
    size = len(position.candidates)
    was_cut_short = search.effort > 2 * search.budget
    return GuessValue(word, cost.guesses / size, cost.losses / size, was_cut_short)
