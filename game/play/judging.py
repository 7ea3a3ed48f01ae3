"""The reply to a guess."""

from typing import Any

from game.banks.snapshots import Answer, Snapshot
from game.play import hints
from game.rules import BEST_PLAY, MAX_ATTEMPTS, SOLVERS, score

REPLAYED = (*SOLVERS, BEST_PLAY)


def judge(snapshot: Snapshot, answer: Answer, guess: str, attempt: int) -> dict[str, Any]:
    correct = guess == answer.text
    # A game accepts its own answer, even one that was rejected after the game began.
    if not correct and not snapshot.accepts(guess):
        return {"valid": False}
    reply = {"valid": True, "colors": list(score(guess, answer.text)), "correct": correct}
    if correct or attempt == MAX_ATTEMPTS:
        return reply | reveal(snapshot, answer)
    if attempt >= snapshot.config.hint_after:
        is_held_back = hints.is_held_back(answer.hint, answer.text, snapshot.config)
        reply["hint"] = "" if is_held_back else answer.hint
    return reply


def reveal(snapshot: Snapshot, answer: Answer) -> dict[str, Any]:
    """What the player is told when a game ends."""
    reply: dict[str, Any] = {
        "word": answer.text,
        "spelling": answer.spelling,
        "hint": answer.hint,
        "difficulty": answer.difficulty,
        "par": answer.par,
        "replays": replays(snapshot, answer.text, answer.replays),
    }
    if answer.entry:
        reply["entry"] = answer.entry
    if answer.note:
        reply["note"] = answer.note
    return reply


def replays(snapshot: Snapshot, target: str, games: dict[str, list[str]]) -> list[dict[str, Any]]:
    def row(guess: str) -> dict[str, Any]:
        scored = {"guess": guess, "colors": list(score(guess, target))}
        spelling = snapshot.spelling(guess)
        return scored if spelling == guess else scored | {"spelling": spelling}

    return [
        {"solver": solver, "attempts": len(games[solver]), "rows": list(map(row, games[solver]))}
        for solver in REPLAYED
        if solver in games
    ]
