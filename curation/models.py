"""The history of changes, work in progress, and the proxy models behind the admin's lists."""

from datetime import date

from django.conf import settings
from django.core.serializers.json import DjangoJSONEncoder
from django.db import models
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from game.models import Bank, Day, Word, bank_code_field
from game.models.banks import CODE_LENGTH, NAME_LENGTH
from game.numbers import number


class Target(Word):
    class Meta:
        proxy = True
        verbose_name = _("target")
        verbose_name_plural = _("targets")


class GuessableWord(Word):
    """Every word that is not a target, including the hidden and rejected ones."""

    class Meta:
        proxy = True
        verbose_name = _("word")
        verbose_name_plural = _("guessable words")


class ScheduledDay(Day):
    class Meta:
        proxy = True
        verbose_name_plural = "schedule"


class Act(models.TextChoices):
    """What a change did. A sentence about a day never names its word, which would spoil it."""

    ADDED = "added", _("Added {words}")
    EDITED = "edited", _("Edited {words}")
    REVIEWED = "reviewed", _("Reviewed {words}")
    PROMOTED = "promoted", _("Promoted {words}")
    DEMOTED = "demoted", _("Demoted {words}")
    RESTORED = "restored", _("Restored {words}")
    HID = "hid", _("Hid {words}")
    REJECTED = "rejected", _("Rejected {words}")
    ACTIVATED = "activated", _("Activated {words}")
    IMPORTED = "imported", _("Imported {file}")
    PINNED = "pinned", _("Pinned a word to {first}")
    NOTED = "noted", _("Changed the note for {first}")
    MOVED = "moved", _("Moved a pin from {first} to {last}")
    PASTED = "pasted", _("Pinned words from {first} to {last}")
    UNPINNED = "unpinned", _("Unpinned {first}")
    UNDID = "undid", _("Undid: {change}")


def count_words(n: int) -> str:
    return ngettext("{n} word", "{n} words", n).format(n=number(n))


def day_name(day: date) -> str:
    return date_format(day, "j E Y")


class Change(models.Model):
    """One thing that somebody did, however many words it touched. It undoes as one step."""

    language = bank_code_field()
    author = models.CharField(_("who"), max_length=150)  # a name, which outlives the account
    at = models.DateTimeField(_("when"), default=timezone.now)
    act = models.CharField(max_length=20, blank=True)  # an Act. Older changes have only a summary.
    details = models.JSONField(default=dict)  # for its sentence
    summary = models.CharField(_("what"), max_length=300)  # as its author read it
    undone = models.BooleanField(_("undone"), default=False)  # in full
    is_undo = models.BooleanField(default=False)
    undoes = models.ForeignKey("self", models.SET_NULL, null=True, related_name="undos")
    # Set only in older changes: the change in another bank that caused this one.
    follows = models.ForeignKey("self", models.SET_NULL, null=True, related_name="followers")

    class Meta:
        verbose_name = _("change")
        verbose_name_plural = _("changes")
        ordering = ("-id",)

    def __str__(self) -> str:
        """Describes the change in the reader's language."""
        if self.undoes:
            return Act.UNDID.label.format(change=self.undoes)
        if not self.act:
            return str(self.follows or self.summary)
        details = self.details
        days = [day_name(date.fromisoformat(day)) for day in details.get("days", ())]
        if "word" in details:
            words = _("“{word}”").format(word=details["word"])
        else:
            words = count_words(details.get("count", 0))
        sentence = Act(self.act).label.format(
            words=words,
            file=details.get("file"),
            first=days[0] if days else "",
            last=days[-1] if days else "",
        )
        return _("Radar: {change}").format(change=sentence) if "radar" in details else sentence


class Entry(models.Model):
    """What a change did to one word or pin. A missing side means that it did not exist."""

    class Kind(models.TextChoices):
        WORD = "word"
        RADAR_WORD = "radarword", "Radar word"
        DAY = "day"

    change = models.ForeignKey(Change, on_delete=models.CASCADE, related_name="entries")
    kind = models.CharField(max_length=10, choices=Kind)
    key = models.CharField(max_length=10, db_index=True)  # the word's text, or the date
    before = models.JSONField(null=True, encoder=DjangoJSONEncoder)
    after = models.JSONField(null=True, encoder=DjangoJSONEncoder)

    class Meta:
        ordering = ("id",)

    def __str__(self) -> str:
        return f"{self.kind} {self.key}"

    def differences(self) -> list[tuple[str, object, object]]:
        """Returns each changed field with its old and new value, for display."""
        before = self.before or {}
        after = self.after or {}
        internal = "own_fields", "spelling", "target_since"
        fields = [field for field in before | after if field not in internal]
        pairs = [(field, before.get(field), after.get(field)) for field in fields]
        return [(field, old, new) for field, old, new in pairs if (old or new) and old != new]


class Upload(models.Model):
    """A file between its preview and its import, kept where every web host can reach it."""

    user = models.OneToOneField(settings.AUTH_USER_MODEL, on_delete=models.CASCADE)
    name = models.CharField(max_length=255)
    language = bank_code_field()
    default_status = models.CharField(max_length=8)
    data = models.BinaryField()
    outcome = models.TextField(blank=True)  # once it is imported, for a second click to find
    change = models.ForeignKey(Change, models.SET_NULL, null=True, related_name="+")

    def __str__(self) -> str:
        return self.name


class Draft(models.Model):
    """A word bank that is being previewed and has not been created yet."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, on_delete=models.CASCADE)
    code = models.CharField(_("code"), max_length=CODE_LENGTH)
    name = models.CharField(_("name"), max_length=NAME_LENGTH)
    like = models.ForeignKey(Bank, models.CASCADE, null=True, blank=True, related_name="+")
    dictionary = models.CharField(max_length=8, blank=True)
    accepts_any = models.BooleanField(default=False)
    targets = models.BinaryField()
    guesses = models.BinaryField(blank=True)

    def __str__(self) -> str:
        return self.code


class Claim(models.Model):
    """The word that one browser is reviewing, so that another curator is given a different one."""

    session = models.CharField(max_length=40, primary_key=True)
    word = models.ForeignKey(Word, on_delete=models.CASCADE, related_name="+")
    at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"{self.word_id} at {self.at}"
