"""What programs rely on. Run as a script, it prints that for the code in the current folder."""

import importlib
import inspect
import json
import os
import pkgutil
import sys

RELEASED = [
    "game.rules",
    "game.languages",
    "game.wordfiles",
    "solver.engine",
    "game.models",
    "solver.models",
    "radar.models",
    "curation.models",
    "wordle_site.settings",
    "wordle_site.wsgi",
    "wordle_site.celery",
    "wordle_site.cli",
]


def modules():
    for name in RELEASED:
        yield (module := importlib.import_module(name))
        for inner in pkgutil.iter_modules(getattr(module, "__path__", []), f"{name}."):
            if not inner.name.endswith("__main__"):
                yield importlib.import_module(inner.name)


def names(owner, path, module):
    """Each public name that the module defines, and each argument of its functions."""
    ours = [k for k in getattr(owner, "__mro__", ()) if k.__module__.startswith(tuple(RELEASED))]
    members = {n: v for base in [*reversed(ours), owner] for n, v in vars(base).items()}
    for name, value in members.items():
        value = getattr(value, "__func__", value)
        defined = inspect.isclass(value) or inspect.isfunction(value)
        own = (
            value.__module__.startswith(module)
            if defined
            else name.isupper() or inspect.isclass(owner)
        )
        if name.startswith("_") or not own:
            continue
        yield f"{path}.{name}"
        if inspect.isfunction(value):
            arguments = enumerate(inspect.signature(value).parameters.values())
            for place, a in arguments:
                yield f"{path}.{name}({'*' if a.kind == a.KEYWORD_ONLY else place}: {a.name})"
        elif inspect.isclass(value):
            yield from names(value, f"{path}.{name}", module)


def flags():
    from django.core.management import get_commands, load_command_class

    for name, app in get_commands().items():
        if app in ("wordle_site", "curation", "solver"):
            for action in load_command_class(app, name).create_parser("", name)._actions:
                yield from (f"{name} {flag}" for flag in action.option_strings or [action.dest])


if __name__ == "__main__":
    sys.path.insert(0, os.getcwd())
    importlib.import_module("wordle_site.wsgi")
    found = [n for module in modules() for n in names(module, module.__name__, module.__name__)]
    json.dump(sorted([*found, *flags()]), sys.stdout, indent=0)
