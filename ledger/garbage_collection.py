"""Python's cycle collector walks every live object, which in a large game takes a third of a second."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

# The young generations are kept small, so that each collection is short. A full one comes only once ten
# million more objects have been made than freed, which no game does.
_THRESHOLDS_IN_PLAY = (1000, 1, 3500)
_DUE_AFTER = 350
# With Python's default of 700, much time would go on collecting.
_THRESHOLD_OF_A_COMMAND = 10_000
_THRESHOLD_OF_A_REPORT = 50_000


def collect_seldom() -> None:
    """For any command of the program. A server goes on to `put_off_full_collections`."""
    gc.set_threshold(_THRESHOLD_OF_A_COMMAND)


def collect_hardly_ever() -> None:
    """For a process that only reads a game, which makes many objects and little garbage."""
    gc.set_threshold(_THRESHOLD_OF_A_REPORT)


def put_off_full_collections() -> None:
    """One would stop every table."""
    gc.set_threshold(*_THRESHOLDS_IN_PLAY)


def collect_if_due() -> None:
    """For a moment at which nobody plays."""
    if gc.get_count()[2] > _DUE_AFTER:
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
