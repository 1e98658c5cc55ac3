"""Spreads a burst of work over several passes of the event loop, which reads its sockets only between two.

A pause wakes every board at once, and a fixing every screen. Each is quick, but together they are not.
"""

import asyncio
import threading
import time
from collections import deque

LONGEST_PASS_SECONDS = 0.004
WOKEN_IN_A_PASS = 20


class _Turns(threading.local):
    def __init__(self) -> None:
        self.loop: asyncio.AbstractEventLoop | None = None  # None until somebody has asked in this pass
        self.pass_ends_at = 0.0
        self.waiting: deque[asyncio.Future[None]] = deque()


_turns = _Turns()


def is_pass_full() -> bool:
    """A pass is timed from when this is first asked in it."""
    if _turns.loop and time.perf_counter() <= _turns.pass_ends_at:
        return False
    if _turns.loop is (loop := asyncio.get_running_loop()):
        return True
    _turns.loop, _turns.pass_ends_at = loop, time.perf_counter() + LONGEST_PASS_SECONDS
    loop.call_soon(_end_pass)
    return False


def is_in_burst() -> bool:
    return bool(_turns.waiting)


async def wait_for_turn() -> None:
    join = _turns.waiting.append
    while is_pass_full():
        join(turn := asyncio.get_running_loop().create_future())
        await turn
        join = _turns.waiting.appendleft


def _end_pass() -> None:
    _turns.loop, waiting = None, _turns.waiting
    for _ in range(min(WOKEN_IN_A_PASS, len(waiting))):
        if not (turn := waiting.popleft()).done():
            turn.set_result(None)
    if waiting:
        is_pass_full()  # so that the next pass ends too
