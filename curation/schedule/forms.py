"""The forms that pin a word to one day, or pasted words to several."""

import datetime
import re
from typing import Any

from django import forms
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from curation.admin.stale_forms import GuardedForm
from curation.models import Act
from curation.schedule.pins import PinsByDay, locked
from curation.words import validators
from game.banks.config import BankConfig
from game.days import clock
from game.models import Day, Pin

MAX_DAYS_AHEAD = 3660
MAX_PASTED = 100
PLAIN_INPUT: dict[str, Any] = {"autocomplete": "off", "autocapitalize": "none"}


class DayForm(forms.Form):
    date = forms.DateField(label=_("Date"), widget=forms.DateInput({"type": "date"}, "%Y-%m-%d"))

    def __init__(self, config: BankConfig, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.config = config
        self.stored = Day.objects.future(config).pins()

    def merged_with_stored(self, day: datetime.date, pin: Pin) -> Pin:
        """Returns the pin with its blank fields filled in from the day's stored pin."""
        stored = self.stored.get(day, Pin())
        normalise = self.config.normalise
        word = pin.word or stored.word
        hint = stored.hint if normalise(word) == normalise(stored.word) else ""
        return Pin(word, pin.hint or hint, pin.note or stored.note)

    def clean_date(self) -> Any:
        if (self.cleaned_data["date"] - timezone.localdate()).days > MAX_DAYS_AHEAD:
            raise forms.ValidationError(_("That is more than ten years ahead."))
        return self.cleaned_data["date"]


class PinForm(DayForm, GuardedForm):
    """Pins one day. It shows the pin of the day `edited`, or is blank if that is None."""

    word = forms.CharField(
        label=_("Word"),
        required=False,
        max_length=30,
        help_text=_("Any five letters, such as a name. Leave it empty to keep the day’s word."),
        widget=forms.TextInput(PLAIN_INPUT),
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

    def __init__(self, *args: Any, edited: datetime.date | None, **kwargs: Any) -> None:
        self.edited = edited
        super().__init__(*args, **kwargs)
        self.fields["date"].show_hidden_initial = False
        self.edited_pin = self.stored.get(edited, Pin()) if edited else Pin()
        if edited:
            self.initial = self.edited_pin._asdict() | {"date": edited}
        if any(self.edited_pin):
            self.fields["date"].help_text = _("Another date moves it there.")

    def shows_stored_values(self) -> bool:
        return self.edited is not None

    def clean(self) -> None:
        if self.edited and self.edited <= clock.today(self.config):
            raise forms.ValidationError(locked())  # midnight has passed since it was opened
        is_moving = self.edited is not None and "date" in self.changed_data
        moved = self._shown_fields() if is_moving else ()
        if is_moving:
            self.always_saved = moved
            self.unguarded = tuple(name for name in Pin._fields if name not in moved)
        elif {"word", "hint"}.intersection(self.changed_data):
            # A hint is written for its word, so they are saved together.
            self.always_saved = ("word", "hint")
        super().clean()
        if self.errors:
            return

        day = self.cleaned_data["date"]
        # What stays on the edited day.
        remaining = self.edited_pin._replace(**dict.fromkeys(moved, ""))
        pin = self._requested_pin(day, keeps_word=not remaining.word or not is_moving)
        self.pins: PinsByDay = {day: pin}
        stored = self.stored.get(day, Pin())
        if self.edited and remaining != self.edited_pin:
            self.pins = {self.edited: remaining, day: pin}
            self.act = Act.MOVED
        elif pin.word == stored.word and pin.hint == stored.hint:
            self.act = Act.NOTED
        else:
            self.act = Act.PINNED

    def _shown_fields(self) -> tuple[str, ...]:
        """Returns the fields that were filled when the page was opened. Only those are moved."""
        names = []
        if self.shown("word"):
            names += ["word", "hint"]
        if self.shown("note"):
            names.append("note")
        return tuple(names)

    def _requested_pin(self, day: datetime.date, *, keeps_word: bool) -> Pin:
        """Returns the day's new pin. With `keeps_word`, an empty word means the pinned one."""
        values = self.edited_pin._asdict() | self.cleaned_data
        word = values["word"]
        if not word and keeps_word:
            word = self.edited_pin.word
        pin = Pin(word, validators.tidy_hint(values["hint"]), validators.tidy_hint(values["note"]))
        if day != self.edited:
            if not any(pin):
                raise forms.ValidationError(_("Type a word to pin, or a hint or note for the day."))
            pin = self.merged_with_stored(day, pin)
        if pin.hint and not pin.word:  # a hint pins the word that it is written for
            drawn = Day.objects.of(self.config).filter(date=day).first()
            if not drawn:
                raise forms.ValidationError(
                    _("That day has no word yet, so type one for the hint.")
                )
            pin = pin._replace(word=drawn.word.spelling)
        return pin


class PasteForm(DayForm):
    act = Act.PASTED
    edited = None

    words = forms.CharField(
        label=_("Words, one for each day from that date"),
        max_length=40 * MAX_PASTED,
        widget=forms.Textarea(PLAIN_INPUT | {"rows": 5}),
    )

    def clean_words(self) -> list[str]:
        words = re.findall(r"[^\s,;]+", self.cleaned_data["words"])
        if not 0 < len(words) <= MAX_PASTED:
            raise forms.ValidationError(_("Paste from 1 to {n} words.").format(n=MAX_PASTED))
        return words

    @property
    def pins(self) -> PinsByDay:
        first = self.cleaned_data["date"]
        words = self.cleaned_data["words"]
        days = {first + n * clock.ONE_DAY: word for n, word in enumerate(words)}
        return {day: self.merged_with_stored(day, Pin(word)) for day, word in days.items()}
