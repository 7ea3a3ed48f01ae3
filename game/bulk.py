"""Writing tens of thousands of rows, in the caller's transaction.

The ORM builds SQL for every value. One statement for all rows is many times faster.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.models import JSONField, Model

_PLAIN = {str, int, float, bool}  # every database driver takes these as they are


def insert(model: type[Model], objects: Sequence[Model]) -> None:
    fields = [f for f in model._meta.concrete_fields if f is not model._meta.auto_field]
    names = ", ".join(connection.ops.quote_name(str(field.column)) for field in fields)
    sql = f"INSERT INTO {model._meta.db_table} ({names}) VALUES ({', '.join(['%s'] * len(fields))})"
    _execute(sql, {field: [field.pre_save(o, True) for o in objects] for field in fields})


def update(model: type[Model], changes: Mapping[Any, Mapping[str, Any]]) -> None:
    """By primary key, the columns to write. The others are not touched."""
    alike = defaultdict(list)
    for pk, values in changes.items():
        alike[tuple(values)].append(pk)
    for names, pks in alike.items():
        columns: Any = {model._meta.get_field(n): [changes[pk][n] for pk in pks] for n in names}
        sets = ", ".join(f"{connection.ops.quote_name(field.column)} = %s" for field in columns)
        sql = f"UPDATE {model._meta.db_table} SET {sets} WHERE {model._meta.pk.column} = %s"
        _execute(sql, columns | {model._meta.pk: pks})


def _execute(sql: str, columns: Mapping[Any, Iterable[Any]]) -> None:
    database, prepared = connections[DEFAULT_DB_ALIAS], []
    for field, values in columns.items():
        plain = {type(None)} | (set() if isinstance(field, JSONField) else _PLAIN)
        prepare = field.get_db_prep_save
        prepared.append([v if type(v) in plain else prepare(v, database) for v in values])
    with database.cursor() as cursor:
        cursor.executemany(sql, list(zip(*prepared, strict=True)))
