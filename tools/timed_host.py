"""`imonopoly` with a timer on its event loop, for `bench_blocking`. It needs POSIX signals.

At each SIGUSR1 it prints the longest time since the last for which the loop ran no timer, and the most CPU
time that the loop's thread used in such a stretch, both in milliseconds.
"""

import asyncio
import os
import signal
import time

from imonopoly.cli.main import main

MARK = "longest block:"
TICK_SECONDS = 0.001


class LoopTimer:
    def __init__(self) -> None:
        self._ticked: tuple[float, float] | None = None
        self._longest = 0.0, 0.0

    def on_signal(self, *_: object) -> None:
        asyncio.get_running_loop().call_soon_threadsafe(self._report)

    def _report(self) -> None:
        if self._ticked:
            self._note()
        else:
            self._tick()
        (wall, cpu), self._longest = self._longest, (0, 0)
        os.write(1, f"{MARK} {wall * 1000:.1f} {cpu * 1000:.1f}\n".encode())

    def _tick(self) -> None:
        self._note()
        asyncio.get_running_loop().call_later(TICK_SECONDS, self._tick)

    def _note(self) -> None:
        now = time.perf_counter(), time.thread_time()
        before, self._ticked = self._ticked or now, now
        self._longest = max(self._longest[0], now[0] - before[0]), max(self._longest[1], now[1] - before[1])


if __name__ == "__main__":
    signal.signal(signal.SIGUSR1, LoopTimer().on_signal)
    main()
