"""The thread in which one ledger waits for its store, so that the event loop and other ledgers do not."""

import asyncio
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue

Done = Callable[[Exception | None], None]
_Queue = SimpleQueue[tuple[Callable[[], None], Done] | None]

_busy_since: dict["WriterThread", float] = {}


def longest_wait_seconds() -> float:
    """For how long the oldest write of this process has been under way."""
    now = time.monotonic()
    return now - min(_busy_since.copy().values(), default=now)


class WriterThread:
    """It takes one piece of work at a time. An executor's futures would cost more than a commit does."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._queue: _Queue | None = None

    def run(self, work: Callable[[], None], done: Done) -> None:
        """`done` is called on the loop, with what `work` has raised."""
        if not self._queue:
            queue: _Queue = SimpleQueue()
            arguments = queue, asyncio.get_running_loop()
            threading.Thread(target=self._serve, args=arguments, name=self._name, daemon=True).start()
            self._queue = queue
        _busy_since[self] = time.monotonic()
        self._queue.put((work, done))

    def stop(self) -> None:
        if self._queue:
            self._queue.put(None)
            self._queue = None

    def _serve(self, queue: _Queue, loop: asyncio.AbstractEventLoop) -> None:
        for work, done in iter(queue.get, None):
            failure = None
            try:
                work()
            except Exception as error:
                failure = error
            _busy_since.pop(self, None)
            with suppress(RuntimeError):  # the loop has closed
                loop.call_soon_threadsafe(done, failure)
