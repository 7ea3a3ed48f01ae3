"""Ranking jobs, and the pieces that they are split into."""

from datetime import timedelta
from typing import ClassVar, Self

from django.db import models
from django.db.models import Max, Q
from django.utils import timezone

from game.models import PerBankQuerySet, bank_code_field


class JobQuerySet(PerBankQuerySet["RankingJob"]):
    def open(self) -> Self:
        return self.filter(finished=None)

    def last_states(self) -> dict[str, str]:
        """By bank, the state of its last job."""
        last = self.order_by().values("language").annotate(last=Max("id")).values("last")
        return dict(self.filter(pk__in=last).values_list("language", "state"))


class RankingJob(models.Model):
    class State(models.TextChoices):
        QUEUED = "queued"
        RUNNING = "running"
        DONE = "done"
        FAILED = "failed"

    language = bank_code_field()
    state = models.CharField(max_length=8, choices=State, default=State.QUEUED)
    created = models.DateTimeField(default=timezone.now)
    started = models.DateTimeField(null=True)
    finished = models.DateTimeField(null=True)
    error = models.TextField(blank=True)

    objects: ClassVar[JobQuerySet] = JobQuerySet.as_manager()  # type: ignore[assignment]

    class Meta:
        ordering = ("-id",)
        constraints = (
            models.UniqueConstraint("language", condition=Q(finished=None), name="one_open_job"),
        )

    def __str__(self) -> str:
        return f"Ranking {self.pk} ({self.language}, {self.state})"

    @property
    def duration(self) -> timedelta | None:
        if not self.started:
            return None
        end = self.finished or timezone.now()
        return end - self.started

    def progress(self) -> tuple[int, int]:
        """The pieces done, and all the pieces."""
        return self.pieces.exclude(fingerprint="").count(), self.pieces.count()


class PieceQuerySet(models.QuerySet["Piece"]):
    def waiting(self) -> Self:
        """Not done, and either unclaimed or held by a runner whose lease ran out."""
        now = timezone.now()  # a lease that is hours away was written under a wrong clock
        return self.filter(fingerprint="").exclude(lease__range=(now, now + timedelta(hours=1)))


class Piece(models.Model):
    """One independent part of an open job. The pieces are deleted when their job ends."""

    job = models.ForeignKey(RankingJob, on_delete=models.CASCADE, related_name="pieces")
    name = models.CharField(max_length=20)
    runner = models.CharField(max_length=100, blank=True)
    lease = models.DateTimeField(null=True)
    claims = models.PositiveIntegerField(default=0)
    fingerprint = models.CharField(max_length=64, blank=True)  # of the result's inputs
    result = models.JSONField(null=True)

    objects: ClassVar[PieceQuerySet] = PieceQuerySet.as_manager()  # type: ignore[assignment]

    class Meta:
        ordering = ("id",)

    def __str__(self) -> str:
        return self.name
