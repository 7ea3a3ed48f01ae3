"""The `migrate` command, which makes a backup first."""

from typing import Any

from django.core.management.commands import migrate
from django.db import DEFAULT_DB_ALIAS

from wordle_site.backups import backup, database_check, databases, store


class Command(migrate.Command):
    """Django's own command, after a backup."""

    def handle(self, *args: Any, **options: Any) -> None:
        only_reports = options["plan"] or options["check_unapplied"]
        writes = options["database"] == DEFAULT_DB_ALIAS and not only_reports
        if (
            writes
            and database_check.has_site()
            and (options["app_label"] or databases.needs_migrating())
        ):
            self.stdout.write(f"Backed up to {backup.save_to_store(store.BEFORE_UPGRADE)}")
        super().handle(*args, **options)
