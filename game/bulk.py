"""Saving tens of thousands of rows at once."""

from collections.abc import Sequence

from django.db import connections, router
from django.db.models import JSONField, Model


def save_all(rows: Sequence[Model], *, updating: Sequence[str] = ()) -> None:
    """Inserts rows of one model. Where the id exists, it updates the named fields instead.

    This is what bulk_create(update_conflicts=True) does, in a quarter of the time: that compiles
    SQL for every value, which took most of a first start and of a large import. Fields must
    hold numbers, text, booleans or JSON. Call it in a transaction.
    """
    if not rows:
        return
    meta = rows[0]._meta
    connection = connections[router.db_for_write(type(rows[0]))]
    quote = connection.ops.quote_name
    fields = [field for field in meta.concrete_fields if field is not meta.auto_field]
    names = ", ".join(quote(str(field.column)) for field in fields)
    sql = f"INSERT INTO {quote(meta.db_table)} ({names}) VALUES ({', '.join(['%s'] * len(fields))})"
    if updating:
        changes = ", ".join(f"{quote(name)} = excluded.{quote(name)}" for name in updating)
        sql += f" ON CONFLICT (id) DO UPDATE SET {changes}"

    columns = []
    for field in fields:
        # A deferred field is not fetched: its row exists, so its default is never stored.
        default = field.get_default()
        values = [vars(row).get(field.attname, default) for row in rows]
        if isinstance(field, JSONField):
            values = [field.get_db_prep_save(value, connection) for value in values]
        columns.append(values)
    with connection.cursor() as cursor:
        cursor.executemany(sql, list(zip(*columns, strict=True)))
