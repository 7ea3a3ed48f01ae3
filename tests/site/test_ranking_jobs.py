from datetime import timedelta

import pytest
from django.utils import timezone

from game.models import Word
from solver.models import Piece, RankingJob
from solver.ranking import jobs, leases, storage
from tests.languages import ENGLISH
from tests.site.helpers import rank, word


@pytest.fixture(autouse=True)
def only_english_is_due(words):
    rank("ru")


def test_a_ranking_stores_every_target_and_plays_no_unfit_word():
    assert rank().state == "done"

    for target in Word.objects.filter(language="en", status="target"):
        attempts = [target.entropy, target.frequency, target.vowel_first, target.greedy]
        assert target.difficulty == sum(attempts) / 4 and target.par
        assert {"crape", "xylol"}.isdisjoint(g for game in target.replays.values() for g in game)
    assert not storage.is_stale(ENGLISH) and not Piece.objects.exists()


def test_nothing_is_stored_until_the_last_piece_and_never_from_stale_words(act):
    *first, last = jobs.request(ENGLISH).pieces.all()
    for piece in first:
        jobs.run_piece(piece.pk)
        jobs.run_piece(piece.pk)
    act("promote", "slate")

    jobs.run_piece(last.pk)

    assert not Word.objects.of(ENGLISH).ranked().exists()
    assert list(Piece.objects.waiting()) == first
    jobs.run_waiting()
    assert word("slate").difficulty and RankingJob.objects.of(ENGLISH).get().state == "done"


def test_a_claimed_piece_waits_for_its_lease_to_run_out():
    piece = jobs.request(ENGLISH).pieces.first()

    assert leases.claim(piece.pk, take_over=False)
    assert leases.claim(piece.pk, take_over=False) is None
    Piece.objects.update(lease=timezone.now() - timedelta(seconds=1))
    assert leases.claim(piece.pk, take_over=False)


def test_a_piece_that_keeps_killing_its_runner_fails_the_job_visibly(curator, client):
    jobs.request(ENGLISH).pieces.update(claims=jobs.MOST_CLAIMS)

    jobs.run_waiting()

    assert "its process died 5 times" in curator.get("/admin/").text
    assert client.get("/healthz").json()["status"] == "degraded"
    assert "Queued at" in curator.post("/admin/rank/en/", follow=True).text
    jobs.run_waiting()
    assert client.get("/healthz").json()["status"] == "ok"


def test_a_bank_with_no_targets_ranks(act):
    act("demote", "crane", "wedge", "style", "cynic")

    assert rank().state == "done"


def test_prepare_gives_up_too_on_a_piece_that_keeps_killing_it():
    job = jobs.request(ENGLISH)
    for _ in range(jobs.MOST_CLAIMS):
        leases.claim(job.pieces.first().pk, take_over=True)

    assert "its process died" in jobs.run_here(job).error


def test_a_lease_from_a_clock_that_was_years_ahead_has_run_out():
    job = jobs.request(ENGLISH)

    job.pieces.update(lease=timezone.now() + timedelta(days=3650))

    assert Piece.objects.waiting().count() == job.pieces.count()
