"""How a user says what a file's columns hold: in a preview's address, or by command flags."""

from argparse import BooleanOptionalAction
from collections.abc import Sequence
from typing import Any

from django.core.exceptions import BadRequest
from django.core.management import CommandError, CommandParser
from django.http import HttpRequest

from game.management.base import SiteCommand
from game.wordfiles.rows import COLUMNS, IGNORED, Column

ROLES = *COLUMNS, IGNORED


def columns_in_query(request: HttpRequest) -> tuple[list[str], bool | None]:
    """Returns each column's role, and whether the first row is a heading."""
    roles = request.GET.getlist("column")
    if not set(roles).issubset(ROLES):
        raise BadRequest
    return roles, {"yes": True, "no": False}.get(request.GET.get("header", ""))


def chooser(columns: Sequence[Column], roles: Sequence[str] = ()) -> dict[str, Any]:
    """Returns the context for curation/imports/columns.html.

    `roles` are the user's choices, to show again if the file could not be read with them.
    """
    with_roles = [column._replace(role=role) for column, role in zip(columns, roles, strict=False)]
    has_header = any(column.title for column in columns)
    return {
        "columns": [*with_roles, *columns[len(with_roles) :]],
        "roles": ROLES,
        "has_header": has_header,
    }


class WordFileCommand(SiteCommand):
    def add_arguments(self, parser: CommandParser) -> None:
        add = parser.add_argument
        add("--columns", default="", help="what each one is, such as word,-,hint; - is ignored")
        add("--header", action=BooleanOptionalAction, help="whether a line names the columns")
        add(
            "--revive",
            action=BooleanOptionalAction,
            default=False,
            help="bring back hidden and rejected words, also those of a --like bank",
        )

    def run_from_argv(self, argv: list[str]) -> None:
        if "--columns" in argv[:-1]:  # or argparse would take "-,word" for a flag
            index = argv.index("--columns")
            argv = [*argv[:index], f"--columns={argv[index + 1]}", *argv[index + 2 :]]
        super().run_from_argv(argv)

    def roles(self, columns: str) -> list[str]:
        """Returns the roles that the value of --columns names."""
        if not columns:
            return []
        roles = [role.strip().lower() or IGNORED for role in columns.split(",")]
        if unknown := set(roles).difference(ROLES):
            raise CommandError(f"--columns takes {', '.join(COLUMNS)} and -, not {unknown.pop()}.")
        return roles
