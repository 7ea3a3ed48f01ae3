"""The raw writes. Django's bulk methods take many times as long, all of it under the write lock."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import JSONField, Model

PLAIN = str, int, bool  # every driver takes these as they are


def update(model: type[Model], changes: Mapping[Any, Mapping[str, Any]]) -> None:
    """By primary key, the columns to write, in the caller's transaction. No other is touched."""
    database, alike = connections[DEFAULT_DB_ALIAS], defaultdict(list)
    meta: Any = model._meta
    for pk, values in changes.items():
        row = [meta.get_field(name).get_db_prep_save(v, database) for name, v in values.items()]
        alike[tuple(values)].append([*row, pk])
    for names, rows in alike.items():
        sets = ", ".join(f"{database.ops.quote_name(meta.get_field(n).column)} = %s" for n in names)
        with database.cursor() as cursor:
            cursor.executemany(f"UPDATE {meta.db_table} SET {sets} WHERE id = %s", rows)


def insert(model: type[Model], rows: Iterable[Model]) -> None:
    """In the caller's transaction. The instances do not learn ids that the database gives."""
    database, meta = connections[DEFAULT_DB_ALIAS], model._meta
    fields = [field for field in meta.concrete_fields if field is not meta.auto_field]
    kinds = [(field, () if isinstance(field, JSONField) else PLAIN) for field in fields]

    def values(row: Model) -> list[Any]:
        return [
            value
            if (value := field.pre_save(row, True)) is None or type(value) in plain
            else field.get_db_prep_save(value, database)
            for field, plain in kinds
        ]

    columns = ", ".join(database.ops.quote_name(str(field.column)) for field in fields)
    statement = (
        f"INSERT INTO {meta.db_table} ({columns}) VALUES ({', '.join(['%s'] * len(fields))})"
    )
    with database.cursor() as cursor:
        cursor.executemany(statement, map(values, rows))  # type: ignore[arg-type]


def delete(model: type[Model], pks: Iterable[Any]) -> None:
    """In the caller's transaction, rows that nothing refers to. The database holds it to that."""
    with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
        statement = f"DELETE FROM {model._meta.db_table} WHERE id = %s"
        cursor.executemany(statement, [[pk] for pk in pks])
