"""The solver tool's, the review's and the openers' replies: the engine's figures, with words."""

from collections.abc import Sequence
from typing import Any

from solver.coach import clashes, notes
from solver.coach.verdict import verdict
from solver.engine import review
from solver.engine.adviser import Adviser, Row
from solver.engine.yardstick import Value


def advice(adviser: Adviser, rows: Sequence[Row], *, hard: bool) -> dict[str, Any]:
    reply = adviser.advise(rows, hard=hard)
    if reply["total"]:
        return reply | {"clash": None}
    clash = adviser.clash(rows)
    where = {"letter": clash and clash.letter, "rows": sorted(clash.rows) if clash else []}
    return reply | {"clash": where | {"message": clashes.explain(clash)}}


def game_review(
    adviser: Adviser, target: str, guesses: Sequence[str], *, hard: bool, surprise: bool = False
) -> dict[str, Any]:
    turns = review.turns(adviser, target, guesses, hard=hard, surprise=surprise)
    reply = review.report(turns, target)
    for row, turn, previous in zip(reply["rows"], turns, [None, *turns], strict=False):
        row["notes"] = notes.notes(turn, previous)
    reply["summary"], reply["turningPoint"] = verdict(turns)
    return reply


def openers(adviser: Adviser, word: str | None, *, hard: bool) -> dict[str, Any]:
    start = adviser.situation((), hard=hard)
    if not start.words:
        return {"openers": []}
    reply: dict[str, Any] = {"openers": [_valued(v) for v in start.openers() or start.best()]}
    if word:
        (turn,) = review.turns(adviser, start.words[0], [word], hard=hard)
        reply["asked"] = _valued(turn.own) | {
            "skill": turn.skill,
            "notes": list(notes.opening(turn)),
        }
    return reply


def _valued(value: Value) -> dict[str, Any]:
    return {
        "word": value.word,
        "expectedGuesses": round(value.expected, 3),
        "estimated": value.estimated,
    }
