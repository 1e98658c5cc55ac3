"""Long work as a generator that yields wherever it may be interrupted, and returns its result."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")

Sliced = Generator[None, None, T]


def at_once(work: Sliced[T]) -> T:
    try:
        while True:
            next(work)
    except StopIteration as end:
        result: T = end.value
        return result
