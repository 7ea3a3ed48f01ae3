"""Best play: a bounded search for the fewest guesses in total, at most six for any word.

Only the `width` most promising guesses of a position are tried, so a result is an upper
bound on the optimum and not a proof of it.
"""

import math

import numpy as np

from game.rules import MAX_ATTEMPTS
from solver.engine.puzzle import Games, Position, Puzzle
from solver.engine.shortlist import shortlist
from solver.engine.splits import buckets, buckets_and_pairs, least

DEFAULT_WIDTH = 10
WIDEST_RETRY = 160
IMPOSSIBLE = 10**9
SMALL = 24  # larger sets hardly ever hold a word that tells the rest apart
# Overheads, as so many cells: of trying a guess, and of scoring one.
TRY_EFFORT, GUESS_EFFORT = 40_000, 15
LEAST_BUDGET = 3 * 10**8  # about a second, which even the smallest lists may have

Key = tuple[bytes, int, int]


class NoSolution(Exception):
    """The search found no way to solve every target within six guesses."""


def best_play(
    puzzle: Puzzle,
    opener: str | None = None,
    *,
    width: int = DEFAULT_WIDTH,
    openers: int | None = None,
    budget: float = math.inf,
) -> Games:
    """Plays every target. With no opener given, `openers` (or `width`) of them are tried.

    The `budget` is work, in passes over all targets by all guesses. When it is spent, the search
    takes the first guess that works in each position, and at three times that it gives up.
    """
    cells = max(budget * len(puzzle.start.candidates) * len(puzzle.start.allowed), LEAST_BUDGET)
    effort = 0
    while True:
        search = Search(puzzle, width, openers or width, cells)
        search.effort = effort
        if opener:
            total = search.cost_of(puzzle.start, puzzle.lexicon.place[opener], IMPOSSIBLE)
        else:
            total = search.cost(puzzle.start, IMPOSSIBLE)
        if total < IMPOSSIBLE:
            return puzzle.play(search.choice, opener)
        if width >= WIDEST_RETRY:
            raise NoSolution(
                f"A search of width {width} found no way to solve every target in six guesses."
            )
        width, effort = width * 4, search.effort


class Search:
    """Branch and bound. A cost at or above the given limit is only a lower bound."""

    def __init__(self, puzzle: Puzzle, width: int, openers: int, budget: float) -> None:
        self.puzzle = puzzle
        self.width = width
        self.openers = openers
        self.budget = budget
        self.effort = 0  # in cells of the feedback matrix
        self.solved: dict[Key, tuple[int, int]] = {}  # the cost, and the guess that gives it
        self.floors: dict[Key, int] = {}

    def choice(self, _: Puzzle, position: Position) -> int:
        return self.solved[self._key(position)][1]

    def cost(self, position: Position, limit: int) -> int:
        """The total guesses that the position's candidates still need."""
        key = self._key(position)
        floor = self._floor(position, key)
        if floor >= limit or key in self.solved:
            return floor

        best, choice, lowest = limit, None, IMPOSSIBLE
        tries = self.width if position.played else self.openers
        for bound, guess in self._promising(position):
            cost = bound if bound >= best else self.cost_of(position, guess, best)
            lowest = min(lowest, cost)
            if cost < best:
                best, choice = cost, guess
            # An opener that cannot solve every target within six does not count as a try.
            tries -= bool(position.played) or choice is not None
            if best == floor or not tries or (choice is not None and self.effort > self.budget):
                break
        if choice is None:
            self.floors[key] = lowest
        else:
            self.solved[key] = (best, choice)
        return lowest

    def cost_of(self, position: Position, guess: int, limit: int) -> int:
        """The cost of a position when it is played with this guess."""
        self.effort += TRY_EFFORT
        if self.effort > 3 * self.budget:
            raise NoSolution("The search ran out of time.")
        candidates = position.candidates
        codes = self.puzzle.codes(candidates, np.array([guess]))[:, 0]
        left = MAX_ATTEMPTS - position.played - 1
        total = len(candidates)
        parts = []
        for code, bucket in buckets(candidates, codes).items():
            if len(bucket) > 2:
                parts.append((code, bucket))
            elif len(bucket) > left:
                return IMPOSSIBLE
            total += 2 * len(bucket) - 1

        # Cheap floors for all the buckets come first, since they often settle the matter.
        unsettled = []
        for code, bucket in sorted(parts, key=lambda part: -len(part[1])):
            child = self.puzzle.after(position, guess, code, bucket)
            floor = self._floor(child, self._key(child))
            total += floor - (2 * len(bucket) - 1)
            if total >= limit:
                return min(total, IMPOSSIBLE)
            unsettled.append((child, floor))
        if self.puzzle.hard and limit > IMPOSSIBLE // 2:
            # Only a trap such as -OUND can stop this guess, and traps leave few legal moves.
            unsettled.sort(key=lambda part: len(part[0].allowed))
        for child, floor in unsettled:
            total += self.cost(child, limit - total + floor) - floor
            if total >= limit:
                break
        return min(total, IMPOSSIBLE)

    def _key(self, position: Position) -> Key:
        allowed = hash(position.allowed.tobytes()) if self.puzzle.hard else 0
        return position.candidates.tobytes(), position.played, allowed

    def _floor(self, position: Position, key: Key) -> int:
        """The least that a position can cost, as far as is known without a search."""
        if key in self.solved:
            return self.solved[key][0]
        if key in self.floors:
            return self.floors[key]
        candidates = position.candidates
        size, left = len(candidates), MAX_ATTEMPTS - position.played
        floor = 2 * size - 1
        if left < 2:
            floor = IMPOSSIBLE
        elif size <= SMALL:
            columns = self.puzzle.codes(candidates, candidates).T.tolist()
            counts = [len(set(column)) for column in columns]
            clashes = size - max(counts)
            # A non-candidate costs at least two guesses a word; so does a single clash.
            floor += min(clashes, 1)
            if clashes == 0 or (clashes == 1 and left > 2):
                self.solved[key] = (floor, int(candidates[counts.index(max(counts))]))
        self.floors[key] = floor
        return floor

    def _promising(self, position: Position) -> list[tuple[int, int]]:
        """The guesses worth a try, best first, each with the least that it can cost."""
        candidates, allowed, played = position
        size = len(candidates)
        if not played and self.openers < self.width:  # only a few are wanted, so save the time
            allowed = shortlist(self.puzzle.lexicon, candidates, allowed)
        self.effort += (size + GUESS_EFFORT) * len(allowed)
        counts, pairs = self.puzzle.measure(buckets_and_pairs, candidates, allowed)
        is_candidate = np.zeros(len(self.puzzle.lexicon.words), bool)
        is_candidate[candidates] = True
        bounds = 3 * size - counts - is_candidate[allowed]
        # Pairs grow with the square of the size, so they must weigh less in a large set.
        scores = bounds * max(10, size // 2) + pairs
        chosen = least(scores, self.width)
        chosen = chosen[counts[chosen] > min(size - 1, 1)]
        return list(zip(bounds[chosen].tolist(), allowed[chosen].tolist(), strict=True))
