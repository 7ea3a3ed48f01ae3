"""Games played as people play them, and what must hold of every review, in either language."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from random import Random
from typing import Any, NamedTuple

from game.rules import MAX_ATTEMPTS, obeys_hard_mode, score
from solver.engine.vocabulary import Vocabulary

CHANCE = r"(?:1 chance in|1 шанс из) (\d[\d,\xa0]*\d|\d)"
AVERAGES = r"(?:average|в среднем) ([\d.,\xa0]*\d), (?:not|а не) ([\d.,\xa0]*\d)"
BLAME = (
    r"cost the most|certain win go|could not have won|дороже всего|верную победу|не мог выиграть"
)
PRAISE = r"set it up|подготовил"
LUCK, SLOW, WELL = r"lucky hit|удачн\w+ попадани", r"long way|окольным", r"[Ww]ell|Отличная|хорошо"
RISK = r"certain|less likely to lose|last attempt|верн|реже|последн"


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


def games(vocabulary: Vocabulary, count: int, seed: int = 0) -> Iterator[Game]:
    """With popular openers, plurals and other words that only fit, ignored clues, and traps."""
    chance = Random(seed)
    known = sorted(word for word, rank in vocabulary.ranks.items() if rank and rank < 9000)
    known = sorted({*known, *vocabulary.targets})
    for number in range(count):
        target, hard = chance.choice(vocabulary.targets), number % 4 == 0
        care, patience = chance.choice([0.6, 0.85, 1]), chance.choice([6] * 19 + [3])
        pool = known if chance.random() < 0.7 else sorted(vocabulary.targets)
        openers = vocabulary.config.popular_openers if chance.random() < 0.8 else known
        guesses, fitting = [chance.choice(openers)], tuple(pool)
        while guesses[-1] != target and len(guesses) < patience:
            fitting = by_feedback(guesses[-1], fitting)[score(guesses[-1], target)]
            is_careful = chance.random() < care
            rows = [(guess, score(guess, target)) for guess in reversed(guesses) if hard]
            legal = (w for w in known if all(obeys_hard_mode(w, *row) for row in rows))
            choices = fitting if is_careful else [w for w in legal if w not in guesses]
            guesses.append(chance.choice(choices))
        yield Game(target, guesses, hard)


def _number(text: str, is_russian: bool) -> float:
    text = text.replace("\xa0", "")
    return float(text.replace(",", ".") if is_russian else text.replace(",", ""))


def _is_a_slip(row: dict[str, Any], least: float = 0.098) -> bool:
    """A tenth of a guess behind, give or take the figures' rounding, or said to be risky."""
    is_behind = row["expectedGuesses"] - row["bestExpectedGuesses"] > least
    return bool(row["after"] and (is_behind or re.search(RISK, " ".join(row["notes"]), re.I)))


def broken(game: Game, review: dict[str, Any]) -> list[str]:
    """The rules that this reply of the API breaks."""
    review = json.loads(json.dumps(review, ensure_ascii=False).replace("Ё", "Е"))
    rows, summary = review["rows"], review["summary"]
    key, is_russian = rows[review["turningPoint"] - 1], not game.target.isascii()
    sentences = [note for row in rows for note in row["notes"]]
    advised = [row["best"] for row in rows if row["advises"]]
    told = [(row, note) for row in rows for note in row["notes"]] + [(key, summary)]
    chances = [(r, _number(n, is_russian)) for r, note in told for n in re.findall(CHANCE, note)]
    averages = [
        [_number(n, is_russian) for n in pair] for pair in re.findall(AVERAGES, " ".join(sentences))
    ]
    is_won, is_blamed = game.guesses[-1] == game.target, re.search(BLAME, summary)
    rules = {
        "the answers left are those of the next row": all(
            row["after"] == later["before"] for row, later in pairwise(rows)
        ),
        "a chance is one in the answers left": all(row["before"] == n for row, n in chances),
        "a miss never had 1 chance in 1": all(n > 1 for row, n in chances if row["after"]),
        "only a possible answer has a chance": all(
            row["after"] < row["before"] for row, _n in chances
        ),
        "one answer left takes one guess, and more take more": all(
            (row["bestExpectedGuesses"] == 1) == (row["before"] == 1) for row in rows
        ),
        "the best's figures get a top mark": all(
            row["skill"] == 99
            for row in rows
            if round(row["expectedGuesses"], 2) <= round(row["bestExpectedGuesses"], 2)
        ),
        "a row has one or two sentences": all(
            1 <= len(re.findall(r"[.!](?: |$)", " ".join(row["notes"]))) <= 2 for row in rows
        ),
        "nothing is said twice": len(set(sentences)) == len(sentences),
        "no guess is advised twice": len(set(advised)) == len(advised),
        "advice is another word, which the row names": all(
            row["guess"] != row["best"] and row["best"].upper() in " ".join(row["notes"])
            for row in rows
            if row["advises"]
        ),
        "advice needs a difference that matters": all(
            _is_a_slip(row) or not row["after"] for row in rows if row["advises"]
        ),
        "two averages differ enough to matter": all(ours >= 1.15 * best for best, ours in averages),
        "the headline names its row": len(rows) == 1
        or key["guess"].upper() in summary
        or review["turningPoint"] == MAX_ATTEMPTS,
        "the headline blames only a slip": not is_blamed or _is_a_slip(key),
        "the headline praises no slip": not (re.search(PRAISE, summary) and _is_a_slip(key, 0.102)),
        "what set a win up came just before it": not re.search(PRAISE, summary) or key is rows[-2],
        "a lucky hit won against the odds": not re.search(LUCK, summary)
        or (key["before"] > 2 and not key["after"]),
        "a game is not both well played and blamed": not (is_blamed and re.search(WELL, summary)),
        "a quick win is never called slow": not (re.search(SLOW, summary) and len(rows) < 5),
        "a loss is never called a win": is_won
        or not re.match("A win|A quick|Well|Победа|Быстрая|Отличная", summary),
    }
    return [rule for rule, holds in rules.items() if not holds]
