import re
from datetime import date
from typing import Any

from django import forms
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from curation.schedule.pins import Pin
from curation.words import validators
from game import clock

FURTHEST_PIN = 3660  # days
MOST_PASTED = 100
PLAIN: dict[str, Any] = {"autocomplete": "off", "autocapitalize": "none"}


class DayForm(forms.Form):
    date = forms.DateField(label=_("Date"), widget=forms.DateInput({"type": "date"}, "%Y-%m-%d"))

    def clean_date(self) -> Any:
        if (self.cleaned_data["date"] - timezone.localdate()).days > FURTHEST_PIN:
            raise forms.ValidationError(_("That is more than ten years ahead."))
        return self.cleaned_data["date"]


class PinForm(DayForm):
    word = forms.CharField(
        label=_("Word"),
        required=False,
        max_length=30,
        help_text=_("Any five letters, such as a name. Leave it empty to keep the day’s word."),
        widget=forms.TextInput(PLAIN),
    )
    hint = forms.CharField(
        label=_("Hint for that day"), required=False, max_length=validators.MAX_HINT_LENGTH
    )
    note = forms.CharField(
        label=_("Note"),
        required=False,
        max_length=200,
        help_text=_("Players see it when their game ends."),
    )
    seen_date = forms.DateField(required=False, widget=forms.HiddenInput)
    seen_hint = forms.CharField(required=False, widget=forms.HiddenInput)
    seen_note = forms.CharField(required=False, widget=forms.HiddenInput)

    def wish(self) -> Pin:
        data, names = self.cleaned_data, ["hint", "note"]
        if data["seen_date"] == data["date"]:  # or what the form showed was another day's
            names += ["seen_hint", "seen_note"]
        return Pin(data["date"], data["word"], **{n: validators.tidy_hint(data[n]) for n in names})


class PasteForm(DayForm):
    words = forms.CharField(
        label=_("Words, one for each day from that date"),
        max_length=40 * MOST_PASTED,
        widget=forms.Textarea(PLAIN | {"rows": 5}),
    )

    def clean_words(self) -> list[str]:
        words = re.findall(r"[^\s,;]+", self.cleaned_data["words"])
        if not 0 < len(words) <= MOST_PASTED:
            raise forms.ValidationError(_("Paste from 1 to {n} words.").format(n=MOST_PASTED))
        return words

    def wishes(self) -> list[Pin]:
        first: date = self.cleaned_data["date"]
        return [Pin(first + n * clock.ONE_DAY, w) for n, w in enumerate(self.cleaned_data["words"])]
