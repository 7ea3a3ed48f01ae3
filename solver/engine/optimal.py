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
NO_GUESS = -1
SMALL = 24  # larger sets of candidates hardly ever hold a word that tells the rest apart
# Effort is counted in cells of the feedback matrix. These two are fixed overheads, in that unit.
TRY_EFFORT = 40_000  # of trying a guess
GUESS_EFFORT = 15  # of scoring a guess

Key = tuple[bytes, int, int]  # a position: its candidates, guesses played, and a hash of legal ones
OpenBucket = tuple[list[int], int, int]  # one that needs a search: candidates, feedback code, floor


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
    """A branch-and-bound search, which remembers the positions that it has seen.

    A cost is the sum of the guesses over all the candidates' games, plus any surcharges. A floor
    is a lower bound on a cost. The search abandons whatever cannot cost less than the `limit`
    that it is given, so a result at or above that limit is only a floor.
    """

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
        self.floors: dict[Key, int] = {}  # of the positions whose search reached its limit
        self._clashes: dict[tuple[int, ...], tuple[int, int]] = {}

    def choice(self, _: Puzzle, position: Position) -> int:
        """Returns the best guess in a position that has been searched. This is a `Strategy`."""
        _floor, guess = self._at_a_glance(position.candidates.tolist(), position.played)
        if guess is None:
            _cost, guess = self.solved[self._key(position)]
        return guess

    def cost(self, position: Position, limit: int) -> int:
        """Returns the cost of a position when it is played with its best guess."""
        floor, obvious_guess = self._at_a_glance(position.candidates.tolist(), position.played)
        key = self._key(position)
        if key in self.solved:
            cost, _guess = self.solved[key]
            return cost
        floor = self.floors.get(key, floor)
        if floor >= limit or obvious_guess is not None:
            return floor

        cost, guess = self._try_guesses(position, floor, limit)
        if guess is None:
            self.floors[key] = cost
        else:
            self.solved[key] = (cost, guess)
        return cost

    def _try_guesses(self, position: Position, floor: int, limit: int) -> tuple[int, int | None]:
        """Returns the lowest cost and its guess, or a floor and None if none is under the limit."""
        best_guess = None
        to_beat = limit
        lowest = IMPOSSIBLE  # of all the costs and floors seen, even those over the limit
        is_opening = position.played == 0
        openers_left = self.openers
        for surcharge, get_guesses in self.puzzle.tiers(position, self.width):
            tier_floor = surcharge + 2 * len(position.candidates)
            if tier_floor > to_beat:
                lowest = min(lowest, tier_floor)
                break
            for bound, guess in self.promising(position, get_guesses(), to_beat - surcharge):
                cost = surcharge + bound
                if cost < to_beat:
                    cost = surcharge + self.cost_of(position, guess, to_beat - surcharge)
                elif best_guess is not None and not is_opening:
                    continue  # a shortcut that most guesses of a wide search take
                if cost < lowest:
                    lowest = cost
                if cost < to_beat:
                    to_beat = cost
                    best_guess = guess

                # Openers count as tries only once one has solved every target within six.
                if is_opening and best_guess is not None:
                    openers_left -= 1
                must_settle = best_guess is not None and self.effort > self.budget
                if to_beat == floor or openers_left == 0 or must_settle:
                    break
        return lowest, best_guess

    def cost_of(self, position: Position, guess: int, limit: int) -> int:
        """Returns the cost of a position when it is played with this guess."""
        self.effort += TRY_EFFORT
        if self.effort > 3 * self.budget:
            raise NoSolution("The search ran out of time.")

        # The buckets' floors are cheap, and are often enough to rule the guess out.
        total, open_buckets = self._floor_of(position, guess, limit)
        if total >= limit:
            return min(total, IMPOSSIBLE)

        # Largest first. It is a generator, so that a position is made only if it is reached.
        open_buckets.sort(key=lambda open_bucket: -len(open_bucket[0]))
        children: Iterable[tuple[Position, int]] = (
            (self.puzzle.after(position, guess, code, np.array(bucket)), floor)
            for bucket, code, floor in open_buckets
        )
        if self.puzzle.hard and limit > MAX_ATTEMPTS * len(position.candidates):
            # Only a trap such as -OUND can stop this guess, and traps leave few legal moves.
            children = sorted(children, key=lambda child: len(child[0].allowed))
        # Replace each bucket's floor in the total with its real cost.
        for child, floor in children:
            total -= floor
            total += self.cost(child, limit - total)
            if total >= limit:
                break
        return min(total, IMPOSSIBLE)

    def _floor_of(self, position: Position, guess: int, limit: int) -> tuple[int, list[OpenBucket]]:
        """Returns a guess's floor, and the buckets whose real cost takes a search to find."""
        candidates = position.candidates
        buckets = groups(candidates, self.puzzle.column(candidates, guess))
        attempts_left = MAX_ATTEMPTS - position.played - 1

        # Every candidate pays for this guess. A bucket of n words then costs at least 2n - 1:
        # one guess for the word that is tried first, and two for each of the others.
        total = len(candidates) + 2 * sum(map(len, buckets.values())) - len(buckets)
        open_buckets = []
        for code, bucket in buckets.items():
            if len(bucket) <= 2 and attempts_left >= 2:
                continue  # it costs exactly 2n - 1
            floor, obvious_guess = self._at_a_glance(bucket, position.played + 1)
            total += floor - (2 * len(bucket) - 1)
            if total >= limit:
                break
            if obvious_guess is None:
                open_buckets.append((bucket, code, floor))
        return total, open_buckets

    def promising(self, position: Position, guesses: Ids, limit: int) -> Iterator[tuple[int, int]]:
        """Yields a floor and a guess for each guess that is worth a try, best first.

        Guesses that cannot beat the limit come first, as one NO_GUESS with their lowest floor.
        """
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
        # At best a word takes three guesses, the first of a bucket two, and the guess itself one.
        bounds = 3 * size - counts - is_candidate[guesses]
        # Pairs grow with the square of the size, so they must weigh less in a large set.
        scores = bounds * max(10, size // 2) + pairs
        if played == MAX_ATTEMPTS - 2:  # the last guess can then win only one word of each bucket
            scores = bounds + 3 * size * (size - counts)
            bounds += np.minimum(size - counts, IMPOSSIBLE // self.loss) * self.loss
        top = least(scores, self.width)
        top = top[counts[top] > min(size - 1, 1)]
        is_hopeful = bounds[top] < limit
        if not is_hopeful.all():
            yield int(bounds[top[~is_hopeful]].min()), NO_GUESS
        top = top[is_hopeful]
        yield from zip(bounds[top].tolist(), guesses[top].tolist(), strict=True)

    def _key(self, position: Position) -> Key:
        allowed = hash(position.allowed.tobytes()) if self.puzzle.hard else 0
        return position.candidates.tobytes(), position.played, allowed

    def _at_a_glance(self, candidates: list[int], played: int) -> tuple[int, int | None]:
        """Returns the candidates' floor, and a guess that reaches it if one is obvious."""
        size = len(candidates)
        attempts_left = MAX_ATTEMPTS - played
        if attempts_left <= 0:
            return size * (1 + self.loss), candidates[0]
        if size <= 2 or attempts_left == 1:
            return 2 * size - 1 + max(size - attempts_left, 0) * self.loss, candidates[0]
        if size > SMALL:
            return 2 * size - 1, None
        key = tuple(candidates)
        if key not in self._clashes:
            self._clashes[key] = self._fewest_clashes(candidates)
        clashes, guess = self._clashes[key]
        # A non-candidate costs at least two guesses a word, so it cannot beat a single clash.
        if clashes == 0:
            return 2 * size - 1, guess
        if clashes == 1 and attempts_left > 2:
            return 2 * size, guess
        return 2 * size, None

    def _fewest_clashes(self, candidates: list[int]) -> tuple[int, int]:
        """Returns the fewest clashes that any candidate leaves, and the first that leaves so few.

        A clash is a candidate that gets the same feedback as an earlier one.
        """
        ids = np.array(candidates)
        size = len(candidates)
        columns = self.puzzle.codes(ids, ids).tobytes("F")  # column by column
        best = size, candidates[0]
        for place, guess in enumerate(candidates):
            clashes = size - len(set(columns[place * size : (place + 1) * size]))
            if not clashes:
                return 0, guess
            if clashes < best[0]:
                best = clashes, guess
        return best
