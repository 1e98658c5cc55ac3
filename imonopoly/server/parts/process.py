"""What every part does: it reports to its monitor, waits for what it needs, and stops in good order."""

import asyncio
from collections.abc import Callable, Coroutine
from contextlib import AsyncExitStack
from typing import Any, TypeVar

from structlog.typing import FilteringBoundLogger

from imonopoly.gateway.keys import Keys
from imonopoly.server.host.main import allow_more_files
from imonopoly.server.logs import Output, game_log
from imonopoly.server.monitoring.monitor import Monitor
from imonopoly.server.monitoring.process_status import ProcessStatus
from imonopoly.server.signals import until_stopped
from imonopoly.storage.locations import Place, Unreachable, holds_game, open_game
from imonopoly.storage.reading import naming_damage
from imonopoly.storage.stored_game import StoredGame
from ledger.cluster import RETRY_SECONDS, Cluster
from ledger.tls import Tls

T = TypeVar("T")

_DATABASE_RETRY_SECONDS = 1


class Part:
    def __init__(self, output: Output, stack: AsyncExitStack, tasks: asyncio.TaskGroup) -> None:
        self.output = output
        self.stack = stack  # closed when the part stops
        self.process_status = ProcessStatus()
        self._tasks = tasks

    def spawn(self, work: Coroutine[Any, Any, object]) -> None:
        """Until the part stops. If it fails, so does the part."""
        task = self._tasks.create_task(work)
        self.stack.push_async_callback(asyncio.wait, [task])
        self.stack.callback(task.cancel)

    def wait_for(self, what: str) -> None:
        if what != self.process_status.waiting_for:
            self.process_status.waiting_for = what
            self.output.say(f"Waiting for {what}.")

    def report_ready(self) -> None:
        self.process_status.waiting_for = ""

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
        log = self.stack.enter_context(game_log(stored, self.output))
        return self.join(Keys((await self.from_store(stored.secrets)).keys), log, tls)

    def join(self, keys: Keys, log: FilteringBoundLogger, tls: Tls | None) -> Cluster:
        cluster = Cluster(keys.cluster, log, tls)
        self.process_status.cluster = lambda: cluster
        return cluster


def run(serve: Callable[[Part], Coroutine[Any, Any, None]], monitor: Monitor, output: Output) -> None:
    async def live() -> None:
        try:
            async with asyncio.TaskGroup() as tasks, AsyncExitStack() as stack:
                part = Part(output, stack, tasks)
                if url := await stack.enter_async_context(monitor.serving(part.process_status)):
                    output.say(f"Monitor: {url}")
                await serve(part)
        except ExceptionGroup as failures:
            first = failures.exceptions[0]
        else:
            return
        raise first

    allow_more_files()
    asyncio.run(until_stopped(live()))
    output.say("Stopped.")
