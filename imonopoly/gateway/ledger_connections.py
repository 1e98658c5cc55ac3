"""The gateway's connections to the ledgers. Each feeds what it observes into one room."""

import asyncio
from contextlib import aclosing

from structlog.typing import FilteringBoundLogger

from imonopoly.gateway.room_state.observed_room import ObservedRoom
from ledger.core import COORDINATOR
from ledger.transport.interface import (
    CALL_SECONDS,
    Call,
    Connection,
    LedgerUnreachable,
    Request,
    Response,
    Transport,
)
from ledger.transport.methods import DECIDE, OBSERVE
from ledger.transport.retrying import keep_streaming
from protos.cluster_pb2 import DecideRequest, ObserveRequest
from protos.commands_pb2 import Answer


class LedgerConnections:
    """It is given the coordinator's address, and learns those of the boards from the coordinator."""

    def __init__(self, transport: Transport, coordinator: str, log: FilteringBoundLogger) -> None:
        self.room = ObservedRoom()
        self.by_ledger: dict[str, Connection] = {}
        self._transport = transport
        self._log = log
        self._addresses: dict[str, str] = {}
        self._tasks: dict[str, asyncio.Task[None]] = {}
        self._connect(COORDINATOR, coordinator)

    async def call(
        self, ledger: str, method: Call[Request, Response], request: Request, seconds: float = CALL_SECONDS
    ) -> Response:
        if ledger not in self.by_ledger:
            raise LedgerUnreachable(ledger, "it has not registered")
        return await self.by_ledger[ledger].call(method, request, seconds)

    async def decide(self, ledger: str, request: DecideRequest) -> Answer:
        """Answers only once the room shows the outcome, so that nobody acts twice on an old view."""
        observed = self.room.ledgers[ledger]
        if ledger != COORDINATOR:  # a board opens a moment after the start
            await observed.changes.until_or(CALL_SECONDS / 2, lambda: observed.board)
        answer = (await self.call(ledger, DECIDE, request)).answer
        await observed.changes.until_or(1, lambda: observed.position >= answer.position)
        return answer

    async def aclose(self) -> None:
        for task in self._tasks.values():
            task.cancel()
        await asyncio.gather(*self._tasks.values(), return_exceptions=True)

    def _connect(self, ledger: str, address: str) -> None:
        if ledger in self._tasks:
            self._tasks[ledger].cancel()
        connection = self._transport.connect(ledger, address)
        self.by_ledger[ledger], self._addresses[ledger] = connection, address
        self._tasks[ledger] = asyncio.create_task(self._observe(ledger, connection))

    async def _observe(self, ledger: str, connection: Connection) -> None:
        async def attempt() -> None:
            restarted = True  # a new stream may come from a new process
            async with aclosing(connection.stream(OBSERVE, ObserveRequest())) as observations:
                async for observation in observations:
                    self.room.take(ledger, observation, restarted=restarted)
                    restarted = False
                    for country, address in observation.addresses.items() if ledger == COORDINATOR else ():
                        if self._addresses.get(country) != address:
                            self._connect(country, address)

        async with aclosing(connection):
            await keep_streaming(connection, attempt, self._log.bind(ledger=ledger), "observing")
