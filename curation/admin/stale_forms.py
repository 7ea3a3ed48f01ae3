"""Keeps a page from overwriting changes that somebody else made while it was open.

Each page sends back what it showed. A form sends each field's old value. A preview, which has no
fields, sends a digest of its contents.
"""

import hashlib
from collections.abc import Iterable
from typing import Any

from django import forms
from django.contrib import admin
from django.db import transaction
from django.http import HttpRequest
from django.template.defaultfilters import yesno
from django.utils.translation import gettext as _

from game.models import Bank


class KeysInput(forms.HiddenInput):
    """Several keys in one input. For an empty choice, Django's own widget would send nothing."""

    def format_value(self, value: Any) -> str:
        return ",".join(map(str, value or ()))

    def value_from_datadict(self, data: Any, files: Any, name: str) -> Any:
        keys = data.get(name) or []
        return keys.split(",") if isinstance(keys, str) else keys


class GuardedForm(forms.BaseForm):
    """A form that saves only the fields that its user edited.

    The others are left out of `cleaned_data`. An edited field that has also changed in the database
    is refused once, and accepted when the form is sent again.
    """

    always_saved: tuple[str, ...] = ()  # fields that count as edited even if they are unchanged
    unguarded: tuple[str, ...] = ()  # fields that this save will not write over

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for field in self.fields.values():
            field.show_hidden_initial = self.shows_stored_values() and not field.disabled
            field.widget.attrs["autocomplete"] = "off"  # or Back would refill a stale value
            if isinstance(field, forms.ModelMultipleChoiceField):
                field.hidden_widget = KeysInput

    def shows_stored_values(self) -> bool:
        return True

    def shown(self, name: str) -> Any:
        """Returns the value that the page showed, or the stored one if the request omits it."""
        bound = self[name]
        if bound.html_initial_name not in self.data:
            return bound.field.prepare_value(bound.initial)
        widget = bound.field.hidden_widget()
        return widget.value_from_datadict(self.data, self.files, bound.html_initial_name)

    def clean(self) -> None:
        super().clean()
        data: Any = self.data.copy()  # type: ignore[attr-defined]
        self.data = data
        for bound in self:
            name = bound.name
            field = bound.field
            if not field.show_hidden_initial or name in self.unguarded:
                continue
            stored = field.prepare_value(bound.initial)
            shown = self.shown(name)
            data.setdefault(bound.html_initial_name, stored)
            if not self.is_edited(bound):
                self.cleaned_data.pop(name, None)
            elif _differs(field, stored, shown) and _differs(field, stored, bound.data):
                data[bound.html_initial_name] = stored  # the error shows it, so it has been seen
                self.add_error(name, _conflict_message(bound))

    def is_edited(self, bound: forms.BoundField) -> bool:
        field = bound.field
        is_omitted = field.widget.value_omitted_from_data(self.data, self.files, bound.html_name)
        if is_omitted or field.disabled:
            return False
        return bound.name in self.always_saved or _differs(
            field, self.shown(bound.name), bound.data
        )


def _differs(field: forms.Field, one: Any, other: Any) -> bool:
    def read(value: Any) -> Any:
        value = field.to_python(value)
        return value.splitlines() if isinstance(value, str) else value  # browsers send CRLF

    try:
        return bool(read(one) != read(other))
    except forms.ValidationError:
        return True


def _conflict_message(bound: forms.BoundField) -> str:
    if isinstance(bound.initial, list):
        value = ", ".join(map(str, bound.initial))
    else:
        value = dict(getattr(bound.field, "choices", ())).get(bound.initial, bound.initial)
    sentence = _("“{field}” is now “{value}”: somebody has just changed it. Save again to insist.")
    if isinstance(value, bool):
        value = yesno(value)
    return sentence.format(field=bound.label, value="" if value is None else value)


class GuardedAdmin(admin.ModelAdmin[Any]):
    """Locks the object on a POST, so that nobody writes between the form's check and its save."""

    def get_object(self, request: HttpRequest, object_id: str, from_field: Any = None) -> Any:
        obj = super().get_object(request, object_id, from_field)
        if obj and request.method == "POST":
            with transaction.atomic():
                self.lock(obj)
            obj.refresh_from_db()
        return obj

    def lock(self, obj: Any) -> None:
        """Locks the object, or the bank that it belongs to, until the view's transaction ends."""
        if hasattr(obj, "language"):
            Bank.objects.lock([obj.language])
        else:
            self.model.objects.select_for_update().filter(pk=obj.pk).first()


def digest(rows: Iterable[object]) -> str:
    """Returns a hash of what a preview shows, so that its action can detect a later change."""
    hasher = hashlib.sha256()
    for row in rows:
        hasher.update(repr(row).encode())
    return hasher.hexdigest()
