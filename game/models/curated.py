"""What the words of both games have in common."""

import secrets
import sys
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any, ClassVar, Self, TypeVar

from django.core.exceptions import ValidationError
from django.db import models, transaction
from django.db.models import Case, F, Value, When
from django.db.models.functions import Concat
from django.dispatch import Signal
from django.utils.translation import gettext_lazy as _

from game.banks.config import BankConfig
from game.models.banks import Bank, PerBankQuerySet, bank_code_field
from game.models.tracked import Tracked
from game.rules import FIVE_LETTERS

W = TypeVar("W", bound="CuratedWord")
FIXED_LETTERS = "A word’s letters cannot change: saved games refer to it."
ADMIN_ONLY_FIELDS = frozenset({"reviewed", "own_fields"})  # no snapshot holds these

# Sent by the model with `config`, in the transaction, when statuses or ranks may have changed.
# The solver and Radar apps listen to it: see their apps.py.
words_changed = Signal()


def new_id() -> int:
    """A random id, which tells nothing of the word and is small enough for JavaScript."""
    return 1 + secrets.randbelow(2**53 - 1)


class CuratedQuerySet(PerBankQuerySet[W]):
    """Django's bulk methods never call `save`, so these apply the same rules."""

    def bulk_create(self, objs: Iterable[W], *args: Any, **options: Any) -> list[W]:
        configs = Bank.objects.configs()
        words = [word.fill_derived_fields(configs) for word in objs]
        with self.model.changing({word.language for word in words}, ["status"]):
            return super().bulk_create(words, *args, **options)

    def update(self, **values: Any) -> int:
        if values.keys() & {"language", "text", "spelling"}:
            raise ValidationError(FIXED_LETTERS)
        own_fields: Any = values.get("own_fields", F("own_fields"))
        if "own_fields" not in values:
            # Each shipped field that is written joins the row's `own_fields`, if it is not there.
            for name in self.model.SHIPPED_FIELDS & values.keys():
                is_claimed = When(own_fields__contains=name, then=Value(""))
                own_fields = Concat(own_fields, Case(is_claimed, default=Value(f" {name}")))
        with self.model.changing(self.codes(), values):
            return super().update(**values | {"own_fields": own_fields})

    def delete(self) -> tuple[int, dict[str, int]]:
        with self.model.changing(self.codes(), ["status"]):
            return super().delete()

    delete.queryset_only = True  # type: ignore[attr-defined]


class CuratedWord(Tracked):
    LENGTHS = FIVE_LETTERS
    SHIPPED_FIELDS = frozenset({"status", "hint", "rank"})  # an upgrade may bring new values

    id = models.BigIntegerField(primary_key=True, default=new_id, editable=False)
    language = bank_code_field()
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

    def save(self, **options: Any) -> None:
        """Checks the word, fills in what follows from it, and tells the rest of the site."""
        requested = set(options.get("update_fields") or ())  # empty for all the fields
        with transaction.atomic():
            configs = {bank.pk: bank.config for bank in Bank.objects.lock([self.language])}
            if requested:
                self.compare_with_row(requested | {"own_fields"})
            else:
                self.compare_with_row()

            edited = self.changes().keys() - {"own_fields"}
            self.fill_derived_fields(configs)
            changed = set(self.changes())
            self.clean_fields()

            if requested:
                derived = changed - edited
                options["update_fields"] = requested | derived
            with self.changing([self.language], changed):
                super().save(**options)

    def delete(self, *args: Any, **options: Any) -> tuple[int, dict[str, int]]:
        with self.changing([self.language], ["status"]):
            return super().delete(*args, **options)

    @classmethod
    @cache
    def editable_fields(cls) -> list[str]:
        """What a maintainer can change. The admin, the history and undo all go by this."""
        names = [field.name for field in cls._meta.concrete_fields if field.editable]
        others = [name for name in names if name not in ("language", "spelling", "reviewed")]
        return [*others, "reviewed"]

    @classmethod
    def with_implied_values(cls, values: dict[str, Any]) -> dict[str, Any]:
        """The values, with any others that must be stored along with them."""
        return values

    def fill_derived_fields(self, configs: dict[str, BankConfig], claim: bool = True) -> Self:
        """With `claim`, the changed fields become the owner's own, which upgrades leave alone."""
        if self.language not in configs:
            raise ValidationError(f"There is no word bank with the code “{self.language}”.")
        self._set_letters(configs[self.language])
        if claim:
            self._claim_changed_fields()
        vars(self).update(self.with_implied_values(vars(self)))
        return self

    def _set_letters(self, config: BankConfig) -> None:
        self.spelling = config.spell(self.spelling or self.text)
        self.text = config.normalise(self.spelling)
        if not config.is_word(self.text, self.LENGTHS):
            raise ValidationError(f"“{self}” has the wrong length or letters for this word list.")
        if self._stored and self.changes().keys() & {"language", "text"}:
            raise ValidationError(FIXED_LETTERS)

    def _claim_changed_fields(self) -> None:
        for name in self.SHIPPED_FIELDS & vars(self).keys():  # those that were loaded
            default = getattr(type(self), name).field.get_default()
            if getattr(self, name) != self._stored.get(name, default):
                own_fields = " ".join(sorted({name, *self.own_fields.split()}))
                self.own_fields = sys.intern(own_fields)  # one copy for a whole import

    @classmethod
    @contextmanager
    def changing(cls, codes: Iterable[str], fields: Collection[str]) -> Iterator[list[BankConfig]]:
        """One transaction around a write to these fields, with all that must follow it."""
        with transaction.atomic():
            configs = [bank.config for bank in Bank.objects.lock(codes)]
            yield configs
            for config in configs:
                if not ADMIN_ONLY_FIELDS.issuperset(fields):
                    Bank.objects.bump_revision(config)
                if "status" in fields or "rank" in fields:
                    words_changed.send(cls._meta.concrete_model, config=config)
