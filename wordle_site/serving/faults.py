"""A fault of the machine or the database as one line, with advice that fits its cause."""

import errno
import logging
import os
import re
import shlex
import shutil
import sqlite3
import sys

from django import db
from django.conf import settings
from django.utils.translation import gettext_lazy as _

from wordle_site.backups import store
from wordle_site.full_disk import is_full

ERRORS = db.Error, sqlite3.Error, OSError, MemoryError
# By the start of SQLite's name for the error, or of PostgreSQL's code.
CODES = {
    "damaged": ("SQLITE_CORRUPT", "SQLITE_NOTADB", "XX001", "XX002"),
    "full": ("SQLITE_FULL", "53100"),
    "locked": ("SQLITE_BUSY", "SQLITE_LOCKED", "55P03", "40"),
    "unreachable": ("SQLITE_CANTOPEN", "SQLITE_IOERR", "SQLITE_READONLY", "08", "57P"),
}
CAUSES = {
    "damaged": _("The database is damaged."),
    "full": _("The disk is full. Free some space on it."),
    "locked": _("The database is busy with another write, such as a large import. Try again."),
    "unreachable": _("The database cannot be reached."),
}


def kind_of(error: BaseException | None) -> str | None:
    """Returns the error's key in CAUSES, or None if it is none of those."""
    if isinstance(error, OSError):
        return "full" if error.errno in (errno.ENOSPC, errno.EDQUOT) else None
    cause = error.__cause__ if isinstance(error, db.Error) else error
    code = getattr(cause, "sqlite_errorname", None) or getattr(cause, "sqlstate", None) or ""
    if code.startswith(("SQLITE_IOERR", "SQLITE_READONLY")) and is_full(settings.DATA_DIR):
        return "full"  # it could not make room for its log
    if "no such table: game_bank" in str(error):
        return "damaged"  # emptied under a running site
    if isinstance(error, db.OperationalError | db.InterfaceError) and not code:
        return "unreachable"
    return next((kind for kind, codes in CODES.items() if code.startswith(codes)), None)


def explain(error: BaseException) -> str:
    """Returns the error as one line, with advice."""
    message = " ".join(str(error).split()).rstrip(".")
    kind = kind_of(error)
    if isinstance(error, MemoryError):
        return "The machine is out of memory."
    if not isinstance(error, db.Error | sqlite3.Error):
        return f"{message}. {CAUSES[kind]}" if kind else " ".join(str(error).split())
    advice = "--traceback shows where."
    if re.search("no such (column|table)|has no column|does not exist", message):
        advice = f"If a model changed, run makemigrations and migrate. {advice}"
    if kind == "damaged":
        advice = recovery()
    elif kind == "unreachable":
        advice = "Check WORDLE_DATA_DIR or DATABASE_URL, or restore a backup."
    elif kind:
        advice = str(CAUSES[kind])
    return f"Database error: {message}. {advice}"


def recovery() -> str:
    """Returns advice for a damaged database. The command comes last, to be easy to copy."""
    afresh = "To start afresh, use `prepare --afresh`."
    if path := store.newest_good():
        return f"{afresh} To restore a backup, the newest good one, run: {command('restore', path)}"
    return f"The data folder has no good backup. {afresh} To restore a backup, use `restore FILE`."


def command(*args: object) -> str:
    """Returns a management command as the operator would type it on this installation."""
    program = [sys.executable, str(settings.BASE_DIR / "manage.py")]
    if settings.INSTALLED:
        program = [os.path.join(os.path.dirname(sys.executable), "wordle-site")]
    if "WORDLE_DATA_DIR" in os.environ:
        program = ["env", f"WORDLE_DATA_DIR={settings.DATA_DIR}", *program]
    if settings.INSTALLED and shutil.which("fivefold"):  # deploy/fivefold, which has the settings
        program = ["fivefold"]
    if configured := os.environ.get("WORDLE_COMMAND", "").split():  # compose.yaml sets it
        program = configured
    return shlex.join([*program, *map(str, args)])


class OneLineErrors(logging.Filter):
    """A traceback helps with a bug. For a full disk it only buries the cause."""

    def filter(self, record: logging.LogRecord) -> bool:
        error = record.exc_info[1] if record.exc_info else None
        if isinstance(error, ERRORS) and not settings.DEBUG:
            record.msg = f"{record.getMessage()}: {explain(error)}"
            record.args = None
            record.exc_info = record.exc_text = None
        return True
