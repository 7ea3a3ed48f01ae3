"""Games played as people play them, and what must hold of every review, in any language."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from random import Random
from typing import Any, NamedTuple

from game.rules import MAX_ATTEMPTS, obeys_hard_mode, score
from solver.engine.vocabulary import Vocabulary

ROUNDING = 0.01  # of a sum of a dozen figures that each have three decimals


class Game(NamedTuple):
    target: str
    guesses: list[str]
    hard: bool


@lru_cache(200)  # since openers repeat
def by_feedback(guess: str, words: tuple[str, ...]) -> dict[str, tuple[str, ...]]:
    groups = defaultdict(list)
    for word in words:
        groups[score(guess, word)].append(word)
    return {marks: tuple(group) for marks, group in groups.items()}


def games(
    vocabulary: Vocabulary, count: int, seed: int = 0, answers: Sequence[str] = ()
) -> Iterator[Game]:
    """With popular openers, plurals and other words that only fit, ignored clues, and traps."""
    chance = Random(seed)
    known = sorted(word for word, rank in vocabulary.ranks.items() if rank and rank < 9000)
    known = sorted({*known, *vocabulary.targets, *answers})
    for number in range(count):
        target, hard = chance.choice(answers or vocabulary.targets), number % 4 == 0
        care, patience = chance.choice([0.6, 0.85, 1]), chance.choice([6] * 19 + [3])
        pool = known if chance.random() < 0.7 else sorted({*vocabulary.targets, target})
        openers = vocabulary.config.popular_openers if chance.random() < 0.8 else known
        guesses, fitting = [chance.choice(openers or known)], tuple(pool)
        while guesses[-1] != target and len(guesses) < patience:
            fitting = by_feedback(guesses[-1], fitting)[score(guesses[-1], target)]
            is_careful = chance.random() < care
            rows = [(guess, score(guess, target)) for guess in reversed(guesses) if hard]
            legal = (w for w in known if all(obeys_hard_mode(w, *row) for row in rows))
            choices = fitting if is_careful else [w for w in legal if w not in guesses]
            guesses.append(chance.choice(choices))
        yield Game(target, guesses, hard)


def following(suggest: Callable[[tuple[tuple[str, str], ...]], str | None], answer: str) -> Game:
    """The game of a player who takes the solver page's first suggestion each time."""
    rows: tuple[tuple[str, str], ...] = ()
    while len(rows) < MAX_ATTEMPTS and answer not in dict(rows) and (guess := suggest(rows)):
        rows += ((guess, score(guess, answer)),)
    return Game(answer, [guess for guess, _feedback in rows], hard=False)


def broken(
    game: Game, review: dict[str, Any], shown: Callable[[str], str] = str.upper
) -> list[str]:
    """The rules that this reply of the API breaks. `shown` writes a word as a sentence does."""
    rows = review["rows"]
    is_won = game.guesses[-1] == game.target
    is_finished = is_won or len(rows) == MAX_ATTEMPTS
    attempts = len(rows) + (not is_won)
    costs, gains = ([row[name] for row in rows] for name in ("cost", "gain"))
    account = review["account"]

    def names(text: str, word: str) -> bool:
        return shown(review.get("spellings", {}).get(word, word)) in text

    if sum(costs) >= abs(round(sum(gains), 3)):
        figures = costs
    else:
        figures = gains if sum(gains) > 0 else [-gain for gain in gains]
    key = review["turningPoint"] - 1
    rules = {
        "a finished game adds up": not is_finished
        or abs(review["expectedAtStart"] + sum(costs) - sum(gains) - attempts) < ROUNDING,
        "so does its account": not is_finished
        or round(account["expected"] + account["cost"] - account["gain"], 6) == attempts,
        "a game that was given up would have taken another guess": is_finished
        or round(account["expected"] + account["cost"] - account["gain"], 6) >= attempts,
        "the account is the rows' total": abs(account["cost"] - sum(costs)) < 0.11
        and abs(account["gain"] - sum(gains)) < 0.11,
        "a cost is the difference of the row's figures": all(
            abs(row["expectedGuesses"] - row["bestExpectedGuesses"] - row["cost"]) < 0.002
            for row in rows
        ),
        "no cost is negative": min(costs) >= 0,
        "a losing guess is never lucky": attempts <= MAX_ATTEMPTS or gains[-1] <= 0,
        "a winning guess is never unlucky": not is_won or gains[-1] >= 0,
        "a row with no luck gains nothing": all(row["hasLuck"] or not row["gain"] for row in rows),
        "luck is over 50 exactly when it gained": all(
            (mark > 50, mark < 50) == (gain > 0, gain < 0)
            for mark, gain in [(review["luck"], round(sum(gains), 3))]
            + [(row["luck"], row["gain"]) for row in rows]
        ),
        "a row that cost nothing has top skill": all(
            row["cost"] or row["skill"] == 99 for row in rows
        ),
        "the headline names the largest figure of its kind": max(figures) < 0.1
        if key < 0
        else figures[key] == max(figures) and names(review["summary"], rows[key]["guess"]),
        "a real cost has its reason and a better word": all(
            row["advises"]
            and row["best"] != row["guess"]
            and names(" ".join(row["notes"]), row["best"])
            for row in rows
            if row["cost"] >= 0.1
        ),
        "advice needs a real cost": all(row["cost"] > 0.09 for row in rows if row["advises"]),
        "a row has one to three remarks": all(1 <= len(row["notes"]) <= 3 for row in rows),
        "the answers left are those of the next row": all(
            row["after"] == later["before"] for row, later in pairwise(rows)
        ),
    }
    return [rule for rule, holds in rules.items() if not holds]
