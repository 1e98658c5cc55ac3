"""Ctrl-C, a closed terminal or a service manager's signal stops the host in good order, at any moment."""

import asyncio
import signal
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any

from ledger.postgres.interruption import STOPPING


async def until_stopped(work: Coroutine[Any, Any, None]) -> None:
    task, loop = asyncio.create_task(work), asyncio.get_running_loop()

    def stop() -> None:
        if not task.cancelling():  # a second Ctrl-C must not cut the closing short
            task.cancel()

    def on_signal(*_: object) -> None:
        STOPPING.set()
        loop.call_soon_threadsafe(stop)

    # With `signal.signal`, because Windows has no `add_signal_handler`.
    earlier = {number: signal.signal(number, on_signal) for number in _signals()}
    try:
        with suppress(asyncio.CancelledError):
            await task
    finally:
        STOPPING.clear()
        for number, handler in earlier.items():
            signal.signal(number, handler)


def _signals() -> list[int]:
    names = ["SIGINT", "SIGTERM", "SIGBREAK"]
    if hasattr(signal, "SIGHUP") and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # as `nohup` sets it
        names.append("SIGHUP")
    return [getattr(signal, name) for name in names if hasattr(signal, name)]
