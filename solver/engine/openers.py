"""Best play from the first guess on, as a ranking stores it."""

from contextlib import suppress

import numpy as np

from solver.engine.estimates import LARGEST, estimates
from solver.engine.optimal import NoSolution, Search
from solver.engine.puzzle import Games
from solver.engine.shortlist import shortlist
from solver.engine.targets_first import LOSS, RARE, Cost, TargetsFirstPuzzle, width_for

MOST_TRIED = 40  # openers
LISTED = 3  # openers that a ranking stores
# A large bank compares a few openers in a narrow search, and gives the finalists a full one.
COMPARED = 5
NARROW = 3  # the width of that search
FINALISTS = 2
LEAST_BUDGET = 3 * 10**8  # about a second, which even the smallest lists may have
# A search without rare words takes several tries: about this many passes over targets by targets.
TRIES = 4

Plan = tuple[Games, list[tuple[str, int]]]  # the games, and the best openers with total guesses


def plan(puzzle: TargetsFirstPuzzle, budget: float) -> Plan:
    """Returns every target's game, and the best openers with their total guesses.

    It tries three things in turn, on one budget: to play targets alone, to allow rare words after
    the opener, and to allow a rare opener too. The largest banks can afford only the second.
    """
    budget = max(budget, LEAST_BUDGET)
    size = len(puzzle.start.candidates)
    full_width = width_for(puzzle)
    targets_only = puzzle.without_rare_words()
    openers = _likeliest_openers(targets_only, max(MOST_TRIED, full_width))
    if size > LARGEST:
        width = NARROW
        # Hard mode takes the first opener that works, since most meet a trap such as -OUND.
        wanted = 1 if puzzle.hard else COMPARED
    else:
        width = full_width
        wanted = len(openers)
    can_afford_retries = TRIES * size**2 < budget

    effort = 0
    if can_afford_retries:
        search = Search(targets_only, width, openers=1, budget=budget)
        costs = _opener_costs(search, openers, wanted, limit=RARE, is_last_chance=False)
        if costs:
            return _play_best(costs, search, full_width)
        effort = search.effort

    search = Search(puzzle, width, openers=1, budget=budget)
    search.effort = effort
    costs = _opener_costs(search, openers, wanted, limit=LOSS, is_last_chance=True)
    if costs:
        return _play_best(costs, search, full_width)

    if can_afford_retries:
        any_opener = Search(puzzle, full_width, openers=1, budget=budget)
        any_opener.effort = search.effort
        if any_opener.cost(puzzle.start, LOSS) < LOSS:
            return puzzle.play(any_opener.choice), []
    raise NoSolution("No way was found to solve every target in six guesses.")


def _likeliest_openers(puzzle: TargetsFirstPuzzle, count: int) -> list[int]:
    """Returns the openers with the best estimates, best first."""
    candidates = puzzle.start.candidates
    guesses = shortlist(puzzle.lexicon, candidates, puzzle.start.allowed)
    order = np.argsort(estimates(puzzle.codes(candidates, guesses), played=0), kind="stable")
    openers: list[int] = guesses[order[:count]].tolist()
    return openers


def _opener_costs(
    search: Search, openers: list[int], wanted: int, *, limit: int, is_last_chance: bool
) -> dict[int, int]:
    """Returns the costs of the first `wanted` openers that cost less than the limit.

    It stops when the budget is spent. On a last chance, it goes on until one opener has worked.
    """
    costs: dict[int, int] = {}
    with suppress(NoSolution):  # out of time, so what has been found will do
        for opener in openers:
            cost = search.cost_of(search.puzzle.start, opener, limit)
            if cost < limit:
                costs[opener] = cost
            if len(costs) == wanted:
                break
            if search.effort > search.budget and (costs or not is_last_chance):
                break
    return costs


def _play_best(costs: dict[int, int], search: Search, full_width: int) -> Plan:
    """Plays every target from the best of the openers that this search has compared."""
    puzzle = search.puzzle
    searches = dict.fromkeys(costs, search)  # by opener, the search that knows its games

    # The best few are often closer than a narrow search can tell, so they get a full one.
    if search.width < full_width and len(costs) > 1:
        full_search = Search(puzzle, full_width, openers=1, budget=search.budget)
        with suppress(NoSolution):
            for opener in _cheapest_first(costs)[:FINALISTS]:
                cost = full_search.cost_of(puzzle.start, opener, costs[opener])
                if cost < costs[opener]:
                    costs[opener] = cost
                    searches[opener] = full_search

    words = puzzle.lexicon.words
    ranked = _cheapest_first(costs)
    best = ranked[0]
    games = puzzle.play(searches[best].choice, words[best])
    return games, [(words[opener], Cost.of(costs[opener]).guesses) for opener in ranked[:LISTED]]


def _cheapest_first(costs: dict[int, int]) -> list[int]:
    return sorted(costs, key=lambda opener: costs[opener])
