"""How a user says where a table's data starts and what its columns hold: by form or by flag."""

import re
from argparse import BooleanOptionalAction
from typing import Any

from django.core.exceptions import BadRequest
from django.core.management import CommandError, CommandParser
from django.http import QueryDict

from game.management.base import SiteCommand
from game.wordfiles.rows import COLUMNS, IGNORED, ROLES, Instructions


def instructions_in(query: QueryDict) -> Instructions:
    """Returns what the controls of curation/imports/columns.html say."""
    roles = query.getlist("column")
    start = query.get("start", "")
    if not set(roles).issubset(ROLES) or not re.fullmatch(r"[0-9]{0,6}", start):
        raise BadRequest
    return Instructions(tuple(roles), int(start or 0) or None)


class WordFileCommand(SiteCommand):
    def add_arguments(self, parser: CommandParser) -> None:
        add = parser.add_argument
        add("--columns", default="", help="what each one is, such as word,-,hint; - is ignored")
        add("--header", action=BooleanOptionalAction, help="whether a line names the columns")
        add("--start-row", type=int, metavar="N", help="the first row of words, counted from 1")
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

    def instructions(self, options: dict[str, Any]) -> Instructions:
        names = options["columns"].split(",") if options["columns"] else []
        roles = tuple(name.strip().lower() or IGNORED for name in names)
        if unknown := set(roles).difference(ROLES):
            raise CommandError(f"--columns takes {', '.join(COLUMNS)} and -, not {unknown.pop()}.")
        start = options["start_row"]
        if start is not None and (start < 1 or options["header"] is not None):
            raise CommandError("--start-row takes a number from 1 up, and no --header beside it.")
        if options["header"] is False:
            start = 1
        return Instructions(roles, start, has_heading=bool(options["header"]))
