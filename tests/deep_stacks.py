"""Spares Python two system calls at many steps of a deep stack, as under pytest and Django.

CPython keeps frames in chunks of 16 KB, and frees each as soon as it is empty. So a loop that
calls across a chunk's end maps and unmaps memory every time. A huge frame gets a chunk with as
much room again, which all the deeper ones then use.
"""

from collections.abc import Callable


def with_room(function: Callable[..., object], *args: object) -> object:
    return function(*args)


with_room.__code__ = with_room.__code__.replace(co_stacksize=2**16)
