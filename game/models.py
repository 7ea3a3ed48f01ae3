import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, ClassVar

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models, transaction
from django.db.models import F

from game.languages import LANGUAGES, Language

SOLVERS = ("entropy", "frequency", "vowel_first", "greedy")


def language_choices() -> dict[str, str]:
    """A callable, so that a new language needs no migration."""
    return {code: language.english_name for code, language in LANGUAGES.items()}


def new_id() -> int:
    """Random, so that it tells nothing of the word, and small enough for JavaScript."""
    return 1 + secrets.randbelow(2**53 - 1)


class BankManager(models.Manager["Bank"]):
    @contextmanager
    def locked(self, language: Language) -> Iterator["Bank"]:
        """A transaction that no other writer of this language overlaps."""
        with transaction.atomic():
            yield self.select_for_update().get_or_create(language=language.code)[0]

    def raise_revision(self, language: Language, **fields: str) -> None:
        """Tells every process to reload. Call it in the transaction that makes the change."""
        self.filter(language=language.code).update(revision=F("revision") + 1, **fields)


class Bank(models.Model):
    """The state of one language's words as a whole."""

    language = models.CharField(max_length=8, primary_key=True, choices=language_choices)
    revision = models.PositiveBigIntegerField(default=0)
    shipped = models.CharField(max_length=64, blank=True)  # hash of the files last loaded
    ranked = models.CharField(max_length=64, blank=True)  # hash of the last ranking's inputs

    objects: ClassVar[BankManager] = BankManager()

    def __str__(self) -> str:
        return self.language


class CuratedWord(models.Model):
    """What the words of both games have in common."""

    id = models.BigIntegerField(primary_key=True, default=new_id, editable=False)
    language = models.CharField(max_length=8, choices=language_choices)
    text = models.CharField(max_length=6, editable=False)  # normalised
    spelling = models.CharField("word", max_length=6)
    reviewed = models.BooleanField(default=False)
    # The fields that the maintainer has set, and that an upgrade therefore leaves alone.
    own_fields = models.CharField(max_length=40, blank=True, editable=False)

    class Meta:
        abstract = True
        ordering = ("text", "language")
        constraints = (models.UniqueConstraint("language", "text", name="unique_%(class)s"),)

    def __str__(self) -> str:
        return self.spelling

    @classmethod
    def implied_by(cls, values: dict[str, Any]) -> dict[str, Any]:
        """The values, with any others that must be stored along with them."""
        return values


class Status(models.TextChoices):
    TARGET = "target"  # can be the answer
    GUESS = "guess"
    HIDDEN = "hidden"  # accepted as a guess, but never displayed
    REJECTED = "rejected"  # kept, so that no import brings it back


DISPLAYABLE = (Status.TARGET, Status.GUESS)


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

    # The last ranking: each solver's attempts, and what follows from them.
    entropy = models.PositiveSmallIntegerField(null=True, editable=False)
    frequency = models.PositiveSmallIntegerField(null=True, editable=False)
    vowel_first = models.PositiveSmallIntegerField(null=True, editable=False)
    greedy = models.PositiveSmallIntegerField(null=True, editable=False)
    difficulty = models.FloatField(null=True, editable=False)
    par = models.FloatField(null=True, editable=False)
    unsolvable = models.BooleanField(default=False, editable=False)
    replays = models.JSONField(null=True, editable=False)  # the guesses, by solver

    class Meta(CuratedWord.Meta):
        indexes = (models.Index(fields=("language", "status")),)

    @classmethod
    def implied_by(cls, values: dict[str, Any]) -> dict[str, Any]:
        return values | {"was_target": True} if values.get("status") == "target" else values


class Day(models.Model):
    """A daily word. It is stored, so that editing the list never moves it."""

    language = models.CharField(max_length=8, choices=language_choices)
    date = models.DateField()
    word = models.ForeignKey(Word, on_delete=models.PROTECT, related_name="days")
    pinned = models.BooleanField(default=False)

    class Meta:
        ordering = ("date",)
        constraints = (models.UniqueConstraint("language", "date", name="one_word_a_day"),)

    def __str__(self) -> str:
        return f"{self.language} {self.date}"
