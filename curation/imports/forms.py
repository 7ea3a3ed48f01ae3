"""The form that uploads a word file."""

from typing import Any

from django import forms
from django.db import transaction
from django.utils.translation import gettext_lazy as _

from curation.models import Upload
from game.models import Bank, Status, language_choices
from game.wordfiles import limits
from game.wordfiles.reading import read
from game.wordfiles.table_rows import UnclearColumns
from game.wordfiles.text import WordFileError

TOO_LARGE = _("The file is larger than 10 MB. Split it into smaller files.")


def word_file_field(label: Any, help_text: Any, *, required: bool = True) -> forms.FileField:
    widget = forms.FileInput({"data-max-bytes": limits.MAX_BYTES, "data-too-large": TOO_LARGE})
    return forms.FileField(
        label=label, help_text=help_text, required=required, max_length=255, widget=widget
    )


class UploadForm(forms.Form):
    file = word_file_field(
        _("File"),
        _("A list, a spreadsheet, JSON, or an Anki or Quizlet export, up to 10 MB."),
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
        config = Bank.objects.configs()[self.cleaned_data["language"]]
        try:
            if not read(self.content, config).rows:
                self.add_error("file", _("The file holds no words."))
        except UnclearColumns:
            pass  # the preview asks what each column holds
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
