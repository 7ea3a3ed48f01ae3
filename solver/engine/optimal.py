"""Best play: a bounded search for the fewest guesses in total, at most six for any word.

Only the `width` most promising guesses of a position are tried, so a result is an upper
bound on the optimum and not a proof of it.
"""

import math
from collections.abc import Iterable, Iterator

import numpy as np

from game.rules import MAX_ATTEMPTS
from solver.engine.buckets import buckets_and_pairs, groups, least
from solver.engine.lexicon import Ids
from solver.engine.puzzle import Games, Position, Puzzle
from solver.engine.shortlist import shortlist

DEFAULT_WIDTH = 10
WIDEST_RETRY = 160
IMPOSSIBLE = 10**18
SMALL = 24  # larger sets hardly ever hold a word that tells the rest apart
# Overheads, as so many cells: of trying a guess, and of scoring one.
TRY_EFFORT, GUESS_EFFORT = 40_000, 15

Key = tuple[bytes, int, int]


class NoSolution(Exception):
    """The search found no way to solve every target within six guesses."""


def best_play(puzzle: Puzzle, opener: str | None = None, *, width: int = DEFAULT_WIDTH) -> Games:
    """Plays every target. With no opener given, `width` of them are tried."""
    while True:
        search = Search(puzzle, width, openers=width, budget=math.inf)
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
        width *= 4


class Search:
    """Branch and bound. A cost at or above the given limit is only a lower bound."""

    def __init__(
        self, puzzle: Puzzle, width: int, openers: int, budget: float, loss: int = IMPOSSIBLE
    ) -> None:
        """It tries `width` guesses in a position, and `openers` at the start.

        The `budget` is work, in cells of the feedback matrix. When it is spent, the search takes
        the first guess that works in each position, and at three times that it gives up.
        `loss` is what a target that is not solved within six adds to its seven guesses.
        """
        self.puzzle = puzzle
        self.width = width
        self.openers = openers
        self.budget = budget
        self.loss = loss
        self.effort = 0  # in cells of the feedback matrix
        self.solved: dict[Key, tuple[int, int]] = {}  # the cost, and the guess that gives it
        self.floors: dict[Key, int] = {}
        self._clashes: dict[tuple[int, ...], tuple[int, int]] = {}

    def choice(self, _: Puzzle, position: Position) -> int:
        _floor, guess = self._at_a_glance(position.candidates.tolist(), position.played)
        return self.solved[self._key(position)][1] if guess is None else guess

    def cost(self, position: Position, limit: int) -> int:
        """The total guesses that the position's candidates still need."""
        floor, guess = self._at_a_glance(position.candidates.tolist(), position.played)
        if (key := self._key(position)) in self.solved:
            return self.solved[key][0]
        floor = self.floors.get(key, floor)
        if floor >= limit or guess is not None:
            return floor

        best, choice, lowest = limit, None, IMPOSSIBLE
        tries = self.openers
        for surcharge, guesses in self.puzzle.tiers(position, self.width):
            if surcharge + 2 * len(position.candidates) > best:
                lowest = min(lowest, surcharge + 2 * len(position.candidates))
                break
            for bound, guess in self.promising(position, guesses(), best - surcharge):
                cost = surcharge + bound
                if cost < best:
                    cost = surcharge + self.cost_of(position, guess, best - surcharge)
                elif position.played and choice is not None:
                    continue  # which in a wide search is most of them
                if cost < lowest:
                    lowest = cost
                if cost < best:
                    best, choice = cost, guess
                # An opener that cannot solve every target within six does not count as a try.
                tries -= not position.played and choice is not None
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
        candidates, total = position.candidates, len(position.candidates)

        # A glance at the buckets comes first, since that often settles the matter.
        buckets = groups(candidates, self.puzzle.column(candidates, guess))
        total += 2 * sum(map(len, buckets.values())) - len(buckets)
        unsettled, attempts_left = [], MAX_ATTEMPTS - position.played - 1
        for code, bucket in buckets.items():
            if len(bucket) > 2 or attempts_left < 2:
                floor, answer = self._at_a_glance(bucket, position.played + 1)
                total += floor - (2 * len(bucket) - 1)
                if total >= limit:
                    break
                if answer is None:
                    unsettled.append((bucket, code, floor))
        if total >= limit:
            return min(total, IMPOSSIBLE)

        children: Iterable[tuple[Position, int]] = (  # each made only if it is reached
            (self.puzzle.after(position, guess, code, np.array(bucket)), floor)
            for bucket, code, floor in sorted(unsettled, key=lambda part: -len(part[0]))
        )
        if self.puzzle.hard and limit > MAX_ATTEMPTS * len(candidates):
            # Only a trap such as -OUND can stop this guess, and traps leave few legal moves.
            children = sorted(children, key=lambda child: len(child[0].allowed))
        for child, floor in children:
            total += self.cost(child, limit - total + floor) - floor
            if total >= limit:
                break
        return min(total, IMPOSSIBLE)

    def promising(self, position: Position, guesses: Ids, limit: int) -> Iterator[tuple[int, int]]:
        """The guesses worth a try, best first, each with the least that it can cost."""
        candidates, _allowed, played = position
        size = len(candidates)
        if not played and self.openers < self.width:  # only a few are wanted, so save the time
            guesses = shortlist(self.puzzle.lexicon, candidates, guesses)
        if not len(guesses):
            return
        self.effort += (size + GUESS_EFFORT) * len(guesses)
        counts, pairs = self.puzzle.measure(buckets_and_pairs, candidates, guesses)
        is_candidate = np.zeros(len(self.puzzle.lexicon.words), bool)
        is_candidate[candidates] = True
        bounds = 3 * size - counts - is_candidate[guesses]
        # Pairs grow with the square of the size, so they must weigh less in a large set.
        scores = bounds * max(10, size // 2) + pairs
        if played == MAX_ATTEMPTS - 2:  # the last guess can then win only one word of each bucket
            scores = bounds + 3 * size * (size - counts)
            bounds += np.minimum(size - counts, IMPOSSIBLE // self.loss) * self.loss
        top = least(scores, self.width)
        top = top[counts[top] > min(size - 1, 1)]
        is_hopeful = bounds[top] < limit
        # Of the hopeless ones only the lowest bound matters, as the floor of a failed search.
        if not is_hopeful.all():
            yield int(bounds[top[~is_hopeful]].min()), -1
        top = top[is_hopeful]
        yield from zip(bounds[top].tolist(), guesses[top].tolist(), strict=True)

    def _key(self, position: Position) -> Key:
        allowed = hash(position.allowed.tobytes()) if self.puzzle.hard else 0
        return position.candidates.tobytes(), position.played, allowed

    def _at_a_glance(self, candidates: list[int], played: int) -> tuple[int, int | None]:
        """The least that these can cost, and a candidate that reaches it, if that is plain."""
        size, attempts_left = len(candidates), MAX_ATTEMPTS - played
        if attempts_left <= 0:
            return size * (1 + self.loss), candidates[0]
        if size <= 2 or attempts_left == 1:
            return 2 * size - 1 + max(size - attempts_left, 0) * self.loss, candidates[0]
        if size > SMALL:
            return 2 * size - 1, None
        if (key := tuple(candidates)) not in self._clashes:
            self._clashes[key] = self._fewest_clashes(candidates)
        clashes, guess = self._clashes[key]
        # A non-candidate costs at least two guesses a word; so does a single clash.
        is_plain = clashes == 0 or (clashes == 1 and attempts_left > 2)
        return 2 * size - 1 + min(clashes, 1), guess if is_plain else None

    def _fewest_clashes(self, candidates: list[int]) -> tuple[int, int]:
        """How few a candidate leaves together with another, and the first that does so."""
        ids, size = np.array(candidates), len(candidates)
        columns, best = self.puzzle.codes(ids, ids).tobytes("F"), (size, candidates[0])
        for place, guess in enumerate(candidates):
            clashes = size - len(set(columns[place * size : (place + 1) * size]))
            if not clashes:
                return 0, guess
            if clashes < best[0]:
                best = clashes, guess
        return best
