"""The main game's words."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from datetime import date
from typing import Any, ClassVar, Self

from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from game.banks import languages
from game.banks.config import BankConfig
from game.messages import Refused
from game.models.curated import CuratedQuerySet, CuratedWord
from game.numbers import number
from game.rules import never_shown_word_in

# Per bank. A ranking's time grows with the product of the two.
MOST_WORDS, MOST_TARGETS = 200_000, 25_000


class BankFull(ValidationError, Refused):
    def __str__(self) -> str:
        return self.messages[0]


class Status(models.TextChoices):
    TARGET = "target", _("Target")  # can be the answer
    GUESS = "guess", pgettext_lazy("status", "Guess")
    HIDDEN = "hidden", _("Hidden")  # accepted as a guess, but never displayed
    REJECTED = "rejected", _("Rejected")  # kept, so that no import brings it back


DISPLAYABLE = (Status.TARGET, Status.GUESS)


def never_shown_after(never_shown: set[str], statuses: Mapping[str, str]) -> set[str]:
    """The words that are never shown, once these words have these statuses."""
    out_of_play = {text for text, status in statuses.items() if status not in DISPLAYABLE}
    return never_shown.difference(statuses) | out_of_play


class WordQuerySet(CuratedQuerySet["Word"]):
    def targets(self) -> Self:
        return self.filter(status=Status.TARGET)

    def ranked(self) -> Self:
        return self.targets().exclude(difficulty=None)

    def size(self) -> tuple[int, int]:
        """How many words are accepted as guesses, and how many are targets."""
        return self.exclude(status=Status.REJECTED).count(), self.targets().count()

    def in_play(self, config: BankConfig) -> dict[str, tuple[str, int | None]]:
        """By text, the status and usage rank of a bank's words, and of those that it borrows."""
        columns = self.order_by().values_list("text", "status", "rank")
        base = languages.base_of(config)
        words: dict[str, tuple[str, int | None]] = {
            text: (Status.GUESS, rank) for text, rank in base.ranks.items()
        }
        words |= {text: (status, None) for text, status in base.never_shown.items()}
        if config.like:
            for text, status, rank in columns.filter(language=config.like):
                borrowed_rank = words[text][1] if text in words else None
                borrowed_status = Status.GUESS if status == Status.TARGET else status
                words[text] = borrowed_status, rank or borrowed_rank
        for text, status, rank in columns.filter(language=config.code):
            borrowed_rank = words[text][1] if text in words else None
            words[text] = status, rank or borrowed_rank
        return words

    def never_shown_texts(self, config: BankConfig) -> set[str]:
        """The words that this bank never displays."""
        own = self.of(config).order_by()
        texts = set(own.exclude(status__in=DISPLAYABLE).values_list("text", flat=True))
        if config.has_base:
            borrowed = self.never_shown_in_base(config).keys()
            texts |= borrowed - own.texts_among(borrowed)
        return texts

    def texts_among(self, texts: Collection[str]) -> set[str]:
        return set(self.values_list("text", flat=True)).intersection(texts)

    def by_text(self, config: BankConfig, texts: Iterable[Any]) -> dict[str, "Word"]:
        """By text, the bank's own words with these letters, or else those that it borrows."""
        words = self.filter(language__in=[config.code, config.like], text__in=texts)
        borrowed_first = sorted(words, key=lambda word: word.language == config.code)
        return {word.text: word for word in borrowed_first}

    def never_shown_in_base(self, config: BankConfig) -> dict[str, str]:
        """By text, the status of the hidden and rejected words in the bank's base."""
        statuses = dict(languages.base_of(config).never_shown)
        if config.like:
            rows = self.filter(language=config.like).order_by()
            if statuses:  # that bank's own status comes before its language's
                for text in rows.texts_among(statuses):
                    del statuses[text]
            statuses.update(rows.exclude(status__in=DISPLAYABLE).values_list("text", "status"))
        return statuses

    def with_withheld_hint(self, config: BankConfig) -> Self:
        """The targets whose hint players do not get, since a word in it is now never shown."""
        never_shown = Word.objects.never_shown_texts(config)
        hints = self.of(config).targets().values_list("id", "hint")
        return self.filter(
            pk__in=[id for id, hint in hints if never_shown_word_in(hint, config, never_shown)]
        )

    def days_used(self) -> dict[int, set[date]]:
        """By id, each word's days, past and future, also as a guest."""
        dated_words = (
            Word.with_retired.filter(language__in=self.codes()).exclude(days=None).order_by()
        )
        days = defaultdict(set)
        for text, day in dated_words.values_list("text", "days__date"):
            days[text].add(day)
        return {id: days[text] for id, text in self.order_by("text").values_list("id", "text")}


class InBank(models.Manager["Word"]):
    """The default manager, which leaves out retired words."""

    def get_queryset(self) -> models.QuerySet["Word"]:
        return super().get_queryset().filter(retired=False)


class Word(CuratedWord):
    status = models.CharField(_("status"), max_length=8, choices=Status, default=Status.GUESS)
    hint = models.CharField(_("hint"), max_length=80, blank=True)
    entry = models.CharField(
        _("entry"),
        max_length=80,
        blank=True,
        help_text=_("As a vocabulary list writes it: der Tisch, -e. It is shown after the game."),
    )
    rank = models.PositiveIntegerField(
        _("usage rank"),
        null=True,
        blank=True,
        validators=[MinValueValidator(1), MaxValueValidator(999_999_999)],
        help_text=_("1 is the commonest word."),
    )
    was_target = models.BooleanField(default=False, editable=False)
    target_since = models.DateTimeField(null=True, editable=False)
    # Somebody may still be playing a former target, so one that leaves the bank keeps its row.
    retired = models.BooleanField(default=False, editable=False)
    # A word that is pinned to a day and is no target. It is retired from the start.
    guest = models.BooleanField(_("for that day alone"), default=False, editable=False)

    # The last ranking: each solver's attempts, under the name that players see, and what follows.
    entropy = models.PositiveSmallIntegerField(_("Entropy"), null=True, editable=False)
    frequency = models.PositiveSmallIntegerField(_("Frequency"), null=True, editable=False)
    vowel_first = models.PositiveSmallIntegerField(_("Vowels first"), null=True, editable=False)
    greedy = models.PositiveSmallIntegerField(_("Greedy"), null=True, editable=False)
    difficulty = models.FloatField(_("difficulty"), null=True, editable=False)
    par = models.FloatField(_("par"), null=True, editable=False)
    unsolvable = models.BooleanField(_("no solver gets it in six"), default=False, editable=False)
    replays = models.JSONField(null=True, editable=False)  # the guesses, by solver

    objects: ClassVar[WordQuerySet] = InBank.from_queryset(WordQuerySet)()  # type: ignore[assignment]
    with_retired: ClassVar[WordQuerySet] = WordQuerySet.as_manager()  # type: ignore[assignment]

    class Meta(CuratedWord.Meta):
        constraints = (
            models.UniqueConstraint(
                "language", "text", condition=Q(retired=False), name="unique_word"
            ),
        )
        indexes = (models.Index(fields=("language", "status")),)

    @classmethod
    def guest_for(cls, config: BankConfig, spelling: str) -> "Word":
        """An answer outside the bank, which only its id leads to."""
        guest, _is_new = cls.with_retired.get_or_create(
            language=config.code,
            spelling=config.spell(spelling),
            text=config.normalise(spelling),
            guest=True,
            defaults={"retired": True, "was_target": True},
        )
        return guest

    @classmethod
    def answer_for(cls, config: BankConfig, spelling: str) -> "Word":
        """The target with these letters, or else a guest: an answer for its pinned days alone."""
        text = config.normalise(spelling)
        listed = cls.objects.by_text(config, [text]).get(text)
        if listed and listed.is_target_in(config):
            return listed
        return cls.guest_for(config, listed.spelling if listed else spelling)

    def is_target_in(self, config: BankConfig) -> bool:
        return self.status == Status.TARGET and self.language == config.code

    @classmethod
    def with_implied_values(cls, values: dict[str, Any]) -> dict[str, Any]:
        return values | {"was_target": True} if values.get("status") == "target" else values

    @classmethod
    @contextmanager
    def changing(cls, codes: Iterable[str], fields: Collection[str]) -> Iterator[list[BankConfig]]:
        with super().changing(codes, fields) as configs:
            word_lists = [Word.objects.of(config) for config in configs if "status" in fields]
            sizes = [words.size() for words in word_lists]
            yield configs
            for words, before in zip(word_lists, sizes, strict=True):
                check_capacity(before, words.size())
                newcomers = words.targets().filter(target_since=None)
                models.QuerySet.update(newcomers, was_target=True, target_since=timezone.now())


def check_capacity(before: tuple[int, int], after: tuple[int, int]) -> None:
    """Raises BankFull if the (words, targets) counts grow past their limits.

    A bank that is already too large can still be edited.
    """
    words_before, targets_before = before
    words, targets = after
    if words > max(words_before, MOST_WORDS):
        refusal = _("That would make {n} words, and a bank holds at most {most}.")
        raise BankFull(refusal.format(n=number(words), most=number(MOST_WORDS)))
    if targets > max(targets_before, MOST_TARGETS):
        refusal = _("That would make {n} targets, and a bank holds at most {most}.")
        raise BankFull(refusal.format(n=number(targets), most=number(MOST_TARGETS)))
