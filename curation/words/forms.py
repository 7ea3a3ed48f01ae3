"""A word's form: on its own page, in a list's row, or behind a button that decides its status."""

from collections.abc import Mapping
from copy import copy
from functools import cache
from typing import Any

from django import forms
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from curation.admin.stale_forms import GuardedForm
from curation.history.journal import Values
from curation.words import edits, validators
from game.banks.config import BankConfig
from game.models import DISPLAYABLE, Bank, CuratedWord, Status, Word

ROWS_FORM_ID = "row-edits"  # the rows' own <form>, so that Enter saves, and runs no bulk action
UNHIDING = _("It is hidden, probably for being offensive, and players would see it.")


class EditForm(GuardedForm, forms.ModelForm[Any]):
    """The base of the forms that edit a word, in the main game or in Radar."""

    sure = forms.BooleanField(label=_("Players may see this hidden word"), required=False)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["sure"].show_hidden_initial = False
        self.is_hidden = self.instance.status == Status.HIDDEN

    def shows_stored_values(self) -> bool:
        return not self.instance._state.adding

    def clean_hint(self) -> str:
        return validators.tidy_hint(self.cleaned_data["hint"])

    def clean(self) -> None:
        super().clean()
        unhides = self.is_hidden and self.cleaned_data.get("status") in DISPLAYABLE
        if unhides and not self.cleaned_data["sure"]:
            self.add_error("sure", UNHIDING)

    def edit(self) -> Values:
        """Returns the values that the maintainer set."""
        return {
            name: value
            for name, value in self.cleaned_data.items()
            if name in self.instance.editable_fields()
        }


class WordForm(EditForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if self.instance._state.adding:
            # No max_length, because the validators give a better message.
            self.fields["spelling"] = forms.CharField(label=_("Word"))
        elif "hint" in self.fields:
            config = Bank.objects.configs()[self.instance.language]
            never_shown = Word.objects.never_shown_texts(config)
            word = self.instance
            reasons = {
                "hint": validators.hint_remark(word.hint, word.text, config, never_shown),
                "entry": validators.withheld(word.entry, config, never_shown),
            }
            for name, reason in reasons.items():
                if reason:
                    self.fields[name].help_text = format_html('<b class="failure">{}</b>', reason)
        if not self.is_hidden:
            self.fields["sure"].widget = forms.HiddenInput()

    def clean_entry(self) -> str:
        entry = validators.tidy_hint(self.cleaned_data["entry"])
        if problem := validators.entry_problem(entry):
            raise forms.ValidationError(problem)
        return entry

    def clean(self) -> None:
        code = self.cleaned_data.get("language", self.instance.language)
        if not code:
            return
        config = Bank.objects.configs()[code]
        if "spelling" in self.cleaned_data:
            problem = self._set_text(config)
            if problem:
                self.add_error("spelling", problem)
        super().clean()
        never_shown = Word.objects.never_shown_texts(config)
        if self.errors:
            return
        if problem := edits.edit_problem(self.instance, self.edit(), config, never_shown):
            self.add_error("hint" if "hint" in self.fields else "status", problem)

    def edit(self) -> Values:
        """Leaves out a new word's blank fields, so that an upgrade may fill them."""
        values = super().edit()
        if not self.instance._state.adding:
            return values
        names = {"status", *self.changed_data}
        return {name: value for name, value in values.items() if name in names}

    def _set_text(self, config: BankConfig) -> str | None:
        """Sets a new word's text from its spelling, and returns the problem with it, if any."""
        word = self.instance
        spelling = config.spell(self.cleaned_data["spelling"])
        self.cleaned_data["spelling"] = spelling
        if problem := validators.word_problem(spelling, config, word.LENGTHS):
            return problem
        word.text = config.normalise(spelling)
        if existing := type(word).objects.of(config).filter(text=word.text).first():
            sentence = _("“{word}” is already in the list, with the status “{status}”.")
            return sentence.format(word=existing, status=existing.get_status_display())
        if Word.objects.never_shown_in_base(config).get(word.text) == Status.HIDDEN:
            self.is_hidden = True
            self.fields["sure"].widget = forms.CheckboxInput()
        return None


class RowForm(EditForm):
    """A word's row in a list. The name of each input holds the word's id.

    Django's `list_editable` names its inputs by position, so Back, or another curator's edit, could
    move a value to another word.
    """

    def __init__(self, word: CuratedWord, data: Mapping[str, Any] | None = None) -> None:
        super().__init__(data, instance=copy(word), prefix=str(word.pk), auto_id=False)
        self.fields["status"].required = f"{word.pk}-status" in self.data

    def outcome(self) -> Values | str:
        """Returns the edit, or why it is refused."""
        errors = [str(error) for errors in self.errors.values() for error in errors]
        return " ".join(errors) or self.edit()

    def box(self, name: str) -> str:
        """Returns a field's input, with a hidden input that holds the value shown."""
        bound = self[name]
        attrs: Any = {"form": ROWS_FORM_ID, "aria-label": f"{self.instance}: {bound.label}"}
        if name == "hint":
            attrs |= {"placeholder": bound.label.lower(), "enterkeyhint": "done", "dir": "auto"}
        shown = bound.as_hidden({"form": ROWS_FORM_ID}, only_initial=True)
        return format_html("{}{}", bound.as_widget(attrs=attrs), shown)

    def boxes(self) -> list[str]:
        return [self.box(name) for name in self.fields if name != "sure"]

    def shown_status(self) -> str:
        """Returns the hidden input of the status shown, for forms whose buttons set it."""
        return self["status"].as_hidden(only_initial=True)


def row_form(word: CuratedWord, data: Mapping[str, Any] | None = None) -> RowForm:
    form: RowForm = _row_class(type(word))(word, data)
    return form


def deciding(word: CuratedWord, data: Mapping[str, Any], status: str) -> RowForm:
    """Returns the word's row form as if this status had been chosen in it."""
    form = row_form(word, {**data, f"{word.pk}-status": status})
    form.always_saved = ("status",)
    return form


@cache
def _row_class(model: type[CuratedWord]) -> type[Any]:
    names = [name for name in ("status", "hint") if name in model.editable_fields()]
    return forms.modelform_factory(model, RowForm, fields=names)
