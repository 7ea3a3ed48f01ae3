"""Saving tens of thousands of rows at once."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

from django.db import connection
from django.db.models import JSONField, Model


def save_all(
    model: type[Model], rows: Sequence[Mapping[str, Any]], *, updating: Sequence[str] = ()
) -> None:
    """Inserts rows, given by column. Where the id exists, it updates the named columns instead.

    bulk_create(update_conflicts=True) does the same, but building an instance per row and SQL
    per value took most of a first start and of a large import. Columns must hold numbers, text,
    booleans or JSON, and one that a row leaves out gets its default. Call it in a transaction.
    """
    if not rows:
        return
    meta = model._meta
    quote = connection.ops.quote_name
    fields = [field for field in meta.concrete_fields if field is not meta.auto_field]
    names = ", ".join(quote(str(field.column)) for field in fields)
    sql = f"INSERT INTO {quote(meta.db_table)} ({names}) VALUES ({', '.join(['%s'] * len(fields))})"
    if updating:
        changes = ", ".join(f"{quote(name)} = excluded.{quote(name)}" for name in updating)
        sql += f" ON CONFLICT (id) DO UPDATE SET {changes}"

    columns = []
    for field in fields:
        default = field.get_default()
        values = [row.get(field.attname, default) for row in rows]
        if isinstance(field, JSONField):
            values = [None if value is None else json.dumps(value) for value in values]
        columns.append(values)
    with connection.cursor() as cursor:
        cursor.executemany(sql, list(zip(*columns, strict=True)))
