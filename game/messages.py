"""Translation for code that also runs without Django. The site sets `translate` when it starts."""

from collections.abc import Callable
from typing import Self

translate: Callable[[str], str] = str


def gettext(message: str) -> str:
    return translate(message)


def gettext_noop(message: str) -> str:
    """Marks a sentence that is translated later."""
    return message


class Problem(str):
    """A sentence about one word or row, with a short `cause` by which many can be counted."""

    cause: str

    def __new__(cls, cause: str, sentence: str = "", **values: object) -> Self:
        problem = super().__new__(cls, sentence.format(**values) or cause)
        problem.cause = cause
        return problem


class Refused(Exception):
    """What was asked for cannot be done; the message says why."""
