"""The one raw write. `bulk_update` builds a CASE per row, and takes dozens of times as long."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Model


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
