"""The stored days. Snapshots hold them, so every write raises the revision."""

from collections.abc import Iterable
from datetime import date
from random import Random
from typing import Any, ClassVar, NamedTuple, Self, TypeVar

from django.core.exceptions import ValidationError
from django.db import models
from django.dispatch import receiver
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from game import randomness
from game.banks.config import FIRST_DAY, BankConfig
from game.days import clock
from game.models.banks import Bank, PerBankQuerySet, bank_code_field
from game.models.curated import new_id, words_changed
from game.models.words import DISPLAYABLE, Status, Word

D = TypeVar("D", bound="Dated")


class DatedQuerySet(PerBankQuerySet[D]):
    def future(self, config: BankConfig) -> Self:
        """The days after today, which alone may change. Empty if the clock was never set."""
        today = clock.today(config)
        return self.of(config).filter(date__gt=today) if today >= FIRST_DAY else self.none()

    def within(self, config: BankConfig, days: int) -> Self:
        return self.future(config).filter(date__lte=clock.today(config) + days * clock.ONE_DAY)

    def taken(self) -> set[date]:
        return set(self.values_list("date", flat=True))

    def bulk_create(self, objs: Iterable[D], *args: Any, **options: Any) -> list[D]:
        days = list(objs)
        with Bank.objects.revising({day.language for day in days}):
            return super().bulk_create(days, *args, **options)

    def update(self, **values: Any) -> int:
        with Bank.objects.revising(self.codes()):
            return super().update(**values)

    def delete(self) -> tuple[int, dict[str, int]]:
        with Bank.objects.revising(self.codes()):
            return super().delete()

    delete.queryset_only = True  # type: ignore[attr-defined]


class Dated(models.Model):
    """A day's puzzle, in either game. It is stored, so that editing the words never moves it."""

    language = bank_code_field()
    date = models.DateField()

    objects: ClassVar[DatedQuerySet[Any]] = DatedQuerySet.as_manager()  # type: ignore[assignment]

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return f"{self.language} {self.date}"

    def save(self, **options: Any) -> None:
        with Bank.objects.revising([self.language]) as configs:
            if not configs:
                raise ValidationError(f"There is no word bank with the code “{self.language}”.")
            super().save(**options)

    def delete(self, *args: Any, **options: Any) -> tuple[int, dict[str, int]]:
        with Bank.objects.revising([self.language]):
            return super().delete(*args, **options)


class Pin(NamedTuple):
    """What people decided for a day. With no word the day is drawn, and can only have a note."""

    word: str = ""  # its spelling
    hint: str = ""
    note: str = ""


class DayQuerySet(DatedQuerySet["Day"]):
    def decided(self) -> Self:
        return self.exclude(pinned=False, note="")

    def pins(self) -> dict[date, Pin]:
        return {day.date: day.pin for day in self.decided().select_related("word")}

    def put(self, config: BankConfig, day: date, pin: Pin) -> None:
        """Writes one future day. The nearest day that had drawn the pinned word is redrawn."""
        this_day = Day.objects.of(config).filter(date=day)
        if pin.word:
            word = Word.answer_for(config, pin.word)
            this_day.delete()
            self.create(
                language=config.code, date=day, word=word, pinned=True, hint=pin.hint, note=pin.note
            )
            drawn_days = Day.objects.future(config).filter(word=word, pinned=False)
            drawn_days.nearest_to(day).redraw(config, may_keep=True)
        elif not pin.note and day not in clock.coming_days(config):
            this_day.delete()
        else:
            self.fill(config, {day})
            this_day.update(note=pin.note, own_id=new_id() if pin.note else None)
            this_day.filter(pinned=True).redraw(config)

    def nearest_to(self, day: date) -> Self:
        """The nearest of these days, or both if two are as near."""
        gap = min((abs(other - day) for other in self.taken()), default=None)
        return self.none() if gap is None else self.filter(date__in=[day - gap, day + gap])

    def redraw(self, config: BankConfig, *, may_keep: bool = False) -> None:
        """These days lose their words, pins and hints, and keep their notes.

        With `may_keep` a day can draw the same word, which in a tiny bank may be the only one
        that differs from its neighbours'.
        """
        days = list(self)
        random = randomness.source()
        days_by_word = Word.objects.of(config).targets().days_used() if days else {}
        for day in days:
            days_by_word.get(day.word_id, set()).discard(day.date)
            pool = {
                id: dates for id, dates in days_by_word.items() if may_keep or id != day.word_id
            }
            if not pool:  # the bank has no other target
                pool = days_by_word
            if not day.note and not (pool and day.date in clock.coming_days(config)):
                day.delete()
                continue
            if pool:  # or else it waits for the bank's next target
                day.word_id = pick(day.date, pool, random)
                days_by_word[day.word_id].add(day.date)
            day.pinned = False
            day.hint = ""
            day.own_id = None
            day.drawn = local_date()
            day.save()

    def fill(self, config: BankConfig, days: set[date]) -> None:
        """Gives a word to each of these days that has none."""
        with Bank.objects.locked(config):
            missing = sorted(days - Day.objects.of(config).taken())
            days_by_word = Word.objects.of(config).targets().days_used() if missing else {}
            random = randomness.source()
            new_days = []
            if days_by_word:
                for day in missing:
                    word_id = pick(day, days_by_word, random)
                    days_by_word[word_id].add(day)
                    new_days.append(Day(language=config.code, date=day, word_id=word_id))
            self.bulk_create(new_days)


def local_date() -> date:
    return timezone.localdate()


class Day(Dated):
    word = models.ForeignKey(Word, on_delete=models.PROTECT, related_name="days")
    pinned = models.BooleanField(default=False)
    # What the clock said when the word was chosen, which shows when it has been wrong.
    drawn = models.DateField(null=True, default=local_date, editable=False)
    hint = models.CharField(_("hint"), max_length=80, blank=True)  # in the place of the word's
    note = models.CharField(_("note"), max_length=200, blank=True)  # for the end of the game
    # A day with a hint or a note has its own wordId, so that practice on its word shows neither.
    own_id = models.BigIntegerField(null=True, editable=False)

    objects: ClassVar[DayQuerySet] = DayQuerySet.as_manager()  # type: ignore[assignment]

    class Meta:
        ordering = ("date",)
        constraints = (models.UniqueConstraint("language", "date", name="one_word_a_day"),)

    def save(self, **options: Any) -> None:
        if self.hint or self.note:
            self.own_id = self.own_id or new_id()
        super().save(**options)

    @property
    def pin(self) -> Pin:
        return Pin(self.word.spelling, self.hint, self.note) if self.pinned else Pin(note=self.note)


def pick(day: date, days_by_word: dict[int, set[date]], random: Random) -> int:
    """The id of an unused target, or else of one in the half used furthest from this day."""
    unused = [word_id for word_id, days in days_by_word.items() if not days]
    if unused:
        return random.choice(unused)
    gaps = {
        word_id: min(abs(other - day) for other in days) for word_id, days in days_by_word.items()
    }
    furthest = sorted(gaps, key=gaps.__getitem__, reverse=True)
    return random.choice(furthest[: max(len(furthest) // 2, 1)])


@receiver(words_changed, sender=Word)
def redraw_lost_days(config: BankConfig, **signal: object) -> None:
    """Redraws each future day whose word can no longer be its answer. A pin needs no target."""
    days = Day.objects.future(config).exclude(word__status=Status.TARGET).select_related("word")
    bank_words = Word.objects.of(config).filter(text__in={day.word.text for day in days})
    words_by_text = {word.text: word for word in bank_words}
    lost_ids = []
    for day in days:
        word = words_by_text.get(day.word.text)
        if word and word.status == Status.TARGET:  # a guest that has been promoted
            day.word = word
            day.save()
        elif not day.pinned or (word and word.status not in DISPLAYABLE):
            lost_ids.append(day.pk)
        elif not day.word.guest:  # a pinned target that has been demoted
            day.word = Word.guest_for(config, day.word.spelling)
            day.save()
    Day.objects.filter(pk__in=lost_ids).redraw(config)
