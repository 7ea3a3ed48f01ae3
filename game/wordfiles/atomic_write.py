"""Saving a file so that a kill leaves the old one or the new one, and never a part."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

DRAFT = ".draft"


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A new file is private to its owner; an old one keeps its permissions."""
    path = path.resolve()
    try:
        handle, draft = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.", suffix=DRAFT)
    except OSError as error:
        raise OSError(f"{path} cannot be written: {error.strerror}.") from None
    try:
        with open(handle, "wb") as file:
            yield file
            file.flush()
            os.fsync(handle)
        if path.exists():
            shutil.copymode(path, draft)
        os.replace(draft, path)
    finally:
        Path(draft).unlink(missing_ok=True)
