"""Builds the API's replies for the solver tool, the review and the openers."""

from collections.abc import Iterable, Sequence
from typing import Any

from game.banks.snapshots import Answer, Snapshot
from solver.advice import review
from solver.advice.adviser import Adviser
from solver.advice.clues import Row
from solver.advice.expected_guesses import GuessValue
from solver.advice.sentences import clashes, row_notes
from solver.advice.sentences.verdict import verdict
from solver.advice.sentences.wording import shown


def advice(
    snapshot: Snapshot, adviser: Adviser, rows: Sequence[Row], *, hard: bool
) -> dict[str, Any]:
    reply = adviser.advise(rows, hard=hard)
    named = [*reply["candidates"], *reply["likely"], *reply["plausible"]]
    named += [choice["word"] for choice in reply["alternatives"]]
    reply["spellings"] = _spellings(snapshot, named)
    if reply["total"]:
        return reply | {"clash": None}
    return reply | {"clash": clashes.report(adviser.clash(rows))}


def game_review(
    adviser: Adviser, target: str, guesses: Sequence[str], *, hard: bool, surprise: bool = False
) -> dict[str, Any]:
    turns = review.turns(adviser, target, guesses, hard=hard, surprise=surprise)
    reply = review.report(turns, target)
    for row, note in zip(reply["rows"], row_notes.notes(turns), strict=True):
        row["notes"], row["advises"] = note
    reply["summary"], reply["turningPoint"] = verdict(turns, target)
    return reply


def with_spellings(
    review: dict[str, Any], snapshot: Snapshot, answer: Answer | None
) -> dict[str, Any]:
    """The review with its words as they are written, such as with ё, and a table of those."""
    rows = review["rows"]
    named = {word for row in rows for word in (row["guess"], row["best"], *row["remaining"])}
    spellings = _spellings(snapshot, named)
    if answer and answer.text in named and answer.spelling != answer.text:
        spellings[answer.text] = answer.spelling  # a pinned name is in no list
    for word, spelling in spellings.items():
        plain = shown(word)
        written = shown(spelling)
        review["summary"] = review["summary"].replace(plain, written)
        for row in rows:
            row["notes"] = [note.replace(plain, written) for note in row["notes"]]
    return review | {"spellings": spellings}


def _spellings(snapshot: Snapshot, words: Iterable[str]) -> dict[str, str]:
    """Of those words that are written otherwise than they are played."""
    return {word: snapshot.spelling(word) for word in words if snapshot.spelling(word) != word}


def openers(
    snapshot: Snapshot, adviser: Adviser, word: str | None, *, hard: bool
) -> dict[str, Any]:
    start = adviser.situation((), hard=hard)
    if not start.words:
        return {"openers": [], "spellings": {}}
    values = start.openers() or start.best()
    reply: dict[str, Any] = {"openers": [_valued(value) for value in values]}
    reply["spellings"] = _spellings(snapshot, [word or "", *(value.word for value in values)])
    if word:
        # The opener is reviewed as a game of one guess, against any answer that it misses.
        answer = next((other for other in start.words if other != word), word)
        (turn,) = review.turns(adviser, answer, [word], hard=hard)
        reply["asked"] = _valued(turn.guess_value) | {
            "skill": turn.skill,
            "notes": row_notes.of_opener(turn),
        }
    return reply


def _valued(value: GuessValue) -> dict[str, Any]:
    return {
        "word": value.word,
        "expectedGuesses": round(value.expected, 3),
        "estimated": value.estimated,
    }
