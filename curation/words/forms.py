import io
from contextlib import suppress
from typing import Any

from django import forms
from django.db import transaction
from django.utils.translation import gettext_lazy as _

from curation.models import Upload
from curation.words import edits, validators
from game.languages import Language
from game.models import Bank, Status, Word, language_choices
from game.wordfiles import limits
from game.wordfiles.columns import UnclearColumns
from game.wordfiles.reading import read
from game.wordfiles.text import WordFileError

TOO_LARGE = _("The file is larger than 10 MB. Split it into smaller files.")


class WordForm(forms.ModelForm[Any]):
    """For both games' words."""

    sure = forms.BooleanField(label=_("Players may see this hidden word"), required=False)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.is_new = self.instance._state.adding
        for field in self.fields.values():
            # "Changed" then means changed on this page, so a stale page undoes nobody's edit.
            field.show_hidden_initial = not self.is_new
            field.widget.attrs["autocomplete"] = "off"  # or Back would refill a stale value
        if "spelling" in self.fields:  # its length is for the validators, which say more
            self.fields["spelling"] = forms.CharField(label=_("Word"))

    def clean_hint(self) -> str:
        return validators.tidy_hint(self.cleaned_data["hint"])

    def clean(self) -> None:
        code = self.cleaned_data.get("language") or self.instance.language
        if self.errors or not code:
            return
        language, edit = Bank.objects.languages()[code], self.edit()
        if self.is_new and (problem := self._name_it(language)):
            self.add_error("spelling", problem)
        elif doubt := edits.doubt(self.instance, edit):
            self.add_error(None, doubt)
            self.data = self.data.copy()  # type: ignore[attr-defined]
            for name in edit.seen:  # it has now been seen, so saving again overwrites it
                self.data[f"initial-{name}"] = self.initial[name]
        elif problem := edits.edit_problem(
            self.instance, edit.values, language, Word.objects.unfit_texts(language)
        ):
            self.add_error("hint" if "hint" in self.fields else "status", problem)

    def edit(self) -> edits.Edit:
        """What the maintainer set."""
        names = {*self.changed_data, "status"} if self.is_new else set(self.changed_data)
        values = {n: self.cleaned_data[n] for n in self.instance.editable_fields() if n in names}
        seen = {}
        for name in values:
            with suppress(KeyError, forms.ValidationError):
                seen[name] = self.fields[name].to_python(self.data[f"initial-{name}"])
        return edits.Edit(values, seen, self.cleaned_data["sure"])

    def _name_it(self, language: Language) -> str | None:
        word = self.instance
        spelling = self.cleaned_data["spelling"] = language.spell(self.cleaned_data["spelling"])
        if problem := validators.word_problem(spelling, language, word.LENGTHS):
            return problem
        word.text = language.normalise(spelling)
        if twin := type(word).objects.of(language).filter(text=word.text).first():
            sentence = _("“{word}” is already in the list, with the status “{status}”.")
            return sentence.format(word=twin, status=twin.get_status_display())
        return None


def word_file_field(label: Any, help_text: Any, *, required: bool = True) -> forms.FileField:
    widget = forms.FileInput({"data-max-bytes": limits.MAX_BYTES, "data-too-large": TOO_LARGE})
    return forms.FileField(
        label=label, help_text=help_text, required=required, max_length=255, widget=widget
    )


class UploadForm(forms.Form):
    file = word_file_field(
        _("File"),
        _("A plain list, CSV, TSV, xlsx or JSON, up to 10 MB. Only the words are needed."),
    )
    language = forms.ChoiceField(label=_("Word bank"), choices=language_choices)
    default_status = forms.ChoiceField(
        label=_("Status"),
        choices=Status.choices,
        initial=Status.GUESS,
        help_text=_(
            "For new words whose row names none. The preview can give it to known ones too."
        ),
    )

    def clean(self) -> None:
        if self.errors:
            return
        self.content = self.cleaned_data["file"].read(limits.MAX_BYTES + 1)
        try:
            if not read(
                io.BytesIO(self.content), Bank.objects.languages()[self.cleaned_data["language"]]
            ).rows:
                self.add_error("file", _("The file holds no words."))
        except UnclearColumns:
            pass  # the preview asks
        except WordFileError as error:
            self.add_error("file", str(error))

    @transaction.atomic
    def keep_for(self, user: Any) -> Upload:
        # A new row has a new id, so an older preview cannot import this file unseen.
        Upload.objects.filter(user=user).delete()
        return Upload.objects.create(
            user=user,
            name=self.cleaned_data["file"].name,
            language=self.cleaned_data["language"],
            default_status=self.cleaned_data["default_status"],
            data=self.content,
        )
