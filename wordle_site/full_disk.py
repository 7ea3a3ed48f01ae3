"""Reading SQLite on a full disk, where it has no room for the files that it keeps beside it."""

import shutil
import sqlite3
from pathlib import Path
from typing import Any


def is_full(folder: Path) -> bool:
    return shutil.disk_usage(folder).free < 2**20


class Connection(sqlite3.Connection):
    """A connection that opens the database read-only if the disk is full.

    It is then `frozen`: it sees no later write, so it should be closed after use.
    """

    frozen = False

    def __init__(self, database: Any, *args: Any, **options: Any) -> None:
        super().__init__(database, *args, **options)
        try:
            self.execute("PRAGMA schema_version")
        except Exception as error:
            self.close()
            path = Path(database).absolute()
            log = Path(f"{database}-wal")
            name = getattr(error, "sqlite_errorname", "")
            lacks_room = name.startswith(("SQLITE_IOERR", "SQLITE_FULL", "SQLITE_CANTOPEN"))
            if not (lacks_room and is_full(path.parent)):
                raise
            if log.exists() and log.stat().st_size:
                raise  # a frozen connection would miss the writes in the log
            options["uri"] = True
            super().__init__(f"{path.as_uri()}?immutable=1", *args, **options)
            self.frozen = True
