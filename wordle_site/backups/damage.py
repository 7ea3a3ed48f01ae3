"""Finding damage in a SQLite file."""

import sqlite3
from collections import deque
from contextlib import closing
from pathlib import Path

from django.db.migrations.loader import MigrationLoader

from wordle_site.full_disk import Connection

EMPTY = "holds no site"
# A lock or a full disk is no damage. An error with no name is text that is not UTF-8.
DAMAGE_CODES = "SQLITE_CORRUPT", "SQLITE_NOTADB", "SQLITE_ERROR"


def problem_in(database: Path) -> str:
    """Reads the whole file, and returns its problem as the end of "The database …", or ""."""
    try:
        with closing(sqlite3.connect(database, timeout=20, factory=Connection)) as reader:
            (verdict,) = reader.execute("PRAGMA integrity_check(1)").fetchone()
            if verdict != "ok":
                return f"is damaged ({' '.join(verdict.splitlines()[-1].split())})"
            if not reader.execute("SELECT 1 FROM sqlite_master").fetchone():
                return EMPTY
            _read_every_column(reader)
            has_table = reader.execute("PRAGMA table_info(game_word)").fetchall()
            has_words = has_table and reader.execute("SELECT 1 FROM game_word LIMIT 1").fetchall()
            return "" if has_words else EMPTY
    except UnicodeDecodeError:  # SQLite's error message quotes the damaged bytes
        return "is damaged (its schema is not text)"
    except sqlite3.DatabaseError as error:
        if getattr(error, "sqlite_errorname", DAMAGE_CODES[0]).startswith(DAMAGE_CODES):
            message = "".join(
                character if character.isprintable() else " " for character in str(error)[:100]
            )
            return f"is damaged ({message})"
        raise


def _read_every_column(reader: sqlite3.Connection) -> None:
    """Raises for what SQLite's check misses: a garbled column name, or a cell with invalid text."""
    loader = MigrationLoader(None)
    applied = set(reader.execute("SELECT app, name FROM django_migrations"))
    known = applied & loader.graph.nodes.keys()
    for dependency in {
        parent.key for key in known for parent in loader.graph.node_map[key].parents
    }:
        if dependency not in known:
            raise sqlite3.DatabaseError(f"its list of migrations lacks {'.'.join(dependency)}")
    if not known or any(app in loader.migrated_apps for app, _name in applied - known):
        return  # a newer release may have dropped columns
    schema = dict(reader.execute("SELECT name, sql FROM sqlite_master WHERE type = 'table'"))
    for (app, name), model in loader.project_state(sorted(known)).models.items():
        table = model.options.get("db_table", f"{app}_{name}")
        if model.options.get("proxy"):
            continue
        fields = {name: field for name, field in model.fields.items() if not field.many_to_many}
        expected = {f"{name}_id" if field.is_relation else name for name, field in fields.items()}
        rows = reader.execute(f"SELECT * FROM `{table}`")
        deque(rows, maxlen=0)  # reads every row, and keeps none
        actual = {column[0] for column in rows.description}
        # A column that left no trace in the schema was dropped on purpose, which is not damage.
        for column in sorted(expected - actual):
            if actual - expected or f'{column}"' in schema[table]:
                raise sqlite3.DatabaseError(f"the column {table}.{column} is garbled")
