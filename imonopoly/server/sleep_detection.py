"""A laptop's lid may be closed in mid-game. No game time may pass while it sleeps."""

import asyncio
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from ledger.clock import SystemTime
from ledger.serving.writer_thread import longest_wait_seconds

LONGEST_GAP_MS = 5_000  # well under the shortest deadline of any preset
TICK_SECONDS = 1
LONGEST_WRITE_SECONDS = 1


class AwakeTime(SystemTime):
    """Steady time that skips any long gap between two readings, whether the host slept or was busy.

    It also stands still while a write is overdue, since nobody can play while the store does not answer.
    """

    def __init__(self) -> None:
        self._steady_ms = 0
        self._still = False
        self._stopwatch = _Stopwatch()

    def steady_ms(self) -> int:
        if (passed_ms := self._stopwatch.next_ms()) and not self._still:
            self._steady_ms += passed_ms if longest_wait_seconds() < LONGEST_WRITE_SECONDS else 0
        return self._steady_ms

    async def keep_running(self) -> None:
        """Reads the time regularly, or a quiet room would count as a gap too."""
        while True:
            await asyncio.sleep(TICK_SECONDS)
            self.steady_ms()

    @contextmanager
    def standing_still(self) -> Iterator[None]:
        self.steady_ms()
        self._still = True
        try:
            yield
        finally:
            self.steady_ms()
            self._still = False


@contextmanager
def on_waking(react: Callable[[], None]) -> Iterator[None]:
    """A thread keeps watch, since it runs on while the loop is only busy. `react` runs on the loop."""
    loop, done, stopwatch = asyncio.get_running_loop(), threading.Event(), _Stopwatch()

    def react_unless_done() -> None:
        if not done.is_set():
            react()

    def watch() -> None:
        while not done.wait(TICK_SECONDS):
            if stopwatch.next_ms() is None:
                loop.call_soon_threadsafe(react_unless_done)

    (watcher := threading.Thread(target=watch, daemon=True)).start()
    try:
        yield
    finally:
        done.set()
        watcher.join()


class _Stopwatch:
    def __init__(self) -> None:
        self._read_at = _clocks()

    def next_ms(self) -> int | None:
        """Gives the time since the last reading, or None after a long gap."""
        # The monotonic clock runs on through sleep on Windows, and elsewhere only the wall clock does.
        before, now = self._read_at, _clocks()
        self._read_at = now
        monotonic, wall = now[0] - before[0], now[1] - before[1]
        return None if max(monotonic, wall) > LONGEST_GAP_MS else monotonic


def _clocks() -> tuple[int, int]:
    return time.monotonic_ns() // 1_000_000, time.time_ns() // 1_000_000
