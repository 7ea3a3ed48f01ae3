from typing import Any
from zoneinfo import available_timezones

from django import forms
from django.db import transaction
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from curation.admin.guard import GuardedForm
from curation.banks import codes, founding, removing
from curation.history.journal import Refused
from curation.models import Draft
from curation.transfer.forms import word_file_field
from curation.words import validators
from game import catalogue, clock
from game.models import Bank, Site, Word, language_choices
from game.models.banks import LETTER_FIELDS, NAME_LENGTH, interface_choices
from game.wordfiles import limits

OFFER = "offered", "closed"


def zone_choices() -> list[tuple[str, str]]:
    return [(key, key.replace("_", " ")) for key in sorted(available_timezones() - {"localtime"})]


class DraftForm(forms.Form):
    name = forms.CharField(label=_("Name"), max_length=NAME_LENGTH, help_text=_("Players see it."))
    code = forms.CharField(
        label=_("Code"),
        help_text=_("It makes the address, and cannot be changed: birds gives /birds/."),
        widget=forms.TextInput({"autocapitalize": "none"}),
    )
    targets = word_file_field(
        _("Answers"), _("A list or a spreadsheet of five-letter words, with hints if you like.")
    )
    like = forms.ModelChoiceField(
        Bank.objects.filter(like=None),
        label=_("Language"),
        required=False,
        empty_label=_("Another: take the letters from my files"),
        help_text=_("If the site has it, its words count as guesses, and twenty answers will do."),
    )
    guesses = word_file_field(
        _("Further guesses"), _("Optional: words that players may try."), required=False
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        vars(self.fields["like"])["label_from_instance"] = lambda bank: bank.record.title

    def clean_code(self) -> str:
        codes.check(code := str(self.cleaned_data["code"]).lower().strip("/"))
        return code

    def clean(self) -> None:
        if self.errors:
            return
        files = {name: self.cleaned_data[name] for name in ("targets", "guesses")}
        data = {name: f.read(limits.MAX_BYTES + 1) if f else b"" for name, f in files.items()}
        self.draft = Draft(**self.cleaned_data | data)
        try:
            founding.proposed(self.draft, founding.read_lists(self.draft))
        except Refused as refusal:
            self.add_error(None, str(refusal))

    @transaction.atomic
    def keep_for(self, user: Any) -> Draft:
        Draft.objects.filter(user=user).delete()
        self.draft.user = user
        self.draft.save()
        return self.draft


class BankForm(GuardedForm, forms.ModelForm[Bank]):
    """It shows what is in force. A field that is left alone goes on following the bank's origin."""

    time_zone = forms.ChoiceField(
        label=_("Time zone"), choices=zone_choices, help_text=_("Its midnight changes the word.")
    )
    interface = forms.ChoiceField(label=_("Language of the pages"), choices=interface_choices)

    class Meta:
        model = Bank
        fields = ("name", *LETTER_FIELDS, "time_zone", "interface", "note", "credit")
        widgets = {
            "keyboard": forms.Textarea({"rows": 4, "spellcheck": "false", "class": "keys"}),
            "folding": forms.TextInput({"spellcheck": "false", "class": "keys"}),
        }
        help_texts = {
            "keyboard": _("A line for each row. These letters are the alphabet."),
            "folding": _("Pairs such as é=e ü=u. The first of each needs no key."),
            "vowels": _("One of the solvers plays them first."),
            "note": _("Optional, such as “Every answer is a bird.”"),
            "credit": _("Optional. It goes on the About page."),
            "offered": _("A bank that is not offered can still be played by its address."),
            "closed": _("Nothing is lost, and you can put it back."),
        }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        record = self.instance.record
        self.initial.update(Bank.letter_fields(record), name=record.name, note=record.note)
        self.initial.update(time_zone=clock.zone(record).key, interface=record.interface)
        self.fields["name"].required = True
        for name in self.fields.keys() & LETTER_FIELDS:
            if self.instance.like:
                del self.fields[name]
            else:  # if it were blank, the origin's would come back
                origin = Bank.letter_fields(self.instance.origin)
                self.fields[name].required = name == "keyboard" or bool(origin[name])
        if clock.zone_by_variable(record):
            zone = self.fields["time_zone"]
            zone.disabled, zone.help_text = True, _("An environment variable has set it.")
        if why := validators.withheld(record.note, record, Word.objects.unfit_texts(record)):
            self.fields["note"].help_text = format_html('<b class="failure">{}</b>', why)

    def clean_keyboard(self) -> str:
        return "\n".join(self.cleaned_data["keyboard"].splitlines())

    def clean(self) -> None:
        super().clean()
        if "note" in self.cleaned_data:
            self.instance.noteless = not self.cleaned_data["note"]
        now = {name: self.cleaned_data.get(name, self.initial.get(name)) for name in OFFER}
        if self.cleaned_data.keys() & OFFER and removing.offers_nothing(
            [Bank(self.instance.pk, **now)]
        ):
            raise forms.ValidationError(removing.NOTHING_OFFERED)


class OfferForm(GuardedForm, forms.ModelForm[Bank]):
    """A bank's row in the list."""


class OfferFormSet(forms.BaseModelFormSet[Bank, OfferForm]):
    def clean(self) -> None:
        if not any(self.errors) and removing.offers_nothing(form.instance for form in self.forms):
            raise forms.ValidationError(removing.NOTHING_OFFERED)


class SiteForm(GuardedForm, forms.ModelForm[Site]):
    front = forms.ChoiceField(label=_("Front page"), choices=language_choices)

    class Meta:
        model = Site
        fields = ("name", "front", "about", "contact", "counting")
        widgets = {"about": forms.Textarea({"rows": 5})}
        help_texts = {
            "contact": _("Such as an email address. Everybody can read it."),
            "counting": _("Totals only, with no address, id or cookie. The About page says so."),
        }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.site = catalogue.load()
        self.initial["front"] = self.site.front.code

    def clean(self) -> None:
        super().clean()
        offered = [language.code for language in self.site.offered]
        if "front" in self.cleaned_data and self.cleaned_data["front"] not in offered:
            self.add_error(
                "front", _("The front page leads to a bank that is offered. Offer it first.")
            )
