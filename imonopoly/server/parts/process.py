"""What every part does: it reports to its monitor, waits for what it needs, and stops cleanly."""

import asyncio
from collections.abc import Callable, Coroutine
from contextlib import AsyncExitStack
from typing import Any, TypeVar

from structlog.typing import FilteringBoundLogger

from imonopoly.gateway.keys import Keys
from imonopoly.server.logs import Output, game_log
from imonopoly.server.monitoring.monitor import Monitor
from imonopoly.server.monitoring.process_status import ProcessStatus
from imonopoly.server.open_files import allow_more_files
from imonopoly.server.signals import until_stopped
from imonopoly.storage.locations import holds_game, open_game
from imonopoly.storage.reading import damage_as_bad_input
from imonopoly.storage.stored_game import Location, StoredGame, Unreachable
from ledger.garbage_collection import put_off_full_collections
from ledger.serving.node import Node
from ledger.transport.grpc_transport import GrpcTransport
from ledger.transport.retrying import RETRY_SECONDS
from ledger.transport.tls import Tls

T = TypeVar("T")

_DATABASE_RETRY_SECONDS = 1


class Part:
    log: FilteringBoundLogger  # once it knows its game

    def __init__(
        self, output: Output, stack: AsyncExitStack, tasks: asyncio.TaskGroup, under_host: bool
    ) -> None:
        self.output = output
        self.stack = stack  # closed when the part stops
        self.under_host = under_host  # `host --apart` has started it
        self._nodes: list[Node[Any]] = []
        self.process_status = ProcessStatus(nodes=lambda: self._nodes)
        self._tasks = tasks

    def spawn(self, work: Coroutine[Any, Any, object]) -> None:
        """Runs `work` until the part stops. If it fails, so does the part."""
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

    async def find_game(self, location: Location) -> StoredGame:
        while not await self.from_store(lambda: holds_game(location)):
            self.wait_for(f"the coordinator to make a game in {location}")
            await asyncio.sleep(RETRY_SECONDS)
        return await self.from_store(lambda: open_game(location))

    async def open_store(self, stored: StoredGame, tls: Tls | None) -> GrpcTransport:
        """For a part with ledgers there. It stops if another writer takes one of them."""
        self.stack.enter_context(damage_as_bad_input(stored.location))
        await self.stack.enter_async_context(stored.watched())
        self.log = self.stack.enter_context(game_log(stored, self.output))
        return GrpcTransport(Keys((await self.from_store(stored.secrets)).keys).cluster, tls)

    async def lock(self, stored: StoredGame, ledger: str) -> None:
        await self.from_store(
            lambda: self.stack.enter_context(stored.ledger_locked(ledger, under_host=self.under_host))
        )

    async def listen(self, node: Node[Any], transport: GrpcTransport, bind: str, port: int) -> str:
        """Gives the address."""
        address = await self.stack.enter_async_context(transport.serving(node.handlers, bind, port))
        self.stack.push_async_callback(node.stop)
        self._nodes.append(node)
        return address


def run(
    serve: Callable[[Part], Coroutine[Any, Any, None]],
    monitor: Monitor,
    output: Output,
    *,
    under_host: bool = False,
) -> None:
    async def serve_monitored() -> None:
        try:
            async with asyncio.TaskGroup() as tasks, AsyncExitStack() as stack:
                part = Part(output, stack, tasks, under_host)
                if url := await stack.enter_async_context(monitor.serving(part.process_status)):
                    output.say(f"Monitor: {url}")
                await serve(part)
        except ExceptionGroup as failures:
            first = failures.exceptions[0]
        else:
            return
        raise first

    allow_more_files()
    put_off_full_collections()
    asyncio.run(until_stopped(serve_monitored(), or_input_ends=under_host))
    output.say("Stopped.")
