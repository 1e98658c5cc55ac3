"""Python's cycle collector walks every live object, which in a large game takes a third of a second."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

# Collections of the middle generation between two full ones: Python's own number, and ours during a game.
_USUAL, _PUT_OFF = 10, 100


def put_off_full_collections() -> None:
    """One would stop every table. They come so seldom from now on that a game is over before the first."""
    gc.set_threshold(*gc.get_threshold()[:2], _PUT_OFF)


def collect_if_due() -> None:
    """For a moment at which nobody plays."""
    if gc.get_count()[2] > _USUAL:
        gc.collect()


@contextmanager
def collector_paused() -> Iterator[None]:
    """For work that makes many objects that last, and no cycles."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()
