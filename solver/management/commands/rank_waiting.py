"""The command that runs queued rankings on a site without Celery workers."""

from typing import Any

from game.management.base import SiteCommand
from solver.ranking import jobs


class Command(SiteCommand):
    help = "Runs the queued rankings. The server starts it when there is no Redis."

    def handle(self, *args: Any, **options: Any) -> None:
        jobs.run_waiting()
