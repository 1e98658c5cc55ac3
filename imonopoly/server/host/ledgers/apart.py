"""`host --apart`: the coordinator and each board in a process of its own, over gRPC on loopback."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, ExitStack, asynccontextmanager, closing, suppress

from structlog.typing import FilteringBoundLogger

from coordinator.core import WorldCore
from coordinator.state import Phase, WorldState
from imonopoly.bad_input import BadInput
from imonopoly.gateway.keys import Keys
from imonopoly.gateway.ledger_connections import LedgerConnections
from imonopoly.room import boards
from imonopoly.server.host.ledgers.child_processes import ChildProcesses
from imonopoly.server.host.ledgers.in_process import InProcessLedgers
from imonopoly.server.host.ledgers.interface import SETTLING_SECONDS, HostedLedgers
from imonopoly.server.host.ledgers.writable import WritableLedgers
from imonopoly.server.logs import Output
from imonopoly.server.network import addresses
from imonopoly.server.tasks import running
from imonopoly.storage.stored_game import StoredGame
from ledger.clock import ManualTime
from ledger.core import COORDINATOR
from ledger.log import MemoryLog
from ledger.refusals import Refusal, Why
from ledger.stored_ledger import StoredLedger
from ledger.transport.grpc_transport import GrpcTransport
from ledger.transport.interface import CALL_SECONDS, LedgerUnreachable
from ledger.writer import Ledger


class ApartLedgers(HostedLedgers):
    def __init__(self, stored: StoredGame, log: FilteringBoundLogger, output: Output) -> None:
        super().__init__(stored, log)
        self._children = ChildProcesses(stored.location, log, output)
        self._running = AsyncExitStack()
        self._changing = asyncio.Lock()
        self._is_closed = False
        with addresses.listen(addresses.LOOPBACK, 0) as free:
            self._port = free.getsockname()[1]  # the coordinator's, which it keeps through restarts

    async def serve(self, stack: AsyncExitStack) -> None:
        # Only a process that has every ledger can check them against each other, and recover their clocks.
        async with AsyncExitStack() as briefly:
            await (together := InProcessLedgers(self.stored, self._log)).serve(briefly)
            await together.until_shown()
        transport = GrpcTransport(Keys(self.stored.secrets().keys).cluster)
        self.connections = LedgerConnections(transport, f"{addresses.LOOPBACK}:{self._port}", self._log)
        stack.push_async_callback(self._close)
        await self._start_processes()

    def coordinator(self) -> Ledger[WorldState]:
        with closing(self.stored.open_log(COORDINATOR, writable=False)) as log:
            ledger = StoredLedger(COORDINATOR, WorldCore(), log, ManualTime(), self.seed)
            if ledger.state.phase is not Phase.LOBBY:
                return ledger  # only a lobby's log is read again
            # Its process may be writing, so the commits are read first, and none lacks its personal data.
            copy = MemoryLog.of(list(log.commits()), log.personal_data())
        return Ledger(COORDINATOR, WorldCore(), copy, ManualTime(), self.seed)

    @asynccontextmanager
    async def writing(self) -> AsyncIterator[WritableLedgers]:
        """A ledger has one writer, so the coordinator's process is stopped meanwhile."""
        async with self._changing:
            if self._is_closed:
                raise LedgerUnreachable(COORDINATOR, "the game has been closed")
            if self.coordinator().state.phase is not Phase.LOBBY:
                raise BadInput("the game has started", refusal=Refusal(Why.ALREADY_STARTED))
            try:
                await self._running.aclose()
                with ExitStack() as stores:
                    yield WritableLedgers(self.stored, stores)
            finally:
                await self._start_processes()
                await self._until_coordinator_is_back()

    async def _start_processes(self) -> None:
        coordinator = self._children.keep_running("The coordinator", "coordinator", "--port", str(self._port))
        await self._running.enter_async_context(running(coordinator, self._log))
        await self._running.enter_async_context(running(self._run_boards(), self._log))

    async def _run_boards(self) -> None:
        room = self.connections.room
        await room.changes.until(lambda: room.countries and room.world().phase != Phase.LOBBY)
        async with asyncio.TaskGroup() as tasks:
            for country in room.countries:
                arguments = country, "--coordinator", f"{addresses.LOOPBACK}:{self._port}"
                tasks.create_task(self._children.keep_running(f"The board of {country}", "node", *arguments))

    async def _until_coordinator_is_back(self) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(3 * CALL_SECONDS):
                await self.connections.by_ledger[COORDINATOR].ready()

    async def _close(self) -> None:
        room = self.connections.room

        def boards_have_paused() -> bool:
            return not any(board.clock.running for board in boards(room))

        async with self._changing, self._running:
            self._is_closed = True
            await self.pause()
            await room.changes.until_or(SETTLING_SECONDS, boards_have_paused)
            await self.connections.aclose()
