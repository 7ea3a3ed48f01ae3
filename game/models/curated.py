"""What the words of both games have in common."""

import secrets
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from typing import Any, ClassVar, Self, TypeVar

from django.core.exceptions import ValidationError
from django.db import models
from django.db.models import Value
from django.db.models.functions import Concat
from django.dispatch import Signal
from django.utils.translation import gettext_lazy as _

from game.languages import Language
from game.models import bulk
from game.models.banks import Bank, LanguageQuerySet, language_field
from game.models.tracked import Tracked
from game.rules import FIVE_LETTERS

W = TypeVar("W", bound="CuratedWord")
FIXED_LETTERS = "A word’s letters cannot change: saved games refer to it."

# Sent by the model with `language`, in the transaction, when statuses or ranks may have changed.
words_changed = Signal()


def new_id() -> int:
    """Random, so that it tells nothing of the word, and small enough for JavaScript."""
    return 1 + secrets.randbelow(2**53 - 1)


class CuratedQuerySet(LanguageQuerySet[W]):
    """Django's bulk methods never call `save`, so these apply the same rules."""

    def bulk_create(self, objs: Iterable[W], *args: Any, **options: Any) -> list[W]:
        known = Bank.objects.languages()
        words = [word.completed(known) for word in objs]
        with self.model.changing({word.language for word in words}, ["status"]):
            return super().bulk_create(words, *args, **options)

    def update(self, **values: Any) -> int:
        if values.keys() & {"language", "text", "spelling"}:
            raise ValidationError(FIXED_LETTERS)
        with self.model.changing(self.codes(), values):
            for name in self.model.SHIPPED_FIELDS & values.keys():
                unowned = self.exclude(own_fields__contains=name)
                models.QuerySet.update(unowned, own_fields=Concat("own_fields", Value(f" {name}")))
            return super().update(**values)

    def delete(self) -> tuple[int, dict[str, int]]:
        with self.model.changing(self.codes(), ["status"]):
            return super().delete()

    def save_all(self, words: Sequence[W], *, claim: bool = True) -> None:
        """As `save` on each, and fast enough for a whole bank. Do not reuse the instances."""
        if len(words) == 1:
            return words[0].save(claim=claim)
        known = Bank.objects.languages() if words else {}
        new = [word.completed(known, claim) for word in words if word._state.adding]
        changes = {w.pk: w.completed(known, claim).changes() for w in words if not w._state.adding}
        fields = {name for values in changes.values() for name in values}
        with self.model.changing({word.language for word in words}, ["status"] if new else fields):
            super().bulk_create(new, batch_size=2000)
            bulk.update(self.model, {pk: values for pk, values in changes.items() if values})


class CuratedWord(Tracked):
    LENGTHS = FIVE_LETTERS
    SHIPPED_FIELDS = frozenset({"status", "hint", "rank"})  # an upgrade may bring new values

    id = models.BigIntegerField(primary_key=True, default=new_id, editable=False)
    language = language_field()
    text = models.CharField(max_length=6, editable=False)  # normalised
    spelling = models.CharField(_("word"), max_length=6)
    reviewed = models.BooleanField(_("reviewed"), default=False)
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
        changes = self.completed(Bank.objects.languages(), claim).changes()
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

    def completed(self, languages: dict[str, Language], claim: bool = True) -> Self:
        """Sets what follows from the other fields. `claim` keeps the changes from upgrades."""
        if not (language := languages.get(self.language)):
            raise ValidationError(f"A word’s language is one of {', '.join(languages)}.")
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
    def changing(cls, codes: Iterable[str], fields: Collection[str]) -> Iterator[list[Language]]:
        """One transaction around a write to these fields, with all that must follow it."""
        with Bank.objects.revising(codes) as languages:
            yield languages
            for language in languages if "status" in fields or "rank" in fields else ():
                for touched in Bank.objects.sharing(language):
                    words_changed.send(cls._meta.concrete_model, language=touched)
