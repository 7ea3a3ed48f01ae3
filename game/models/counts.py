"""Totals of play, if the owner has switched them on. No row says who played."""

from typing import Any, ClassVar, Self, TypeVar

from django.db import models
from django.db.models import F, FloatField, Sum
from django.db.models.functions import Cast

from game.models.banks import PerBankQuerySet, bank_code_field
from game.models.words import Word
from game.rules import MAX_ATTEMPTS

C = TypeVar("C", bound="Count")
BEGUN, LOST = 0, MAX_ATTEMPTS + 1  # any other outcome is the attempts of a win


class CountQuerySet(PerBankQuerySet[C]):
    def add(self, games: int, **key: object) -> None:
        """Adds games to a total. Lock the bank first, or two processes could both make the row."""
        if not self.filter(**key).update(games=F("games") + games):
            self.create(games=games, **key)

    def means(self, by: str) -> models.QuerySet[Any, dict[str, Any]]:
        """The `finished` games and their `mean` attempts, with a loss as seven."""
        total = Cast(Sum(F("outcome") * F("games")), FloatField())
        groups = self.exclude(outcome=BEGUN).order_by(by).values(by)
        return groups.annotate(finished=Sum("games"), mean=total / Sum("games"))


class Count(models.Model):
    language = bank_code_field()
    outcome = models.PositiveSmallIntegerField()
    games = models.PositiveBigIntegerField()

    objects: ClassVar[CountQuerySet[Any]] = CountQuerySet.as_manager()  # type: ignore[assignment]

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return f"{self.outcome}: {self.games}"


class DayCount(Count):
    date = models.DateField()
    daily = models.BooleanField()  # on that day's word, or else on any other

    class Meta:
        constraints = (
            models.UniqueConstraint("language", "date", "daily", "outcome", name="one_day_count"),
        )


class WordCount(Count):
    word = models.ForeignKey(Word, on_delete=models.CASCADE, related_name="+")

    class Meta:
        constraints = (models.UniqueConstraint("word", "outcome", name="one_word_count"),)


class RefusedQuerySet(PerBankQuerySet["RefusedWord"]):
    def undecided(self) -> Self:
        return self.filter(dismissed=False)


class RefusedWord(models.Model):
    """A guess that the bank lacked."""

    language = bank_code_field()
    text = models.CharField(max_length=5)
    tries = models.PositiveBigIntegerField(default=0)
    last = models.DateField()
    dismissed = models.BooleanField(default=False)

    objects: ClassVar[RefusedQuerySet] = RefusedQuerySet.as_manager()  # type: ignore[assignment]

    class Meta:
        ordering = ("-tries", "-last", "text")
        constraints = (models.UniqueConstraint("language", "text", name="one_refused_word"),)

    def __str__(self) -> str:
        return self.text
