"""What every part does: it reports to its monitor, waits for what it needs, and stops in good order."""

import asyncio
from collections.abc import Callable, Coroutine
from contextlib import AsyncExitStack
from typing import Any, TypeVar

from structlog.typing import FilteringBoundLogger

from client.gateway.keys import Keys
from imonopoly.history.places import Place, Unreachable, holds_game, open_game
from imonopoly.history.reading import naming_damage
from imonopoly.history.stored_game import StoredGame
from imonopoly.hosting.host import allow_more_files
from imonopoly.hosting.logs import Voice, game_log
from imonopoly.hosting.stopping import until_stopped
from imonopoly.monitoring.monitor import Monitor
from imonopoly.monitoring.vitals import Vitals
from ledger.cluster import RETRY_SECONDS, Cluster
from ledger.tls import Tls

T = TypeVar("T")

_DATABASE_RETRY_SECONDS = 1


class Part:
    def __init__(self, voice: Voice, stack: AsyncExitStack, tasks: asyncio.TaskGroup) -> None:
        self.voice = voice
        self.stack = stack  # closed when the part stops
        self.vitals = Vitals()
        self._tasks = tasks

    def spawn(self, work: Coroutine[Any, Any, object]) -> None:
        """Until the part stops. If it fails, so does the part."""
        task = self._tasks.create_task(work)
        self.stack.push_async_callback(asyncio.wait, [task])
        self.stack.callback(task.cancel)

    def wait_for(self, what: str) -> None:
        if what != self.vitals.waiting_for:
            self.vitals.waiting_for = what
            self.voice.say(f"Waiting for {what}.")

    def report_ready(self) -> None:
        self.vitals.waiting_for = ""

    async def from_store(self, reach: Callable[[], T]) -> T:
        """The database may be started after the parts."""
        while True:
            try:
                return reach()
            except Unreachable as silence:
                self.wait_for(f"the database ({silence})")
            await asyncio.sleep(_DATABASE_RETRY_SECONDS)

    async def find_game(self, place: Place) -> StoredGame:
        while not await self.from_store(lambda: holds_game(place)):
            self.wait_for(f"the coordinator to make a game in {place}")
            await asyncio.sleep(RETRY_SECONDS)
        return await self.from_store(lambda: open_game(place))

    async def keep(self, stored: StoredGame, tls: Tls | None) -> Cluster:
        """For a part with ledgers there. It stops if another writer takes one of them."""
        self.stack.enter_context(naming_damage(stored.place))
        await self.stack.enter_async_context(stored.watched())
        log = self.stack.enter_context(game_log(stored, self.voice))
        return self.join(Keys((await self.from_store(stored.secrets)).keys), log, tls)

    def join(self, keys: Keys, log: FilteringBoundLogger, tls: Tls | None) -> Cluster:
        cluster = Cluster(keys.cluster, log, tls)
        self.vitals.cluster = lambda: cluster
        return cluster


def run(serve: Callable[[Part], Coroutine[Any, Any, None]], monitor: Monitor, voice: Voice) -> None:
    async def live() -> None:
        try:
            async with asyncio.TaskGroup() as tasks, AsyncExitStack() as stack:
                part = Part(voice, stack, tasks)
                if url := await stack.enter_async_context(monitor.serving(part.vitals)):
                    voice.say(f"Monitor: {url}")
                await serve(part)
        except ExceptionGroup as failures:
            first = failures.exceptions[0]
        else:
            return
        raise first

    allow_more_files()
    asyncio.run(until_stopped(live()))
    voice.say("Stopped.")
