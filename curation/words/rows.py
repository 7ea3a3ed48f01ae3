"""Editing in a list's rows.

Django's `list_editable` names its inputs by position, so Back, or another curator's edit, can
move a value to another word. Here each input's name holds its word's id.
"""

import re
from typing import Any

from django import forms
from django.core.exceptions import BadRequest
from django.http import QueryDict
from django.utils.html import format_html
from django.utils.safestring import SafeString

from curation.words import validators
from curation.words.edits import Edit
from game.models import CuratedWord

FORM = "row-edits"  # a form of their own, so that Enter saves, and runs no bulk action


def box(word: CuratedWord, name: str, typed: str | None = None) -> SafeString:
    """An input, and beside it the value that its author is looking at."""
    field, now = getattr(type(word), name).field, getattr(word, name)
    widget = forms.Select(choices=field.choices) if field.choices else forms.TextInput()
    attrs: Any = {
        "form": FORM,
        "autocomplete": "off",
        "aria-label": f"{word}: {field.verbose_name}",
    }
    attrs |= (
        {}
        if field.choices
        else {"placeholder": field.verbose_name, "enterkeyhint": "done", "dir": "auto"}
    )
    return format_html(
        "{}{}",
        widget.render(f"{name}-{word.pk}", now if typed is None else typed, attrs),
        forms.HiddenInput().render(f"seen-{name}-{word.pk}", now, {"form": FORM}),
    )


def edits_in(data: QueryDict, model: type[CuratedWord]) -> dict[int, Edit]:
    """By word, the inputs that differ from what was shown."""
    found: dict[int, Edit] = {}
    for key, value in data.dict().items():
        if match := re.fullmatch(r"(status|hint)-([0-9]{1,16})", key):
            name, pk, seen = match[1], int(match[2]), data.get(f"seen-{key}", "")
            if name not in model.editable_fields():
                raise BadRequest
            if name == "status" and value not in dict(getattr(model, name).field.choices):
                raise BadRequest
            if value != seen:
                edit = found.setdefault(pk, Edit({}, {}, "sure" in data))
                edit.values[name] = validators.tidy_hint(str(value))
                edit.seen[name] = seen  # type: ignore[index]
    return found
