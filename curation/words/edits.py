"""Editing words. An edit names its word, and what its author saw there."""

from collections.abc import Callable, Container, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from curation.history.journal import Values, recording
from curation.models import Change
from curation.words import notices, validators
from game.languages import Language
from game.messages import Problem
from game.models import DISPLAYABLE, Bank, CuratedQuerySet, CuratedWord, Status, Word
from game.numbers import number
from radar.models import RadarWord


class Edit(NamedTuple):
    values: Values
    seen: Mapping[str, Any] = {}  # what the page showed in those fields
    sure: bool = False  # that a hidden word may be shown


class Refusal(NamedTuple):
    word: CuratedWord
    edit: Edit
    reason: str


@dataclass
class Outcome:
    changed: int = 0
    refusals: list[Refusal] = field(default_factory=list)
    notices: list[str] = field(default_factory=list)
    change: Change | None = None


def edit_problem(
    word: CuratedWord, values: Values, language: Language, unfit: Container[str]
) -> Problem | None:
    """Why a word cannot take these values. A word can always be taken out of play."""
    new = {field: value for field, value in values.items() if getattr(word, field) != value}
    if isinstance(word, Word) and ("hint" in new or new.get("status") == Status.TARGET):
        return validators.hint_problem(new.get("hint", word.hint), word.text, language, unfit)
    if values.get("status") == RadarWord.Status.ACTIVE and word.text in unfit:
        return Problem(_("It is hidden or rejected in the main word bank."))
    return None


def doubt(word: CuratedWord, edit: Edit) -> str | None:
    """What its author should know first. The same edit, made knowingly, goes through."""
    for name, now in word.values_of(edit.values.keys() & edit.seen.keys()).items():
        if now not in (edit.seen[name], edit.values[name]):
            shown = getattr(word, f"get_{name}_display")() if name == "status" else now
            sentence = _("Somebody else has just changed this: “{field}” is now “{value}”.")
            label = getattr(type(word), name).field.verbose_name
            return sentence.format(field=label, value="" if shown is None else shown)
    if unhides(word, edit.values) and not edit.sure:
        return _("It is hidden, probably for being offensive, and players would see it.")
    return None


def unhides(word: Any, values: Values) -> bool:
    return bool(word.status == Status.HIDDEN and values.get("status") in DISPLAYABLE)


def save(
    author: str, summary: str, words: CuratedQuerySet[Any], edit_of: Callable[[Any], Edit]
) -> Outcome:
    """Makes each edit that can be made, as one change per language. `summary` has {words} in it."""
    outcome = Outcome()
    for language in (Bank.objects.languages()[code] for code in sorted(words.codes())):
        with recording(language, author, summary) as journal:
            edits = [(word, edit_of(word)) for word in words.of(language)]
            # Hints are checked against the bank as these edits leave it.
            unfit = Word.objects.unfit_texts(language)
            for word, edit in edits:
                if isinstance(word, Word) and "status" in edit.values and not doubt(word, edit):
                    is_fit = edit.values["status"] in DISPLAYABLE
                    (unfit.discard if is_fit else unfit.add)(word.text)
            for word, edit in edits:
                if reason := doubt(word, edit) or edit_problem(word, edit.values, language, unfit):
                    outcome.refusals.append(Refusal(word, edit, reason))
                else:
                    journal.update(word, edit.values)
            keys = {entry.key for entry in journal.entries}
            changed = [word for word, _edit in edits if word.text in keys]
            subject = count_words(len(changed))
            if len(changed) == 1:
                subject = _("“{word}”").format(word=changed[0])
            journal.change.summary = summary.format(words=subject)
        outcome.changed += len(changed)
        outcome.notices += notices.after(journal)
        outcome.change = journal.change if changed else outcome.change
    return outcome


def count_words(n: int) -> str:
    return ngettext("{n} word", "{n} words", n).format(n=number(n))
