"""A laptop's lid may be closed in mid-game. No game time may pass while it sleeps."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from ledger.clock import TICKS_PER_MS

LONGEST_SILENCE_MS = 5_000  # well under the shortest deadline of any preset


class WakefulTime:
    """Steady time that skips any long gap between two readings. The host reads it every second."""

    def __init__(self) -> None:
        self.naps = 0
        self._steady_ms = 0
        self._still = False
        self._read_at = self._clocks()

    def wall_ticks(self) -> int:
        return time.time_ns() * TICKS_PER_MS // 1_000_000

    def steady_ms(self) -> int:
        # The monotonic clock runs on through sleep on Windows, and elsewhere only the wall clock does.
        before, self._read_at = self._read_at, self._clocks()
        monotonic, wall = (now - then for now, then in zip(self._read_at, before, strict=True))
        if max(monotonic, wall) > LONGEST_SILENCE_MS:
            self.naps += 1
        elif not self._still:
            self._steady_ms += monotonic
        return self._steady_ms

    @contextmanager
    def standing_still(self) -> Iterator[None]:
        self.steady_ms()
        self._still = True
        try:
            yield
        finally:
            self.steady_ms()
            self._still = False

    def _clocks(self) -> tuple[int, int]:
        return time.monotonic_ns() // 1_000_000, time.time_ns() // 1_000_000
