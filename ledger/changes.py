"""Waiting for something to change. A slow reader sees only the latest."""

import asyncio
from collections.abc import Callable
from contextlib import suppress


class Changes:
    """It costs nothing while nobody waits, so there can be one for each ledger, follower and screen."""

    __slots__ = ("_waiting", "count")

    def __init__(self) -> None:
        self.count = 0
        self._waiting: dict[asyncio.Future[None], None] = {}  # woken in the order in which they came

    def announce(self) -> None:
        self.count += 1
        if waiting := self._waiting:
            self._waiting = {}
            for future in waiting:
                if not future.done():
                    future.set_result(None)

    async def since(self, count: int) -> None:
        if self.count == count:
            future = asyncio.get_running_loop().create_future()
            self._waiting[future] = None
            try:
                await future
            finally:
                self._waiting.pop(future, None)

    async def until(self, condition: Callable[[], object]) -> None:
        while not condition():
            await self.since(self.count)

    async def until_or(self, seconds: float, condition: Callable[[], object]) -> None:
        """Gives up after that time. A timer is set only if the next turn of the loop does not do."""
        if not condition():
            await asyncio.sleep(0)
        if not condition():
            with suppress(TimeoutError):
                async with asyncio.timeout(seconds):
                    await self.until(condition)

    @staticmethod
    async def any_since(*seen: tuple["Changes", int]) -> None:
        if all(changes.count == count for changes, count in seen):
            future = asyncio.get_running_loop().create_future()
            for changes, _ in seen:
                changes._waiting[future] = None
            try:
                await future
            finally:
                for changes, _ in seen:
                    changes._waiting.pop(future, None)
