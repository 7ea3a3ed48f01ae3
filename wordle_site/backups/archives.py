"""A backup is a zip of a SQLite database and the secret key, whatever database the site uses.

So one of any age can be restored: it is migrated like any database, and then copied in.
"""

import lzma
import sqlite3
import zipfile
import zlib
from contextlib import closing
from pathlib import Path

from django.core.management import CommandError

from wordle_site.environment import DATABASE_FILE, SECRET_KEY_FILE

EMPTY = "holds no site"


class Unsound(CommandError):
    """A backup or a database is damaged, or holds no site."""


def pack(database: Path, key: str, path: Path) -> None:
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.write(database, DATABASE_FILE)
        archive.writestr(SECRET_KEY_FILE, key)


def unpack(path: Path, folder: Path) -> tuple[Path, bytes]:
    """The database, checked, and the key."""
    try:
        with zipfile.ZipFile(path) as archive:
            key = archive.read(SECRET_KEY_FILE)
            database = Path(archive.extract(DATABASE_FILE, folder))
    except (zipfile.BadZipFile, zlib.error, lzma.LZMAError, KeyError, EOFError, ValueError):
        raise Unsound(f"{path} is damaged, or is not a Fivefold backup.") from None
    except RuntimeError:
        raise Unsound(f"{path} is encrypted, or packed in an unknown way. Repack it.") from None
    if problem := problem_in(database):
        raise Unsound(f"The database in {path} {problem}.")
    return database, key


def problem_in(database: Path) -> str:
    """Reads every page of a SQLite file. The answer completes "The database …"."""
    try:
        with closing(sqlite3.connect(database, timeout=20)) as reader:
            (verdict,) = reader.execute("PRAGMA integrity_check(1)").fetchone()
            if verdict != "ok":
                return f"is damaged ({verdict.splitlines()[-1]})"
            has_table = reader.execute("PRAGMA table_info(game_word)").fetchall()
            has_words = has_table and reader.execute("SELECT 1 FROM game_word LIMIT 1").fetchall()
            return "" if has_words else EMPTY
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorname.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB", "SQLITE_ERROR")):
            return f"is damaged ({error})"
        raise  # such as a lock or a full disk, which is no damage
