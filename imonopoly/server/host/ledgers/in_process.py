"""The coordinator and all boards in the host's own process, calling each other with no network."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import (
    AsyncExitStack,
    ExitStack,
    asynccontextmanager,
    suppress,
)
from typing import Any

from board_node.service import BoardNode
from board_node.state import BoardState
from coordinator.service import CoordinatorNode
from coordinator.state import Phase, WorldState
from imonopoly.gateway.ledger_connections import LedgerConnections
from imonopoly.server.games.host_commands import as_facilitator
from imonopoly.server.host.ledgers.interface import SETTLING_SECONDS, HostedLedgers
from imonopoly.server.host.ledgers.writable import WritableLedgers
from imonopoly.server.tasks import running
from ledger.core import COORDINATOR
from ledger.log import Commit
from ledger.serving.node import Node
from ledger.store import StoreLost
from ledger.stored_ledger import StoredLedger
from ledger.transport.local import LocalTransport
from ledger.writer import Ledger
from protos.commands_pb2 import Command, Pause

POLL_SECONDS = 0.02


class InProcessLedgers(HostedLedgers):
    async def serve(self, stack: AsyncExitStack) -> None:
        self._transport = LocalTransport()
        self._writable = WritableLedgers(self.stored, stack.enter_context(ExitStack()))
        coordinator = self._writable.coordinator
        self._boards: list[StoredLedger[BoardState]] = []
        if coordinator.state.phase is not Phase.LOBBY:
            self._writable.open_board_logs(coordinator.state.nations)
            for country in coordinator.state.nations:
                self._boards.append(self._writable.load_board(country))
                await asyncio.sleep(0)  # each is read whole, and another game may be running meanwhile
        self._recover_clocks()
        coordinator.listeners.append(self._serve_boards_once_started)
        self._serving = await stack.enter_async_context(AsyncExitStack())
        await stack.enter_async_context(running(self._writable.time.keep_running(), self._log))
        self._coordinator_node = CoordinatorNode(coordinator, self._transport, self._log)
        self._address = self._serve(self._coordinator_node)
        await self._pause_now()  # the game was cut off, and nobody is at the tables yet
        self._serve_boards()
        stack.push_async_callback(self._pause_and_settle)
        self.connections = LedgerConnections(self._transport, self._address, self._log)
        stack.push_async_callback(self.connections.aclose)

    def coordinator(self) -> Ledger[WorldState]:
        return self._writable.coordinator

    @asynccontextmanager
    async def writing(self) -> AsyncIterator[WritableLedgers]:
        await self._coordinator_node.commits.until_unread()
        yield self._writable

    def _stored_position(self) -> int:
        return self._writable.coordinator.stored_position

    def _serve(self, node: Node[Any]) -> str:
        address = self._serving.enter_context(self._transport.serving(node.handlers))
        self._serving.push_async_callback(node.stop)
        self.nodes.append(node)
        node.start(address)
        return address

    def _serve_boards(self) -> None:
        for board in self._boards:
            self._serve(BoardNode(board, self._transport.connect(COORDINATOR, self._address), self._log))

    def _serve_boards_once_started(self, commit: Commit) -> None:
        state = self.coordinator().state
        if state.phase is not Phase.LOBBY and not self._boards:
            # All are loaded or none, so that after a failure the next commit tries again.
            self._boards = [self._writable.load_board(country) for country in state.nations]
            self._serve_boards()

    def _recover_clocks(self) -> None:
        """A ledger knows the time only of its own last commit, and a quiet one's may be long past."""
        ledgers: list[Ledger[Any]] = [self.coordinator(), *self._boards]
        reached_ms = max((ledger.recent[-1].game_ms for ledger in ledgers if ledger.recent), default=0)
        for ledger in ledgers:
            # A board stands still until it hears of the pause, which with many tables takes a while.
            ledger.clock.set(reached_ms, ledger.name == COORDINATOR and ledger.clock.running)

    async def _pause_now(self) -> None:
        if self.coordinator().clock.running:
            with suppress(StoreLost):  # the fence has closed, which stops the host
                await self._coordinator_node.decide(as_facilitator(Command(pause=Pause())))

    async def _pause_and_settle(self) -> None:
        """The pause makes each ledger record how far its clock had run."""
        await self._pause_now()
        for _ in range(int(SETTLING_SECONDS / POLL_SECONDS)):
            if self.stored.fence.why or not any(map(self._is_behind, self._boards)):
                break
            await asyncio.sleep(POLL_SECONDS)

    def _is_behind(self, board: Ledger[BoardState]) -> bool:
        return bool(self.coordinator().border_events(board.name, board.followed(COORDINATOR)))
