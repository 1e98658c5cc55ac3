"""What a host can do with its game's ledgers, wherever they run."""

from abc import ABC, abstractmethod
from contextlib import AbstractAsyncContextManager, AsyncExitStack
from typing import Any

from structlog.typing import FilteringBoundLogger

from coordinator.state import WorldState
from imonopoly.gateway.ledger_connections import LedgerConnections
from imonopoly.server.games.host_commands import accepted, as_facilitator
from imonopoly.server.host.ledgers.writable import WritableLedgers
from imonopoly.setup.plan import Plan
from imonopoly.storage.reading import damage_as_bad_input
from imonopoly.storage.stored_game import StoredGame
from ledger.core import COORDINATOR
from ledger.serving.node import Node
from ledger.store import Unwritable
from ledger.transport.interface import LedgerUnreachable
from ledger.transport.methods import DECIDE
from ledger.transport.retrying import RETRY_SECONDS
from ledger.writer import Ledger
from protos.commands_pb2 import Answer, Command, Pause

SETTLING_SECONDS = 2  # for which a host that stops waits until the boards have stored the pause


class HostedLedgers(ABC):
    connections: LedgerConnections  # once they are served

    def __init__(self, stored: StoredGame, log: FilteringBoundLogger) -> None:
        self.stored = stored
        self.seed = stored.secrets().seed
        self.nodes: list[Node[Any]] = []  # those in this process
        self._log = log

    @abstractmethod
    async def serve(self, stack: AsyncExitStack) -> None:
        """Serves them until `stack` is closed. A running game is paused at the beginning and at the end."""

    @abstractmethod
    def coordinator(self) -> Ledger[WorldState]:
        """The coordinator's ledger as it is now, only for reading."""

    @abstractmethod
    def writing(self) -> AbstractAsyncContextManager[WritableLedgers]:
        """For a change in the lobby that takes several commits. The block must await nothing."""

    def plan(self) -> Plan:
        return Plan.of((lobby := self.coordinator()).state, lobby.personal_data)

    async def give(self, command: Command) -> Answer:
        """Sends the coordinator a command in the facilitator's name."""
        try:
            return (await self.connections.call(COORDINATOR, DECIDE, as_facilitator(command))).answer
        except LedgerUnreachable as error:
            return Answer(refusal=error.sentence())

    async def insist(self, command: Command) -> Answer:
        """Like `give`, but a refusal raises BadInput."""
        return accepted(await self.give(command))

    async def pause(self) -> None:
        if self.connections.room.world().clock.running:
            await self.give(Command(pause=Pause()))

    async def until_shown(self) -> None:
        """Waits until screens can see every board, and all that the coordinator has decided so far."""
        room = self.connections.room

        def is_shown() -> bool:
            return room.world().position >= position and room.is_whole()

        with damage_as_bad_input(self.stored.location):
            position = self._stored_position()
            while not is_shown():
                for node in self.nodes:
                    if node.halted and not node.ledger.stored_position:
                        raise Unwritable(node.ledger.name, "its opening was not stored", self.stored.KIND)
                await room.changes.until_or(RETRY_SECONDS, is_shown)

    def _stored_position(self) -> int:
        return self.coordinator().state.position
