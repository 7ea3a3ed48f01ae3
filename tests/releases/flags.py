"""Prints every command's flags, for the code in the current folder."""

import json
import os
import sys

import django
from django.core.management import get_commands, load_command_class


def flags():
    for name, app in get_commands().items():
        if app in ("wordle_site", "curation", "solver"):
            for action in load_command_class(app, name).create_parser("", name)._actions:
                yield from (f"{name} {flag}" for flag in action.option_strings or [action.dest])


if __name__ == "__main__":
    sys.path.insert(0, os.getcwd())
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "wordle_site.settings")
    django.setup()
    print(json.dumps(sorted(flags()), indent=0))
