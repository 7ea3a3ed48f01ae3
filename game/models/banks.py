"""The row that stands for a bank's words as a whole: its letters, its state, and its lock."""

import time
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from typing import Any, ClassVar, Self, TypeVar
from zoneinfo import available_timezones

from django.conf import settings
from django.core.exceptions import ValidationError
from django.db import models, transaction
from django.db.models import F
from django.db.models.functions import Greatest
from django.utils.translation import gettext_lazy as _

from game import clock
from game.languages import BLANK, FIRST_DAY, LANGUAGES, Language
from game.models import letters
from game.models.tracked import Tracked

M = TypeVar("M", bound=models.Model)
CODE_LENGTH, NAME_LENGTH = 20, 40
LETTER_FIELDS = "keyboard", "folding", "vowels"

_last_read = LANGUAGES


def language_choices() -> dict[str, str]:
    """The banks as they were last read: Django asks for choices before there is a database."""
    return {code: language.title for code, language in _last_read.items()}


def language_field(**options: Any) -> "models.CharField[str, str]":
    return models.CharField(
        _("word bank"), max_length=CODE_LENGTH, choices=language_choices, **options
    )


def interface_choices() -> list[tuple[str, str]]:
    return list(settings.LANGUAGES)


class LanguageQuerySet(models.QuerySet[M]):
    def of(self, language: Language) -> Self:
        return self.filter(language=language.code)

    def codes(self) -> set[str]:
        return set(self.order_by().values_list("language", flat=True).distinct())


class BankManager(models.Manager["Bank"]):
    def of(self, language: Language) -> models.QuerySet["Bank"]:
        return self.filter(pk=language.code)

    def rows(self) -> list["Bank"]:
        """In the owner's order. A shipped bank is there also before anything has written it."""
        rows = {code: Bank(language=code) for code in LANGUAGES}
        rows |= {row.pk: row for row in self.select_related("like")}
        return sorted(rows.values(), key=lambda row: row.position)

    def languages(self) -> dict[str, Language]:
        """Every bank's record, by its code."""
        global _last_read
        _last_read = found = {row.pk: row.record for row in self.rows()}
        return found

    def sharing(self, language: Language) -> list[Language]:
        """This bank, and those that accept its words."""
        return [language, *(row.record for row in self.filter(like=language.code))]

    @contextmanager
    def locked(self, language: Language) -> Iterator["Bank"]:
        """A transaction that no other writer of this bank overlaps."""
        with transaction.atomic():
            rows = self.select_for_update()
            if language.code in LANGUAGES:
                yield rows.get_or_create(pk=language.code)[0]
            else:  # and if it has just been deleted, it stays so
                yield rows.filter(pk=language.code).first() or Bank(language=language.code)

    @contextmanager
    def revising(self, codes: Iterable[str]) -> Iterator[list[Language]]:
        """A transaction around a write that every process must then see."""
        languages = [self.languages()[code] for code in sorted(codes)]
        with ExitStack() as locks:
            for language in languages:
                locks.enter_context(self.locked(language))
            yield languages
            for language in languages:
                self.raise_revision(language)

    def raise_revision(self, language: Language, **fields: object) -> None:
        """Tells every process to reload. Call it in the transaction that makes the change."""
        # It keeps up with the clock, so that no rollback or restore makes a number come twice.
        revision = Greatest(F("revision") + 1, time.time_ns() // 1000)
        self.of(language).update(revision=revision, **fields)
        self.filter(like=language.code).update(revision=revision)


class Bank(Tracked):
    """A blank field follows the bank's origin: its shipped record, or the bank that it is like."""

    language = language_field(primary_key=True)
    name = models.CharField(_("name"), max_length=NAME_LENGTH, blank=True)
    like = models.ForeignKey("self", models.PROTECT, null=True, blank=True, related_name="themed")
    keyboard = models.TextField(_("keyboard"), max_length=200, blank=True)  # a line per row
    folding = models.CharField(_("letters that count as another"), max_length=400, blank=True)
    vowels = models.CharField(_("vowels"), max_length=100, blank=True)
    time_zone = models.CharField(_("time zone"), max_length=64, blank=True)
    interface = models.CharField(
        _("language of the pages"), max_length=8, choices=interface_choices, blank=True
    )
    note = models.CharField(_("what the rules say of the answers"), max_length=200, blank=True)
    credit = models.CharField(_("where the words come from"), max_length=300, blank=True)
    first_day = models.DateField(default=FIRST_DAY)

    position = models.PositiveSmallIntegerField(_("order"), default=0)
    offered = models.BooleanField(_("offered"), default=True)  # or only reached by its address
    closed = models.BooleanField(default=False)  # off the site

    revision = models.PositiveBigIntegerField(default=0)
    shipped = models.CharField(max_length=64, blank=True)  # hash of the files last loaded
    ranked = models.CharField(max_length=64, blank=True)  # hash of the last ranking's inputs
    openers = models.JSONField(default=list)  # its best first guesses, each with its total

    objects: ClassVar[BankManager] = BankManager()

    class Meta:
        ordering = ("position", "first_day", "language")

    def __str__(self) -> str:
        return self.language

    def save(self, **options: Any) -> None:
        with transaction.atomic():
            Bank.objects.select_for_update().filter(pk=self.pk).first()  # no word slips in
            self.clean()
            if FIRST_DAY <= (today := clock.today(self.record)) < self.first_day:
                self.first_day = today  # in its new time zone, the first day had not begun
            super().save(**options)
            Bank.objects.raise_revision(self.record)

    @property
    def origin(self) -> Language:
        if self.like:  # what holds for that bank's answers does not for this one's
            return replace(self.like.record, note="", par_is_tested=False)
        return LANGUAGES.get(self.pk, BLANK)

    @property
    def record(self) -> Language:
        origin = self.origin
        own: dict[str, Any] = {"time_zone": self.time_zone, "interface": self.interface}
        own["note"] = self.note
        own |= {"name": self.name, "english_name": self.name, "vowels": self.vowels}
        own["folding"] = dict(pair.partition("=")[::2] for pair in self.folding.split())
        own["keyboard"] = tuple(self.keyboard.split())
        return replace(
            origin,
            code=self.pk,
            like=self.like_id or "",
            first_day=self.first_day,
            **{name: value for name, value in own.items() if value},
        )

    @staticmethod
    def letter_fields(language: Language) -> dict[str, str]:
        """A record's letters, as these columns hold them."""
        folding = " ".join(f"{form}={letter}" for form, letter in language.folding.items())
        values = "\n".join(language.keyboard), folding, language.vowels
        return dict(zip(LETTER_FIELDS, values, strict=True))

    def clean(self) -> None:
        """Refuses letters that do not fit the game, or the words that are stored."""
        if "time_zone" in self.changes() and self.time_zone not in {"", *available_timezones()}:
            raise ValidationError({"time_zone": _("Name a time zone, such as Europe/Berlin.")})
        if self.changes().keys().isdisjoint(LETTER_FIELDS):
            return
        letters.tidy(self)
        letters.check(self)
