"""Editing words, one or many, from any page."""

from collections.abc import Callable, Container
from dataclasses import dataclass, field
from typing import Any

from django.utils.translation import gettext as _

from curation.history.journal import Values, recording
from curation.models import Act, Change
from curation.words import notices, validators
from game.banks.config import BankConfig
from game.messages import Problem
from game.models import CuratedQuerySet, CuratedWord, Status, Word
from game.models.words import never_shown_after
from radar.models import RadarWord


@dataclass
class Outcome:
    accepted: int = 0
    changed: int = 0  # fewer, if some were like that already
    refusals: list[tuple[CuratedWord, str]] = field(default_factory=list)
    notices: list[str] = field(default_factory=list)
    change: Change | None = None


def edit_problem(
    word: CuratedWord, values: Values, config: BankConfig, never_shown: Container[str]
) -> Problem | None:
    """Returns why a word cannot take these values. It can always be taken out of play."""
    new = {field: value for field, value in values.items() if getattr(word, field) != value}
    if isinstance(word, Word) and ("hint" in new or new.get("status") == Status.TARGET):
        hint = new.get("hint", word.hint)
        return validators.stored_hint_problem(hint, word.text, config, never_shown)
    if values.get("status") == RadarWord.Status.ACTIVE and word.text in never_shown:
        return Problem(_("It is hidden or rejected in the main word bank."))
    return None


def save(
    author: str, act: Act, words: CuratedQuerySet[Any], edit_of: Callable[[Any], Values | str]
) -> Outcome:
    """Makes each edit that can be made, as one change for each bank.

    `edit_of` gets each word as it is under the lock, and gives its new values or a refusal.
    """
    outcome = Outcome()
    for code in sorted(words.codes()):
        with recording(code, author, act) as journal:
            config = journal.config
            edits = {word: edit_of(word) for word in words.of(config)}
            statuses = {
                word.text: edit["status"]
                for word, edit in edits.items()
                if isinstance(word, Word) and isinstance(edit, dict) and "status" in edit
            }
            never_shown = never_shown_after(Word.objects.never_shown_texts(config), statuses)
            for word, edit in edits.items():
                if isinstance(edit, str):
                    outcome.refusals.append((word, edit))
                elif problem := edit_problem(word, edit, config, never_shown):
                    outcome.refusals.append((word, problem))
                else:
                    journal.update(word, edit)
                    outcome.accepted += 1
            changed = [word.spelling for word in edits if word.changes()]
            details = {"word": changed[0]} if len(changed) == 1 else {"count": len(changed)}
            journal.change.details = details
        outcome.changed += len(changed)
        outcome.notices += notices.after(journal)
        if changed:
            outcome.change = journal.change
    return outcome
