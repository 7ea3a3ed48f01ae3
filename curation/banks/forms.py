"""The forms for a new bank, for the settings of a bank, and for those of the site."""

from typing import Any

from django import forms
from django.db import transaction
from django.http import QueryDict
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from curation.admin.stale_forms import GuardedForm
from curation.banks import codes, creation, removal
from curation.banks.lists import read_lists
from curation.imports.forms import word_file_field
from curation.models import Draft
from curation.words import validators
from game.banks.catalogue import load_catalogue
from game.banks.letters import Letters
from game.days import clock
from game.messages import Refused
from game.models import Bank, Site, Word, language_choices
from game.models.banks import (
    LETTER_FIELDS,
    NAME_LENGTH,
    dictionary_choices,
    interface_choices,
    zone_choices,
)
from game.wordfiles import limits
from game.wordfiles.rows import Instructions
from game.wordfiles.table_rows import UnclearColumns

OFFER = "offered", "closed"
ANOTHER = "another"
MOST_DRAFTS = 5  # for each user, who may have a preview open in several tabs


def known_languages() -> list[Any]:
    """Returns what a new bank can be based on, with values such as "like:en" or "dictionary:de"."""
    banks = [bank for bank in Bank.objects.in_order() if not bank.like]
    # Where the site has a language's game, a new bank is like that, and follows the owner's edits.
    games = {bank.dictionary: bank.pk for bank in reversed(banks) if bank.ready_made}
    known = [
        (f"like:{games[code]}" if code in games else f"dictionary:{code}", name)
        for code, name in dictionary_choices()
    ]
    custom = [(f"like:{bank.pk}", bank.config.title) for bank in banks if not bank.ready_made]
    choices: list[Any] = [("", "———")]
    choices += sorted(known, key=lambda choice: choice[1])
    choices.append((ANOTHER, _("Another language")))
    if custom:
        choices.append((_("As in a word bank of yours"), custom))
    return choices


class DraftForm(forms.Form):
    language = forms.ChoiceField(
        label=_("Language of the words"),
        choices=known_languages,
        help_text=_("One that the site knows brings its keyboard, its dictionary and its pages."),
    )
    name = forms.CharField(label=_("Name"), max_length=NAME_LENGTH, help_text=_("Players see it."))
    code = forms.CharField(
        label=_("Code"),
        help_text=_("It makes the address, and cannot be changed: birds gives /birds/."),
        widget=forms.TextInput({"autocapitalize": "none"}),
    )
    targets = word_file_field(
        _("Answers"),
        _("A list, a spreadsheet, or an Anki or Quizlet export. Its five-letter words are played."),
    )
    guessable = forms.ChoiceField(
        label=_("What may players guess?"),
        choices=[
            ("any", _("Any five letters")),
            ("file", _("The answers, and a file of further words")),
            ("list", _("Only the answers, so they must know the list")),
        ],
        required=False,
        widget=forms.RadioSelect,
    )
    guesses = word_file_field(
        _("Further guesses"), _("A whole dictionary will do, up to 10 MB."), required=False
    )

    def clean_code(self) -> str:
        code = str(self.cleaned_data["code"]).lower().strip("/")
        codes.check(code)
        return code

    def clean(self) -> None:
        data = self.cleaned_data
        guessable = data.get("guessable") if data.get("language") == ANOTHER else "known"
        if not guessable:
            self.add_error("guessable", _("Choose one."))
        if guessable == "file" and not data.get("guesses"):
            self.add_error("guesses", _("Choose the file."))
        if self.errors:
            return
        kind, _colon, code = data["language"].partition(":")
        self.draft = Draft(
            code=data["code"],
            name=data["name"],
            like=Bank.objects.filter(pk=code).first() if kind == "like" else None,
            dictionary=code if kind == "dictionary" else "",
            accepts_any=guessable == "any",
            targets=data["targets"].read(limits.MAX_BYTES + 1),
            guesses=data["guesses"].read(limits.MAX_BYTES + 1) if guessable == "file" else b"",
        )
        try:
            creation.propose(self.draft, read_lists(self.draft, Instructions()), {})
        except UnclearColumns:
            pass  # the preview asks what each column holds
        except Refused as refusal:
            self.add_error(None, str(refusal))

    @transaction.atomic
    def keep_for(self, user: Any) -> Draft:
        self.draft.user = user
        self.draft.save()
        drafts = Draft.objects.filter(user=user).order_by("-pk")
        Draft.objects.filter(
            pk__in=list(drafts.values_list("pk", flat=True)[MOST_DRAFTS:])
        ).delete()
        return self.draft


def fixed_for(bank: Bank) -> set[str]:
    """Returns the fields to leave out of this bank's form."""
    fixed = {"dictionary", "embeddable"} if bank._state.adding else set()
    if bank.like:
        fixed |= {"dictionary", *LETTER_FIELDS}
    if bank.ready_made:
        fixed |= {"dictionary", "shows_giveaways"}
    return fixed


class BankForm(GuardedForm, forms.ModelForm[Bank]):
    """Shows the settings in force. A field that is not edited keeps following the bank's origin."""

    time_zone = forms.ChoiceField(
        label=_("Time zone"), choices=zone_choices, help_text=_("Its midnight changes the word.")
    )
    interface = forms.ChoiceField(label=_("Language of the pages"), choices=interface_choices)

    class Meta:
        model = Bank
        fields = (
            "name",
            "embeddable",
            "dictionary",
            "interface",
            "time_zone",
            "hint_after",
            "shows_giveaways",
            "accepts_any",
            "note",
            "credit",
            *LETTER_FIELDS,
        )
        widgets = {
            "keyboard": forms.Textarea({"rows": 4, "spellcheck": "false", "class": "keys"}),
            "folding": forms.TextInput({"spellcheck": "false", "class": "keys"}),
        }
        help_texts = {
            "dictionary": _("Choosing one brings its keyboard, its dictionary and its pages."),
            "shows_giveaways": _(
                "Such as “lamp” for LAMPE. Otherwise they wait until the game ends."
            ),
            "embeddable": _(
                "Such as in a course page. Once you save, this page has the HTML to paste."
            ),
            "accepts_any": _("Words that you reject are still refused."),
            "keyboard": _("A line for each row. These letters are the alphabet."),
            "folding": _("Pairs such as é=e ü=u. The first of each needs no key."),
            "vowels": _("Only one of the solvers uses these. You can leave them."),
            "note": _("Optional, such as “Every answer is a bird.”"),
            "credit": _("Optional. It goes on the About page."),
            "offered": _("A bank that is not offered can still be played by its address."),
            "closed": _("Nothing is lost, and you can put it back."),
        }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        config = self.instance.config
        self.initial.update(Letters.of(config)._asdict(), name=config.name, note=config.note)
        self.initial.update(time_zone=clock.zone(config).key, interface=config.interface)
        self.fields["name"].required = True
        for name in self.fields.keys() & fixed_for(self.instance):
            del self.fields[name]
        origin = Letters.of(self.instance.origin)._asdict()
        for name in self.fields.keys() & LETTER_FIELDS:  # if blank, the origin's would come back
            self.fields[name].required = name == "keyboard" or bool(origin[name])
        if clock.zone_by_variable(config):
            zone = self.fields["time_zone"]
            zone.disabled = True
            zone.help_text = _("An environment variable has set it.")
        never_shown = Word.objects.never_shown_texts(config)
        if reason := validators.withheld(config.note, config, never_shown):
            self.fields["note"].help_text = format_html('<b class="failure">{}</b>', reason)

    def letter_fields(self) -> list[forms.BoundField]:
        return [field for field in self if field.name in LETTER_FIELDS]

    def clean_keyboard(self) -> str:
        return "\n".join(self.cleaned_data["keyboard"].splitlines())

    def clean(self) -> None:
        super().clean()
        if "dictionary" in self.cleaned_data:
            self.instance.take_dictionary(self.cleaned_data["dictionary"])
        if "note" in self.cleaned_data:
            self.instance.noteless = not self.cleaned_data["note"]
        offer = {name: self.cleaned_data.get(name, self.initial.get(name)) for name in OFFER}
        is_offer_edited = any(name in self.cleaned_data for name in OFFER)
        if is_offer_edited and removal.offers_nothing([Bank(self.instance.pk, **offer)]):
            raise forms.ValidationError(removal.NOTHING_OFFERED)


class ProposalForm(BankForm):
    """The settings in a new bank's preview. A field that is not edited follows the proposal.

    `data` is what the page sent, or else the preview's address, which holds only the edits.
    """

    def __init__(self, data: QueryDict, bank: Bank) -> None:
        sent = data.copy()
        super().__init__(sent, instance=bank)
        self.edits: dict[str, str] = {}
        for bound in self:
            is_on_page = bound.html_initial_name in data
            if self.is_edited(bound) if is_on_page else bound.name in data:
                self.edits[bound.name] = str(bound.data)
            proposed = bound.field.hidden_widget().format_value(bound.initial) or ""
            sent[bound.name] = self.edits.get(bound.name, proposed)
            sent[bound.html_initial_name] = proposed


class OfferForm(GuardedForm, forms.ModelForm[Bank]):
    """A bank's row in the list."""


class OfferFormSet(forms.BaseModelFormSet[Bank, OfferForm]):
    def clean(self) -> None:
        if not any(self.errors) and removal.offers_nothing(form.instance for form in self.forms):
            raise forms.ValidationError(removal.NOTHING_OFFERED)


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
        self.catalogue = load_catalogue()
        self.initial["front"] = self.catalogue.front.code

    def clean(self) -> None:
        super().clean()
        offered = [config.code for config in self.catalogue.offered]
        if "front" in self.cleaned_data and self.cleaned_data["front"] not in offered:
            self.add_error(
                "front", _("The front page leads to a bank that is offered. Offer it first.")
            )
