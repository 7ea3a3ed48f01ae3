"""The bot's log: a line per game, per refused word and per crash."""

import re
from datetime import datetime
from typing import TextIO

FAIL = "FAIL"
REFUSED = "FAIL(wrdNAcpt)"
NOTHING_FITTED = "FAIL(nVladDict)"

_LINE = re.compile(r"(\w{5}),([1-6]|FAIL(?:\(\w+\))?),\d\d/\d\d/\d{4},[\d:]+")


class Log:
    def __init__(self, file: TextIO) -> None:
        self._file = file

    def word(self, word: str, outcome: str) -> None:
        print(f"{word},{outcome},{_now()}", file=self._file, flush=True)

    def crash(self, error: Exception) -> None:
        print(f"Crash @{_now()}\n{error}", file=self._file, flush=True)


def games_in(text: str) -> list[tuple[str, str]]:
    """Each game's answer and outcome."""
    lines = (_LINE.match(line.strip()) for line in text.splitlines())
    return [(line[1], line[2]) for line in lines if line and line[2] != REFUSED]


def _now() -> str:
    return f"{datetime.now():%d/%m/%Y,%H:%M:%S}"
