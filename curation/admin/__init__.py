from curation.admin import history, schedule, words  # noqa: F401 (they register themselves)
