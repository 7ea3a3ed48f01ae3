"""The `makemessages` command, which keeps the players' sentences apart from the admin's."""

from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.commands import makemessages

PLAYER_PATHS = (
    "game/api/",
    "game/rules.py",
    "game/static/",
    "game/templatetags/",
    "radar/",
    "solver/",
    "templates/",
    "wordle_site/error_pages.py",
    "wordle_site/serving/faults.py",
)
ADMIN_PATHS = (
    "radar/models.py",
    "solver/ranking/",
    "templates/admin/",
    "templates/curation/",
    "templates/wordle_site/",
)


class Command(makemessages.Command):
    def find_files(self, root: str) -> list[Any]:
        admin_locale, player_locale = map(str, settings.LOCALE_PATHS)
        files = super().find_files(root)
        for file in files:
            path = Path(file.path).as_posix()
            is_for_players = path.startswith(PLAYER_PATHS) and not path.startswith(ADMIN_PATHS)
            file.locale_dir = player_locale if is_for_players else admin_locale
        return files

    def build_potfiles(self) -> list[str]:
        self.locale_paths = list(map(str, settings.LOCALE_PATHS))
        return super().build_potfiles()

    def write_po_file(self, potfile: str, locale: str) -> None:
        """Writes the file only if the language already has a folder beside the .pot file."""
        if (Path(potfile).parent / locale).is_dir():
            super().write_po_file(potfile, locale)
