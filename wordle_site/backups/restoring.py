"""Putting a backup in the place of the site's data, whatever state that is in."""

import shutil
from pathlib import Path
from typing import BinaryIO

from django.conf import settings
from django.core.management import CommandError
from django.db import DEFAULT_DB_ALIAS, transaction

from game.models import Bank
from game.wordfiles.atomic_write import replacing
from wordle_site.backups import archives, backup, damage, database_check, databases
from wordle_site.environment import SECRET_KEY_FILE
from wordle_site.serving import preparation


def restore(path: Path) -> Path | None:
    """Restores a backup, and returns where the data that it replaced was saved."""
    with backup.work_folder("restore") as folder:
        copy, key = archives.unpack(path, folder)
        with databases.attached(copy) as alias, preparation.setup_lock():
            if databases.is_from_newer_release(alias):
                raise CommandError(f"{path} is from a newer release: upgrade Fivefold first.")
            databases.migrate(alias)
            previous = _set_aside_current_data()
            databases.migrate()
            database_check.mark()  # first, so that a kill cannot leave a folder that looks new
            with transaction.atomic():
                databases.copy(alias, DEFAULT_DB_ALIAS)
                for config in Bank.objects.configs().values():
                    Bank.objects.bump_revision(config)
            with replacing(settings.DATA_DIR / SECRET_KEY_FILE) as file:
                file.write(key)
    return previous


def restore_from_stream(stream: BinaryIO) -> Path | None:
    """A zip is read from its end, so it is first saved as a file."""
    with backup.work_folder("received") as folder:
        path = folder / "standard input"
        with path.open("wb") as file:
            shutil.copyfileobj(stream, file)
        try:
            return restore(path)
        except CommandError as error:
            raise CommandError(str(error).replace(str(path), path.name)) from None


def _set_aside_current_data() -> Path | None:
    """Backs up a sound database, or moves a damaged one away. Returns where the data now is."""
    problem = database_check.problem()
    if not problem:
        saved = backup.save_to_store("before-restore")
        if databases.is_from_newer_release(DEFAULT_DB_ALIAS):
            # Its tables have columns that this release cannot fill.
            database_check.move_to_backups()
        return saved
    return database_check.move_to_backups() if problem != damage.EMPTY else None
