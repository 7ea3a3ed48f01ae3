from django.apps import AppConfig


class SolverConfig(AppConfig):
    name = "solver"

    def ready(self) -> None:
        from game.models import vocabulary_changed
        from solver.ranking import jobs

        vocabulary_changed.connect(jobs.request_if_stale)
