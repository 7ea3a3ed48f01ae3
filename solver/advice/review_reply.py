"""Builds the API's reply for a game review."""

from collections.abc import Iterator, Sequence
from typing import Any

from game.rules import score
from solver.advice import review
from solver.advice.adviser import Adviser
from solver.advice.review import Turn, luck_of, skill_of
from solver.advice.sentences import account, row_notes
from solver.advice.sentences.wording import shown
from solver.advice.splits import Split

MOST_WORDS = 20  # in a list of possible answers
MOST_GROUPS = 5  # of a split
MOST_IN_GROUP = 4


def game_review(
    adviser: Adviser, answer: str, guesses: Sequence[str], *, hard: bool
) -> dict[str, Any]:
    ledger = review.ledger(adviser, answer, guesses, hard=hard)
    headline, turning_point = account.headline(ledger)
    return {
        "summary": " ".join([*account.sentences(ledger), headline]).strip(),
        "turningPoint": turning_point,
        "basis": account.basis(ledger),
        "expectedAtStart": round(ledger.expected, 3),
        "account": account.account_of(ledger)._asdict(),
        "skill": skill_of(ledger.cost / len(ledger.turns)),
        "luck": luck_of(ledger.gain),
        "rows": [_row(turn, answer) for turn in ledger.turns],
    }


def _row(turn: Turn, answer: str) -> dict[str, Any]:
    best = turn.best.word
    return {
        "guess": turn.guess,
        "colors": list(turn.feedback),
        "cost": turn.cost,
        "gain": turn.gain,
        "skill": skill_of(turn.cost),
        "luck": luck_of(turn.gain),
        "hasLuck": turn.has_luck,
        "before": len(turn.before),
        "after": len(turn.after),
        "expectedAfter": round(turn.split.mean_left, 2),
        "expectedGuesses": round(turn.value.expected, 3),
        "bestExpectedGuesses": round(turn.best.expected, 3),
        "estimated": turn.value.estimated or turn.best.estimated,
        "best": best,
        "bestColors": list(score(best, answer)),
        "bestIsRare": turn.adviser.is_rare(best) and best not in (turn.guess, *turn.before),
        "advises": turn.is_costly,
        "notes": row_notes.notes(turn),
        "possible": turn.before[:MOST_WORDS],
        "remaining": turn.after[:MOST_WORDS],
        "split": _split(turn.split),
        "bestSplit": _split(turn.best_split) if turn.is_costly or turn.is_gamble else None,
    }


def _split(split: Split) -> dict[str, Any]:
    largest = list(split.groups.items())[:MOST_GROUPS]
    return {
        "groups": len(split.groups),
        "largest": [
            {"colors": list(feedback), "count": len(words), "words": words[:MOST_IN_GROUP]}
            for feedback, words in largest
        ],
    }


def words_in(reply: dict[str, Any]) -> Iterator[str]:
    for row in reply["rows"]:
        yield from (row["guess"], row["best"], *row["possible"], *row["remaining"])
        for split in filter(None, (row["split"], row["bestSplit"])):
            for group in split["largest"]:
                yield from group["words"]


def with_spellings(reply: dict[str, Any], spellings: dict[str, str]) -> dict[str, Any]:
    """The reply with its sentences' words as they are written, such as with ё."""
    for word, spelling in spellings.items():
        plain = shown(word)
        written = shown(spelling)
        for name in "summary", "basis":
            reply[name] = reply[name].replace(plain, written)
        for row in reply["rows"]:
            row["notes"] = [note.replace(plain, written) for note in row["notes"]]
    return reply | {"spellings": spellings}
