"""No page overwrites what changed while it was open: each sends back what it showed.

A form sends each field's old value. A preview, which has no fields, sends a digest of itself.
"""

import hashlib
from collections.abc import Iterable
from typing import Any

from django import forms
from django.contrib import admin
from django.http import HttpRequest
from django.template.defaultfilters import yesno
from django.utils.translation import gettext as _

from game.models import Bank


class GuardedForm(forms.BaseForm):
    """A field that was not touched is left out of `cleaned_data`, so it is not written. One that
    was touched, and has also changed in the database, is refused once."""

    meant: tuple[str, ...] = ()  # fields that count as touched even if they are as shown

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for field in self.fields.values():
            field.show_hidden_initial = self.shows_stored_values()
            field.widget.attrs["autocomplete"] = "off"  # or Back would refill a stale value

    def shows_stored_values(self) -> bool:
        return True

    def clean(self) -> None:
        data: Any = self.data.copy()  # type: ignore[attr-defined]
        self.data = data
        for bound in (bound for bound in self if bound.field.show_hidden_initial):
            name, hidden = bound.name, bound.html_initial_name
            field, now = bound.field, bound.initial
            data.setdefault(hidden, now)
            shown = field.hidden_widget().value_from_datadict(data, self.files, hidden)
            is_sent = not field.widget.value_omitted_from_data(data, self.files, bound.html_name)
            is_sent &= not field.disabled
            if not (is_sent and (name in self.meant or _differs(field, shown, bound.data))):
                self.cleaned_data.pop(name, None)
            elif _differs(field, now, shown) and _differs(field, now, bound.data):
                data[hidden] = now  # the error shows it, so it has been seen
                self.add_error(name, _overtaken(bound))


def _differs(field: forms.Field, one: Any, other: Any) -> bool:
    def read(value: Any) -> Any:
        value = field.to_python(value)
        return value.splitlines() if isinstance(value, str) else value  # browsers send CRLF

    try:
        return bool(read(one) != read(other))
    except forms.ValidationError:
        return True


def _overtaken(bound: forms.BoundField) -> str:
    value = dict(getattr(bound.field, "choices", ())).get(bound.initial, bound.initial)
    sentence = _("“{field}” is now “{value}”: somebody has just changed it. Save again to insist.")
    shown = yesno(value) if isinstance(value, bool) else value
    return sentence.format(field=bound.label, value="" if shown is None else shown)


class GuardedAdmin(admin.ModelAdmin[Any]):
    """For what belongs to a bank. Nobody else writes between its form's check and its save."""

    def get_object(self, request: HttpRequest, object_id: str, from_field: Any = None) -> Any:
        found = super().get_object(request, object_id, from_field)
        if found and request.method == "POST":
            Bank.objects.lock([found.language])
            found.refresh_from_db()
        return found


def digest(rows: Iterable[object]) -> str:
    """Of what a preview shows. Its action goes ahead only if this is still what comes back."""
    found = hashlib.sha256()
    for row in rows:
        found.update(repr(row).encode())
    return found.hexdigest()
