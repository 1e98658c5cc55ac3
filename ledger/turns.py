"""Spreads a burst of work over several passes of the event loop, which reads its sockets only between two.

A pause wakes every board at once, and a fixing every screen. Each is quick, but together they are not.
"""

import asyncio
import threading
import time
from collections import deque

LONGEST_PASS_SECONDS = 0.004
WOKEN_IN_A_PASS = 20
# Ledgers go first, so that a screen gets a burst as one update. But bots can keep the ledgers busy for ever.
PASSES_TO_ONE_FOR_SCREENS = 6


class _Turns(threading.local):
    def __init__(self) -> None:
        self.loop: asyncio.AbstractEventLoop | None = None  # None until somebody has asked in this pass
        self.pass_ends_at = 0.0
        self.passes = 0
        self.ledgers: deque[asyncio.Future[None]] = deque()  # that are waiting
        self.screens: deque[asyncio.Future[None]] = deque()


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
    return bool(_turns.ledgers or _turns.screens)


async def wait_for_turn(*, is_screen: bool = False) -> None:
    waiting = _turns.screens if is_screen else _turns.ledgers
    join, must_wait = waiting.append, is_pass_full() or (is_screen and is_in_burst())
    while must_wait:
        join(turn := asyncio.get_running_loop().create_future())
        await turn
        join, must_wait = waiting.appendleft, is_pass_full()


def _end_pass() -> None:
    _turns.loop, _turns.passes = None, _turns.passes + 1
    is_for_screens = _turns.passes % PASSES_TO_ONE_FOR_SCREENS == 0
    waiting = (is_for_screens and _turns.screens) or _turns.ledgers or _turns.screens
    for _ in range(min(WOKEN_IN_A_PASS, len(waiting))):
        if not (turn := waiting.popleft()).done():
            turn.set_result(None)
    if is_in_burst():
        is_pass_full()  # so that the next pass ends too
