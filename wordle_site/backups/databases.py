"""Operations on whole databases: migrating one, and copying one into another."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.core.management import call_command
from django.core.management.color import no_style
from django.core.management.commands import migrate as django_migrate
from django.db import DEFAULT_DB_ALIAS, connections, transaction
from django.db.migrations.executor import MigrationExecutor

from wordle_site import environment


def needs_migrating() -> bool:
    executor = MigrationExecutor(connections[DEFAULT_DB_ALIAS])
    return bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))


def is_from_newer_release(alias: str) -> bool:
    loader = MigrationExecutor(connections[alias]).loader
    unknown = set(loader.applied_migrations) - set(loader.disk_migrations or ())
    return any(app in loader.migrated_apps for app, _ in unknown)


def migrate(alias: str = DEFAULT_DB_ALIAS) -> None:
    # Django can commit a migration's tables before it records the migration, and a kill in
    # between would block every later start. SQLite must drop its key checks outside the block.
    with connections[alias].constraint_checks_disabled(), transaction.atomic(alias):
        call_command(django_migrate.Command(), database=alias, verbosity=0, interactive=False)


def migrate_like(alias: str, other: str) -> None:
    """Gives an empty database the tables that another has, also if that is behind the code."""
    MigrationExecutor(connections[alias]).migrate(_applied(other))


def _applied(alias: str) -> list[tuple[str, str]]:
    loader = MigrationExecutor(connections[alias]).loader
    # Sorted, so the last of each app wins. A migration brings along those before it.
    known = loader.applied_migrations.keys() & loader.graph.nodes.keys()
    last_by_app = dict(sorted(known))
    return list(last_by_app.items())


@contextmanager
def attached(path: Path) -> Iterator[str]:
    """Opens a SQLite file as a second database, and yields its alias."""
    alias = "attached"
    config = connections.configure_settings({DEFAULT_DB_ALIAS: environment.sqlite(path)})
    connections.settings[alias] = config[DEFAULT_DB_ALIAS]
    try:
        yield alias
    finally:
        connections[alias].close()
        del connections[alias], connections.settings[alias]


def copy(source: str, destination: str) -> None:
    """Replaces every row of the destination, ids and all, in one transaction."""
    # The migrations' versions of the models have none of our validation or write guards.
    apps = MigrationExecutor(connections[source]).loader.project_state(_applied(source)).apps
    models = [
        model for model in apps.get_models(include_auto_created=True) if not model._meta.proxy
    ]
    operations = connections[destination].ops
    with (
        transaction.atomic(source),
        transaction.atomic(destination),
        connections[destination].cursor() as cursor,
    ):
        if connections[source].vendor == "postgresql":
            with connections[source].cursor() as reader:
                reader.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
        # Foreign keys are checked at the commit, so the order of the tables does not matter.
        for model in models:
            cursor.execute(f"DELETE FROM {operations.quote_name(model._meta.db_table)}")
            rows = model._base_manager.using(source).order_by()
            model._base_manager.using(destination).bulk_create(rows, batch_size=2000)
        for statement in operations.sequence_reset_sql(no_style(), models):
            cursor.execute(statement)
