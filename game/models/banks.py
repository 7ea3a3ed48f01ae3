"""The row that stands for a bank's words as a whole: its letters, its state, and its lock."""

import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cache, partialmethod
from typing import Any, ClassVar, Self, TypeVar
from zoneinfo import ZoneInfo, available_timezones

from django import forms
from django.apps import apps
from django.core.exceptions import ValidationError
from django.db import models, transaction
from django.db.models import F
from django.db.models.functions import Greatest
from django.utils import timezone
from django.utils.text import capfirst
from django.utils.translation import gettext_lazy as _

from game.banks import languages
from game.banks.alphabets import limits
from game.banks.config import BLANK, FIRST_DAY, BankConfig
from game.banks.letters import Letters, StoredWord, changed_word_problem, lost_letter_problem
from game.days import clock
from game.models.tracked import Tracked

M = TypeVar("M", bound=models.Model)
CODE_LENGTH, NAME_LENGTH = 20, 40
LETTER_FIELDS = Letters._fields


def language_choices() -> dict[str, str]:
    return {code: config.title for code, config in Bank.objects.configs().items()}


class BankCodeField(models.CharField):
    """It has no `choices`, since Django reads those before there is a database."""

    def contribute_to_class(self, cls: Any, name: str, private_only: bool = False) -> None:
        super().contribute_to_class(cls, name, private_only)
        cls.get_language_display = partialmethod(_title_of_bank)

    def validate(self, value: Any, model_instance: Any) -> None:
        super().validate(value, model_instance)
        if not self.primary_key and value not in language_choices():
            raise ValidationError(self.error_messages["invalid_choice"] % {"value": value})

    def formfield(self, *args: Any, **options: Any) -> Any:
        return forms.ChoiceField(label=capfirst(self.verbose_name), choices=language_choices)

    def deconstruct(self) -> Any:
        name, _path, args, options = super().deconstruct()
        return name, "django.db.models.CharField", args, options  # the column is the same


def _title_of_bank(instance: Any) -> str:
    bank = Bank.objects.filter(pk=instance.language).first() or Bank(instance.language)
    return bank.config.title


def bank_code_field(**options: Any) -> "models.CharField[str, str]":
    return BankCodeField(_("word bank"), max_length=CODE_LENGTH, **options)


@cache  # it searches the disk
def time_zones() -> frozenset[str]:
    return frozenset(available_timezones())


def zone_choices() -> list[tuple[str, str]]:
    return [(key, key.replace("_", " ")) for key in sorted(time_zones() - {"localtime"})]


def dictionary_choices() -> list[tuple[str, str]]:
    return [(code, language.config.name) for code, language in languages.known().items()]


def interface_choices() -> list[tuple[str, str]]:
    return dictionary_choices()


class PerBankQuerySet(models.QuerySet[M]):
    def of(self, config: BankConfig) -> Self:
        return self.filter(language=config.code)

    def codes(self) -> set[str]:
        return set(self.order_by().values_list("language", flat=True).distinct())


class BankManager(models.Manager["Bank"]):
    def of(self, config: BankConfig) -> models.QuerySet["Bank"]:
        return self.filter(pk=config.code)

    def in_order(self) -> list["Bank"]:
        """All the banks, in the owner's order."""
        banks = self.in_bulk()
        for bank in banks.values():
            bank.like = banks.get(bank.like_id or "")  # a join would double the query's cost
        return list(banks.values())

    def configs(self) -> dict[str, BankConfig]:
        """Every bank's config, by its code."""
        return {bank.pk: bank.config for bank in self.in_order()}

    def sharing(self, config: BankConfig) -> list[BankConfig]:
        """This bank, and those that accept its words."""
        return [config, *(bank.config for bank in self.filter(like=config.code))]

    @transaction.atomic(savepoint=False)
    def lock(self, codes: Iterable[str]) -> list["Bank"]:
        """Returns those of these banks that exist, locked until the caller's transaction ends."""
        # A plain FOR UPDATE would also block the key checks of banks that are like these.
        for_update = self.select_related("like").select_for_update(of=["self"], no_key=True)
        return list(for_update.filter(pk__in=set(codes)).order_by("pk"))

    @contextmanager
    def locked(self, config: BankConfig) -> Iterator["Bank"]:
        """A transaction with the bank locked. For a deleted bank it yields an unsaved row."""
        with transaction.atomic():
            banks = self.lock([config.code])
            yield banks[0] if banks else Bank(language=config.code)

    @contextmanager
    def revising(self, codes: Iterable[str]) -> Iterator[list[BankConfig]]:
        """A transaction around a write that every process must then see."""
        with transaction.atomic():
            configs = [bank.config for bank in self.lock(codes)]
            yield configs
            for config in configs:
                self.bump_revision(config)

    def bump_revision(self, config: BankConfig, **fields: object) -> None:
        """Tells every process to reload. Call it in the transaction that makes the change."""
        # It keeps up with the clock, so that no rollback or restore makes a number come twice.
        revision = Greatest(F("revision") + 1, time.time_ns() // 1000)
        self.of(config).update(revision=revision, **fields)


class Bank(Tracked):
    """A blank field follows the bank's origin: its language, or another bank."""

    language = bank_code_field(primary_key=True)
    name = models.CharField(_("name"), max_length=NAME_LENGTH, blank=True)
    like = models.ForeignKey("self", models.PROTECT, null=True, blank=True, related_name="themed")
    dictionary = models.CharField(
        _("language of the words"), max_length=8, choices=dictionary_choices, blank=True
    )
    # Its words are its language's shipped list, and follow upgrades.
    ready_made = models.BooleanField(default=False, editable=False)
    accepts_any = models.BooleanField(_("any five letters are a guess"), default=False)
    hint_after = models.PositiveSmallIntegerField(
        _("misses before the hint"), choices=[(n, str(n)) for n in range(1, 6)], default=5
    )
    shows_giveaways = models.BooleanField(_("show hints that give their words away"), default=False)
    keyboard = models.TextField(_("keyboard"), max_length=200, blank=True)  # a line per row
    folding = models.CharField(_("letters that count as another"), max_length=400, blank=True)
    vowels = models.CharField(_("vowels"), max_length=100, blank=True)
    time_zone = models.CharField(_("time zone"), max_length=64, blank=True)
    interface = models.CharField(
        _("language of the pages"), max_length=8, choices=interface_choices, blank=True
    )
    note = models.CharField(_("what the rules say of the answers"), max_length=200, blank=True)
    noteless = models.BooleanField(default=False)  # or a blank note would follow the origin's
    credit = models.CharField(_("where the words come from"), max_length=300, blank=True)
    first_day = models.DateField(default=FIRST_DAY)
    last_zone = models.CharField(max_length=64, blank=True)  # in force at the last save
    held_day = models.DateField(null=True, blank=True)  # it had begun when the zone changed

    position = models.PositiveSmallIntegerField(_("order"), default=0)
    offered = models.BooleanField(_("offered"), default=True)  # or only reached by its address
    embeddable = models.BooleanField(_("other sites may embed it"), default=False)
    closed = models.BooleanField(_("off the site"), default=False)

    revision = models.PositiveBigIntegerField(default=0)
    shipped = models.CharField(max_length=64, blank=True)  # hash of the files last loaded
    ranked = models.CharField(max_length=64, blank=True)  # hash of the last ranking's inputs
    openers = models.JSONField(default=list)  # its best first guesses, each with its total

    objects: ClassVar[BankManager] = BankManager()

    class Meta:
        ordering = ("position", "first_day", "language")
        verbose_name = _("word bank")
        verbose_name_plural = _("word banks")

    def __str__(self) -> str:
        return self.config.title or self.language

    def save(self, **options: Any) -> None:
        with transaction.atomic():
            self.compare_with_row()  # which locks it, so that no word slips in
            self.clean()
            self._hold_today()
            super().save(**options)
            Bank.objects.bump_revision(self.config)

    def _hold_today(self) -> None:
        """Notes the day that has begun, so that a move to a zone further west keeps it."""
        zone = clock.zone(self.config).key
        if self.last_zone not in ("", zone):
            today_in_last_zone = timezone.localdate(timezone=ZoneInfo(self.last_zone))
            self.held_day = max(today_in_last_zone, clock.today(self.config))
        self.last_zone = zone

    @property
    def origin(self) -> BankConfig:
        """The config that supplies the values of this bank's blank fields."""
        if self.like:
            origin = self.like.config
        elif self.dictionary not in languages.known():
            return BLANK
        elif self.ready_made:
            return languages.get(self.dictionary).config
        else:
            origin = replace(languages.get(self.dictionary).config, borrows_language=True)
        # What is true of the base's answers may not be true of this bank's.
        return replace(origin, ready_made=False, note="", par_is_tested=False, accepts_any=False)

    @property
    def letters(self) -> Letters:
        return Letters(self.keyboard, self.folding, self.vowels)

    @letters.setter
    def letters(self, letters: Letters) -> None:
        self.keyboard, self.folding, self.vowels = letters

    def take_dictionary(self, code: str) -> None:
        """Takes a language's letters and pages. With no code, the current ones stay."""
        config = self.config
        self.letters = Letters() if code else Letters.of(config)
        self.dictionary = code
        self.interface = code or config.interface

    @property
    def config(self) -> BankConfig:
        origin = self.origin
        name = " ".join(self.name.split())  # a command's --name can hold a line break
        default_note = "" if self.noteless else origin.note
        return replace(
            self.letters.applied_to(origin),
            code=self.pk,
            name=name or origin.name,
            english_name=name or origin.english_name,
            like=self.like_id or "",
            time_zone=self.time_zone or origin.time_zone,
            interface=self.interface or origin.interface,
            note=self.note or default_note,
            accepts_any=self.accepts_any,
            hint_after=self.hint_after,
            embeddable=self.embeddable,
            shows_giveaways=self.shows_giveaways,
            first_day=self.first_day,
            held_day=self.held_day,
        )

    def clean(self) -> None:
        """Refuses letters that do not fit the game, or the words that are stored."""
        changes = self.changes()
        if "time_zone" in changes and self.time_zone not in {"", *time_zones()}:
            raise ValidationError({"time_zone": _("Name a time zone, such as Europe/Berlin.")})
        if changes.keys().isdisjoint({*LETTER_FIELDS, "dictionary"}):
            return
        self.letters = self.letters.tidied(self.origin)
        config = self.config
        if problem := limits.folding_problem(config):
            raise ValidationError({"folding": problem})
        if problem := limits.keyboard_problem(config):
            raise ValidationError({"keyboard": problem})
        if problem := lost_letter_problem(config, self.origin):
            raise ValidationError(problem)
        if problem := changed_word_problem(config, self._stored_words()):
            raise ValidationError(problem)

    def _stored_words(self) -> Iterator[StoredWord]:
        """The words of both games, in this bank and in the banks that are based on it."""
        if self._state.adding:
            return
        codes = [self.pk, *self.themed.values_list("pk", flat=True)]
        all_models: list[Any] = apps.get_models()
        for model in all_models:
            if model._meta.proxy or not hasattr(model, "LENGTHS"):
                continue
            words = model._base_manager.filter(language__in=codes)
            if hasattr(model, "retired"):  # such a word counts only while a day has it
                words = words.exclude(retired=True, days=None)
            for text, spelling in words.values_list("text", "spelling"):
                yield StoredWord(text, spelling, model.LENGTHS)
