"""The word banks. However a word is written through the ORM, its rules here are applied."""

import secrets
import time
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from datetime import date
from functools import cache
from typing import Any, ClassVar, Self, TypeVar

from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models, transaction
from django.db.models import F, Max, Value
from django.db.models.functions import Concat, Greatest
from django.dispatch import Signal
from django.utils.translation import gettext_lazy as _

from game import bulk, clock
from game.languages import LANGUAGES, Language
from game.rules import FIVE_LETTERS, unfit_word_in
from game.rules import SOLVERS as SOLVERS
from game.tracked import Tracked

M = TypeVar("M", bound=models.Model)
W = TypeVar("W", bound="CuratedWord")
FIXED_LETTERS = "A word’s letters cannot change: saved games refer to it."

# Sent with `language`, inside the transaction, when a ranking's inputs may have changed.
vocabulary_changed = Signal()


def language_choices() -> dict[str, str]:
    """A callable, so that a new language needs no migration."""
    return {code: language.english_name for code, language in LANGUAGES.items()}


def new_id() -> int:
    """Random, so that it tells nothing of the word, and small enough for JavaScript."""
    return 1 + secrets.randbelow(2**53 - 1)


class LanguageQuerySet(models.QuerySet[M]):
    def of(self, language: Language) -> Self:
        return self.filter(language=language.code)


class BankManager(models.Manager["Bank"]):
    def of(self, language: Language) -> models.QuerySet["Bank"]:
        return self.filter(pk=language.code)

    @contextmanager
    def locked(self, language: Language) -> Iterator["Bank"]:
        """A transaction that no other writer of this language overlaps."""
        with transaction.atomic():
            yield self.select_for_update().get_or_create(pk=language.code)[0]

    def raise_revision(self, language: Language, **fields: str) -> None:
        """Tells every process to reload. Call it in the transaction that makes the change."""
        # It keeps up with the clock, so that no rollback or restore makes a number come twice.
        revision = Greatest(F("revision") + 1, time.time_ns() // 1000)
        self.of(language).update(revision=revision, **fields)


class Bank(models.Model):
    """The state of one language's words as a whole."""

    language = models.CharField(max_length=8, primary_key=True, choices=language_choices)
    revision = models.PositiveBigIntegerField(default=0)
    shipped = models.CharField(max_length=64, blank=True)  # hash of the files last loaded
    ranked = models.CharField(max_length=64, blank=True)  # hash of the last ranking's inputs

    objects: ClassVar[BankManager] = BankManager()

    def __str__(self) -> str:
        return self.language


class CuratedQuerySet(LanguageQuerySet[W]):
    """Django's bulk methods never call `save`, so these apply the same rules."""

    def bulk_create(self, objs: Iterable[W], *args: Any, **options: Any) -> list[W]:
        words = [word.completed() for word in objs]
        with self.model.changing({word.language for word in words}, ["status"]):
            return super().bulk_create(words, *args, **options)

    def update(self, **values: Any) -> int:
        if values.keys() & {"language", "text", "spelling"}:
            raise ValidationError(FIXED_LETTERS)
        with self.model.changing(self._languages(), values):
            for name in self.model.SHIPPED_FIELDS & values.keys():
                unowned = self.exclude(own_fields__contains=name)
                models.QuerySet.update(unowned, own_fields=Concat("own_fields", Value(f" {name}")))
            return super().update(**values)

    def delete(self) -> tuple[int, dict[str, int]]:
        with self.model.changing(self._languages(), ["status"]):
            return super().delete()

    def save_all(self, words: Sequence[W], *, claim: bool = True) -> None:
        """As `save` on each, and fast enough for a whole bank. Do not reuse the instances."""
        if len(words) == 1:
            return words[0].save(claim=claim)
        new = [word.completed(claim) for word in words if word._state.adding]
        changes = {w.pk: w.completed(claim).changes() for w in words if not w._state.adding}
        fields = {name for values in changes.values() for name in values}
        with self.model.changing({word.language for word in words}, ["status"] if new else fields):
            super().bulk_create(new, batch_size=2000)
            bulk.update(self.model, {pk: values for pk, values in changes.items() if values})

    def _languages(self) -> set[str]:
        return set(self.order_by().values_list("language", flat=True).distinct())


class CuratedWord(Tracked):
    """What the words of both games have in common."""

    LENGTHS = FIVE_LETTERS
    SHIPPED_FIELDS = frozenset({"status", "hint", "rank"})  # an upgrade may bring new values

    id = models.BigIntegerField(primary_key=True, default=new_id, editable=False)
    language = models.CharField(max_length=8, choices=language_choices)
    text = models.CharField(max_length=6, editable=False)  # normalised
    spelling = models.CharField("word", max_length=6)
    reviewed = models.BooleanField(default=False)
    # The fields that the maintainer has set, and that an upgrade therefore leaves alone.
    own_fields = models.CharField(max_length=40, blank=True, editable=False)

    objects: ClassVar[CuratedQuerySet[Any]] = CuratedQuerySet.as_manager()  # type: ignore[assignment]

    class Meta:
        abstract = True
        ordering = ("text", "language")
        constraints = (models.UniqueConstraint("language", "text", name="unique_%(class)s"),)

    def __str__(self) -> str:
        return self.spelling

    def save(self, *, claim: bool = True, **options: Any) -> None:
        given = set(self.changes())
        changes = self.completed(claim).changes()
        self.clean_fields()
        if options.get("update_fields"):  # what follows from those fields is written with them
            options["update_fields"] = {*options["update_fields"], *(changes.keys() - given)}
        with self.changing([self.language] if changes else [], changes):
            super().save(**options)

    def delete(self, *args: Any, **options: Any) -> tuple[int, dict[str, int]]:
        with self.changing([self.language], ["status"]):
            return super().delete(*args, **options)

    @classmethod
    @cache
    def editable_fields(cls) -> list[str]:
        """What a maintainer can change. The admin, the history and undo all go by this."""
        names = [field.name for field in cls._meta.concrete_fields if field.editable]
        return [n for n in names if n not in ("language", "spelling", "reviewed")] + ["reviewed"]

    @classmethod
    def implied_by(cls, values: dict[str, Any]) -> dict[str, Any]:
        """The values, with any others that must be stored along with them."""
        return values

    def completed(self, claim: bool = True) -> Self:
        """Sets what follows from the other fields. `claim` keeps the changes from upgrades."""
        if not (language := LANGUAGES.get(self.language)):
            raise ValidationError(f"A word’s language is one of {', '.join(LANGUAGES)}.")
        self.spelling = language.spell(self.spelling or self.text)
        self.text = language.normalise(self.spelling)
        if not language.is_word(self.text, self.LENGTHS):
            raise ValidationError(f"“{self}” has the wrong length or letters for this word list.")
        if not self._state.adding and self.changes().keys() & {"language", "text"}:
            raise ValidationError(FIXED_LETTERS)
        for name in self.SHIPPED_FIELDS & vars(self).keys() if claim else ():
            default = getattr(type(self), name).field.get_default()
            if getattr(self, name) != self._stored.get(name, default):
                self.own_fields = " ".join(sorted({name, *self.own_fields.split()}))
        vars(self).update(self.implied_by(vars(self)))
        return self

    @classmethod
    @contextmanager
    def changing(cls, codes: Iterable[str], fields: Collection[str]) -> Iterator[None]:
        """One transaction around a write to these fields, with all that must follow it."""
        languages = [LANGUAGES[code] for code in sorted(codes)]
        with ExitStack() as locks:
            for language in languages:
                locks.enter_context(Bank.objects.locked(language))
            yield
            for language in languages:
                Bank.objects.raise_revision(language)
                if issubclass(cls, Word) and ("status" in fields or "rank" in fields):
                    newcomers = cls.objects.of(language).targets().filter(was_target=False)
                    models.QuerySet.update(newcomers, was_target=True)
                    Day.objects.future(language).exclude(word__status=Status.TARGET).delete()
                    vocabulary_changed.send(Word, language=language)


class Status(models.TextChoices):
    TARGET = "target"  # can be the answer
    GUESS = "guess"
    HIDDEN = "hidden"  # accepted as a guess, but never displayed
    REJECTED = "rejected"  # kept, so that no import brings it back


DISPLAYABLE = (Status.TARGET, Status.GUESS)


class WordQuerySet(CuratedQuerySet["Word"]):
    def targets(self) -> Self:
        return self.filter(status=Status.TARGET)

    def ranked(self) -> Self:
        return self.targets().exclude(difficulty=None)

    def unfit_texts(self) -> set[str]:
        """The words that the site never displays."""
        return set(self.exclude(status__in=DISPLAYABLE).values_list("text", flat=True))

    def hint_withheld(self, language: Language) -> Self:
        """The targets whose hint players do not get, since a word in it is now unfit."""
        unfit, targets = Word.objects.of(language).unfit_texts(), self.of(language).targets()
        hints = targets.values_list("id", "hint")
        return self.filter(
            pk__in=[id for id, hint in hints if unfit_word_in(hint, language, unfit)]
        )

    def last_used(self) -> dict[int, date | None]:
        """By id, each word's latest day, past or future."""
        return dict(self.order_by("text").values_list("id").annotate(last=Max("days__date")))


class Word(CuratedWord):
    status = models.CharField(max_length=8, choices=Status, default=Status.GUESS)
    hint = models.CharField(max_length=80, blank=True)
    rank = models.PositiveIntegerField(
        "usage rank",
        null=True,
        blank=True,
        validators=[MinValueValidator(1), MaxValueValidator(999_999_999)],
        help_text="1 is the commonest word.",
    )
    # Somebody may still be playing a former target, so such a word is never deleted.
    was_target = models.BooleanField(default=False, editable=False)

    # The last ranking: each solver's attempts, under the name that players see, and what follows.
    entropy = models.PositiveSmallIntegerField(_("Entropy"), null=True, editable=False)
    frequency = models.PositiveSmallIntegerField(_("Frequency"), null=True, editable=False)
    vowel_first = models.PositiveSmallIntegerField(_("Vowels first"), null=True, editable=False)
    greedy = models.PositiveSmallIntegerField(_("Greedy"), null=True, editable=False)
    difficulty = models.FloatField(null=True, editable=False)
    par = models.FloatField(null=True, editable=False)
    unsolvable = models.BooleanField(default=False, editable=False)
    replays = models.JSONField(null=True, editable=False)  # the guesses, by solver

    objects: ClassVar[WordQuerySet] = WordQuerySet.as_manager()  # type: ignore[assignment]

    class Meta(CuratedWord.Meta):
        indexes = (models.Index(fields=("language", "status")),)

    @classmethod
    def implied_by(cls, values: dict[str, Any]) -> dict[str, Any]:
        return values | {"was_target": True} if values.get("status") == "target" else values


class DayQuerySet(LanguageQuerySet["Day"]):
    def future(self, language: Language) -> Self:
        """The only days that may still change."""
        return self.of(language).filter(date__gt=clock.today(language))


class Day(models.Model):
    """A daily word. It is stored, so that editing the list never moves it."""

    language = models.CharField(max_length=8, choices=language_choices)
    date = models.DateField()
    word = models.ForeignKey(Word, on_delete=models.PROTECT, related_name="days")
    pinned = models.BooleanField(default=False)

    objects: ClassVar[DayQuerySet] = DayQuerySet.as_manager()  # type: ignore[assignment]

    class Meta:
        ordering = ("date",)
        constraints = (models.UniqueConstraint("language", "date", name="one_word_a_day"),)

    def __str__(self) -> str:
        return f"{self.language} {self.date}"
