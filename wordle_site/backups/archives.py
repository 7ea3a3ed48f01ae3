"""A backup is a zip of a SQLite database and the secret key, whatever database the site uses.

A backup of any age can be restored: it is migrated like any database, and then copied in.
"""

import lzma
import shutil
import zipfile
import zlib
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Any

from django.core.management import CommandError

from wordle_site.backups.damage import problem_in
from wordle_site.environment import DATABASE_FILE, SECRET_KEY_FILE


class Damaged(CommandError):
    """A backup or a database is damaged, or holds no site."""


def pack(database: Path, key: str, path: Path) -> None:
    # A zip cannot hold a date before 1980, which a clock that was never set gives.
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        archive.write(database, DATABASE_FILE)
        archive.writestr(zipfile.ZipInfo(SECRET_KEY_FILE), key)


def unpack(path: Path, folder: Path) -> tuple[Path, bytes]:
    """Copies a backup's database into `folder`, checks it, and returns its path and the key.

    The backup may be a zip or an unpacked one, and its files may lie in a subfolder.
    """
    if path.name == DATABASE_FILE or path.is_dir():
        paths = path.rglob("*") if path.is_dir() else path.parent.iterdir()
        openers = {file.as_posix(): partial(file.open, "rb") for file in paths}
        key = _copy_out(path, openers, folder)
    else:
        try:
            with zipfile.ZipFile(path) as archive:
                names = archive.namelist()  # some of Windows' tools write backslashes
                files = {name.replace("\\", "/"): partial(archive.open, name) for name in names}
                key = _copy_out(path, files, folder)
        except (zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, ValueError):
            raise Damaged(f"{path} is damaged, or is not a Fivefold backup.") from None
        except RuntimeError:
            raise Damaged(f"{path} is encrypted, or packed in an unknown way. Repack it.") from None
    if problem := problem_in(folder / DATABASE_FILE):
        raise Damaged(f"The database in {path} {problem}. Restore another backup.")
    return folder / DATABASE_FILE, key


def _copy_out(path: Path, files: Mapping[str, Callable[[], Any]], folder: Path) -> bytes:
    """Copies the database into `folder`, and returns the key. `files` has an opener per name."""
    prefixes = [
        name.removesuffix(DATABASE_FILE) for name in files if name.split("/")[-1] == DATABASE_FILE
    ]
    if len(prefixes) > 1:
        raise Damaged(f"{path} holds {len(prefixes)} backups. Unpack it, and name one’s folder.")
    if not prefixes or prefixes[0] + SECRET_KEY_FILE not in files:
        missing = SECRET_KEY_FILE if prefixes else DATABASE_FILE
        raise Damaged(f"{path} is not a Fivefold backup: it holds no {missing}.")
    for name in DATABASE_FILE, f"{DATABASE_FILE}-wal":  # a copy of a data folder may have a log
        if opener := files.get(prefixes[0] + name):
            with opener() as source, (folder / name).open("wb") as copy:
                shutil.copyfileobj(source, copy)
    with files[prefixes[0] + SECRET_KEY_FILE]() as file:
        return bytes(file.read())
