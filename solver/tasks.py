"""The Celery task that runs one piece of a ranking."""

from celery import shared_task

from solver.ranking import jobs


@shared_task
def run_piece(piece_id: int) -> None:
    jobs.run_piece(piece_id)
