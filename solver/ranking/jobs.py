"""The life of a ranking job. Every function here is safe to run twice, and in any process.

A piece is run by a Celery worker (`solver.tasks`), by `rank_waiting`, or by a command that waits.
"""

import logging
from collections.abc import Callable

from django.db import Error
from django.utils import timezone

from game.banks.config import BLANK, BankConfig
from game.models import Bank
from solver.engine.ranking import PIECES, Result, compute
from solver.engine.vocabulary import Vocabulary
from solver.models import Piece, RankingJob
from solver.ranking import leases, storage

MOST_CLAIMS = 5
JOBS_KEPT = 20

logger = logging.getLogger(__name__)


def request(config: BankConfig) -> RankingJob:
    """Returns the bank's one open job, creating it if need be. It also covers later edits."""
    with Bank.objects.locked(config):
        jobs = RankingJob.objects.of(config)
        job, created = jobs.get_or_create(language=config.code, finished=None)
        if created:
            Piece.objects.bulk_create(Piece(job=job, name=name) for name in PIECES)
            jobs.filter(pk__in=list(jobs.values_list("pk", flat=True)[JOBS_KEPT:])).delete()
    return job


def request_if_stale(config: BankConfig, **signal: object) -> RankingJob | None:
    """Returns the bank's open job, or a new one if its ranking is out of date."""
    if job := RankingJob.objects.of(config).open().first():
        return job
    if storage.is_stale(config):
        return request(config)
    return None


def run_here(job: RankingJob, on_progress: Callable[[], None] = lambda: None) -> RankingJob:
    """Sees a job to its end in this process, without waiting for anybody's lease."""
    while undone := list(job.pieces.filter(fingerprint="").values_list("pk", flat=True)):
        vocabulary = storage.read_vocabulary(Bank.objects.configs().get(job.language, BLANK))
        for piece_id in undone:
            if piece := leases.claim(piece_id, take_over=True):
                _run(piece, vocabulary)
            on_progress()
    return latest(job)


def latest(job: RankingJob) -> RankingJob:
    """Reloads a job. If it was deleted with its bank, returns one that has ended with an error."""
    gone = RankingJob(language=job.language, finished=timezone.now(), error="a deleted word bank")
    return RankingJob.objects.filter(pk=job.pk).first() or gone


def run_waiting() -> None:
    """Runs pieces until none is waiting."""
    while piece_id := Piece.objects.waiting().values_list("pk", flat=True).first():
        run_piece(piece_id)


def run_piece(piece_id: int) -> None:
    if piece := leases.claim(piece_id, take_over=False):
        _run(piece)


def _run(piece: Piece, vocabulary: Vocabulary | None = None) -> None:
    config = Bank.objects.configs().get(piece.job.language)
    if not config:
        return
    RankingJob.objects.filter(pk=piece.job_id, state=RankingJob.State.QUEUED).update(
        state=RankingJob.State.RUNNING, started=timezone.now()
    )
    try:
        if piece.claims > MOST_CLAIMS:
            raise RuntimeError(f"its process died {MOST_CLAIMS} times, perhaps short of memory")
        with leases.renewing(piece):
            if vocabulary is None:
                vocabulary = storage.read_vocabulary(config)
            result = compute(piece.name, vocabulary)
        _save_result(piece, config, vocabulary.fingerprint, result)
    except leases.Gone:
        pass
    except Error:
        raise  # the database's fault and not the ranking's, so the piece waits for another try
    except Exception as error:
        logger.exception("Ranking %s failed in %s", config.english_name, piece.name)
        with Bank.objects.locked(config):
            cause = f"{piece.name}: {type(error).__name__}: {error}"
            _end(piece.job, RankingJob.State.FAILED, cause)


def _save_result(piece: Piece, config: BankConfig, fingerprint: str, result: Result) -> None:
    # The last piece and the whole ranking are stored in one transaction, which no edit overlaps.
    with Bank.objects.locked(config):
        pieces = piece.job.pieces.all()
        saved = pieces.filter(pk=piece.pk, fingerprint="").update(
            fingerprint=fingerprint, result=result, lease=None, claims=0
        )
        if not saved or pieces.filter(fingerprint="").exists():
            return
        vocabulary = storage.read_vocabulary(config)
        stale = pieces.exclude(fingerprint=vocabulary.fingerprint)
        if stale.update(fingerprint="", result=None, lease=None):
            return  # the words were edited meanwhile, so those pieces wait again
        storage.store(vocabulary, {done.name: done.result or {} for done in pieces})
        _end(piece.job, RankingJob.State.DONE)


def _end(job: RankingJob, state: RankingJob.State, error: str = "") -> None:
    still_open = RankingJob.objects.open().filter(pk=job.pk)
    still_open.update(state=state, finished=timezone.now(), error=error)
    job.pieces.all().delete()
