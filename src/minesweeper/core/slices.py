"""Long work is a generator that yields between slices, so that the page can cancel it."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")


def finished(work: Generator[object, None, T]) -> T:
    """Do all of the work at once, and give its result."""
    try:
        while True:
            next(work)
    except StopIteration as done:
        result: T = done.value
        return result
