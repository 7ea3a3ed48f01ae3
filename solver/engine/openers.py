"""Best play from the first guess on, as a ranking stores it."""

from contextlib import suppress

import numpy as np

from solver.engine.estimates import LARGEST, estimates
from solver.engine.optimal import NoSolution, Search
from solver.engine.puzzle import Games
from solver.engine.shortlist import shortlist
from solver.engine.targets_first import LOSS, RARE, Cost, TargetsFirstPuzzle, width_for

# On a large bank: the openers that get a narrow search, those that are listed, and the finalists.
COMPARED, LISTED, FINALISTS = 5, 3, 2
NARROW, MOST_TRIED = 3, 40
LEAST_BUDGET = 3 * 10**8  # about a second, which even the smallest lists may have
TRIES = 4  # passes over all targets by all targets


def plan(puzzle: TargetsFirstPuzzle, budget: float) -> tuple[Games, list[tuple[str, int]]]:
    """Every target's game, and the best openers with their total guesses.

    A large bank's hard mode takes the first opener that works: most meet a trap such as -OUND.
    """
    is_large, width = len(puzzle.start.candidates) > LARGEST, width_for(puzzle)
    budget = max(budget, LEAST_BUDGET)
    plain = puzzle.without_rare_words()
    guesses = shortlist(puzzle.lexicon, plain.start.candidates, plain.start.allowed)
    order = np.argsort(estimates(plain.codes(plain.start.candidates, guesses), 0), kind="stable")
    hopeful = guesses[order[: max(MOST_TRIED, width)]].tolist()
    wanted = len(hopeful) if not is_large else 1 if puzzle.hard else COMPARED

    # Doing without rare words takes several tries, which the largest banks cannot afford.
    stages = [(plain, RARE)] if TRIES * len(plain.start.candidates) ** 2 < budget else []
    effort = 0
    for played, limit in *stages, (puzzle, LOSS):
        search = Search(played, NARROW if is_large else width, 1, budget)
        search.effort = effort
        costs: dict[int, int] = {}
        with suppress(NoSolution):  # out of time, so what has been found will do
            for guess in hopeful:
                if (cost := search.cost_of(played.start, guess, limit)) < limit:
                    costs[guess] = cost
                if len(costs) == wanted or (search.effort > budget and (costs or played is plain)):
                    break
        if costs:
            return _best_of(costs, search, Search(played, width, 1, budget))
        effort = search.effort

    search = Search(puzzle, width, 1, budget)  # only a rare opener can help, if any can
    search.effort = effort
    if not stages or search.cost(puzzle.start, LOSS) >= LOSS:
        raise NoSolution("No way was found to solve every target in six guesses.")
    return puzzle.play(search.choice), []


def _best_of(
    costs: dict[int, int], narrow: Search, full: Search
) -> tuple[Games, list[tuple[str, int]]]:
    """The first few are often closer than a narrow search can tell, so they get a full one."""
    puzzle, searches = narrow.puzzle, dict.fromkeys(costs, narrow)

    def ranked() -> list[int]:
        return sorted(costs, key=costs.__getitem__)

    with suppress(NoSolution):
        for guess in ranked()[:FINALISTS] if narrow.width < full.width and len(costs) > 1 else ():
            if (cost := full.cost_of(puzzle.start, guess, costs[guess])) < costs[guess]:
                costs[guess], searches[guess] = cost, full
    openers = [
        (puzzle.lexicon.words[guess], Cost.of(costs[guess]).guesses) for guess in ranked()[:LISTED]
    ]
    return puzzle.play(searches[ranked()[0]].choice, openers[0][0]), openers
