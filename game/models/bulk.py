"""The raw writes. Django's bulk methods take many times as long, all of it under the write lock."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import JSONField, Model

PLAIN = str, int, bool  # every driver takes these as they are


class Updates:
    """Changes to many rows, grouped by the columns that they write. No other is touched."""

    def __init__(self, model: type[Model]) -> None:
        self.meta: Any = model._meta
        self.rows: dict[tuple[str, ...], list[tuple[Any, ...]]] = defaultdict(list)

    def add(self, pk: Any, values: Mapping[str, Any]) -> None:
        database = connections[DEFAULT_DB_ALIAS]
        row = [
            self.meta.get_field(name).get_db_prep_save(value, database)
            for name, value in values.items()
        ]
        self.rows[tuple(values)].append((*row, pk))

    def write(self) -> None:
        """Runs the updates, in the caller's transaction."""
        database = connections[DEFAULT_DB_ALIAS]
        for names, rows in self.rows.items():
            columns = [database.ops.quote_name(self.meta.get_field(name).column) for name in names]
            assignments = ", ".join(f"{column} = %s" for column in columns)
            with database.cursor() as cursor:
                cursor.executemany(
                    f"UPDATE {self.meta.db_table} SET {assignments} WHERE id = %s", rows
                )


def update(model: type[Model], changes: Mapping[Any, Mapping[str, Any]]) -> None:
    """Writes each primary key's new column values, in the caller's transaction."""
    updates = Updates(model)
    for pk, values in changes.items():
        updates.add(pk, values)
    updates.write()


def row_of(instance: Model) -> tuple[Any, ...]:
    """The instance's values for `insert`, which need a fraction of the instance's memory."""
    database = connections[DEFAULT_DB_ALIAS]
    row = []
    for field in _inserted_fields(type(instance)):
        value = field.pre_save(instance, True)
        is_plain = value is None or (type(value) in PLAIN and not isinstance(field, JSONField))
        row.append(value if is_plain else field.get_db_prep_save(value, database))
    return tuple(row)


def insert(model: type[Model], rows: Iterable[tuple[Any, ...]]) -> None:
    """Inserts rows that `row_of` made, in the caller's transaction."""
    database = connections[DEFAULT_DB_ALIAS]
    columns = [database.ops.quote_name(str(field.column)) for field in _inserted_fields(model)]
    names = ", ".join(columns)
    placeholders = ", ".join(["%s"] * len(columns))
    with database.cursor() as cursor:
        statement = f"INSERT INTO {model._meta.db_table} ({names}) VALUES ({placeholders})"
        cursor.executemany(statement, rows)  # type: ignore[arg-type]


@cache
def _inserted_fields(model: type[Model]) -> list[Any]:
    return [field for field in model._meta.concrete_fields if field is not model._meta.auto_field]


def delete(model: type[Model], pks: Iterable[Any]) -> None:
    """Deletes rows in the caller's transaction. The database refuses if one is referred to."""
    with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
        statement = f"DELETE FROM {model._meta.db_table} WHERE id = %s"
        cursor.executemany(statement, [[pk] for pk in pks])
