"""A database's error as one line, with advice that fits its cause."""

from django.db import Error, OperationalError

# By the start of SQLite's name for the error, or of PostgreSQL's code.
DAMAGED = ("SQLITE_CORRUPT", "SQLITE_NOTADB", "XX001", "XX002")
UNREACHABLE = ("SQLITE_CANTOPEN", "SQLITE_IOERR", "08", "57P")
FULL = ("SQLITE_FULL", "53100")
LOCKED = ("SQLITE_BUSY", "SQLITE_LOCKED")


def explain(error: Error) -> str:
    cause = error.__cause__
    code = getattr(cause, "sqlite_errorname", None) or getattr(cause, "sqlstate", None) or ""
    if code.startswith(DAMAGED + UNREACHABLE) or (isinstance(error, OperationalError) and not code):
        advice = "Check WORDLE_DATA_DIR or DATABASE_URL, or restore a backup."
    elif code.startswith(FULL):
        advice = "Free some space on its disk."
    elif code.startswith(LOCKED):
        advice = "Another program holds it: try again when that has finished."
    else:
        advice = "If a model changed, run makemigrations and migrate. --traceback shows where."
    return f"Database error: {' '.join(str(error).split())}. {advice}"
