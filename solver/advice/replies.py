"""Builds the API's replies for the solver tool, the review and the openers."""

from collections.abc import Iterable, Sequence
from typing import Any

from game.banks.snapshots import Answer, Snapshot
from solver.advice import review_reply
from solver.advice.adviser import Adviser
from solver.advice.clues import Row
from solver.advice.expected_guesses import GuessValue
from solver.advice.review import Turn, skill_of
from solver.advice.sentences import clashes, row_notes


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
    snapshot: Snapshot,
    adviser: Adviser,
    answer: Answer | str,
    guesses: Sequence[str],
    *,
    hard: bool,
) -> dict[str, Any]:
    """`answer` is one of the bank's, or the word of a game that was played elsewhere."""
    text = answer if isinstance(answer, str) else answer.text
    reply = review_reply.game_review(adviser, text, guesses, hard=hard)
    spellings = _spellings(snapshot, review_reply.words_in(reply))
    if isinstance(answer, Answer) and answer.spelling != text:
        spellings[text] = answer.spelling  # a pinned name is in no list
    return review_reply.with_spellings(reply, spellings)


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
        turn = Turn((), word, "", start.words, adviser, start.value_of(word), values[0])
        reply["asked"] = _valued(turn.value) | {
            "skill": skill_of(max(turn.cost, 0)),
            "notes": row_notes.on_choice(turn),
        }
    return reply


def _valued(value: GuessValue) -> dict[str, Any]:
    return {
        "word": value.word,
        "expectedGuesses": round(value.expected, 3),
        "estimated": value.estimated,
    }
