"""Configures the solver app, so that a change to a bank's words requests a new ranking."""

from django.apps import AppConfig


class SolverConfig(AppConfig):
    name = "solver"

    def ready(self) -> None:
        from game.models import Word, words_changed
        from solver.ranking import jobs

        words_changed.connect(jobs.request_if_stale, Word)
