"""The row that stands for a language's words as a whole, and the lock on it."""

import time
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from typing import ClassVar, Self, TypeVar

from django.db import models, transaction
from django.db.models import F
from django.db.models.functions import Greatest

from game.languages import LANGUAGES, Language

M = TypeVar("M", bound=models.Model)


def language_choices() -> dict[str, str]:
    """A callable, so that a new language needs no migration."""
    return {code: language.title for code, language in LANGUAGES.items()}


class LanguageQuerySet(models.QuerySet[M]):
    def of(self, language: Language) -> Self:
        return self.filter(language=language.code)

    def codes(self) -> set[str]:
        return set(self.order_by().values_list("language", flat=True).distinct())


class BankManager(models.Manager["Bank"]):
    def of(self, language: Language) -> models.QuerySet["Bank"]:
        return self.filter(pk=language.code)

    @contextmanager
    def locked(self, language: Language) -> Iterator["Bank"]:
        """A transaction that no other writer of this language overlaps."""
        with transaction.atomic():
            yield self.select_for_update().get_or_create(pk=language.code)[0]

    @contextmanager
    def revising(self, codes: Iterable[str]) -> Iterator[list[Language]]:
        """A transaction around a write that every process must then see."""
        languages = [LANGUAGES[code] for code in sorted(codes)]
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


class Bank(models.Model):
    """The state of one language's words as a whole."""

    language = models.CharField(max_length=8, primary_key=True, choices=language_choices)
    revision = models.PositiveBigIntegerField(default=0)
    shipped = models.CharField(max_length=64, blank=True)  # hash of the files last loaded
    ranked = models.CharField(max_length=64, blank=True)  # hash of the last ranking's inputs
    openers = models.JSONField(default=list)  # its best first guesses, each with its total

    objects: ClassVar[BankManager] = BankManager()

    def __str__(self) -> str:
        return self.language
