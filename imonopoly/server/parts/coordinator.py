"""`imonopoly coordinator`."""

import asyncio
from contextlib import ExitStack
from dataclasses import dataclass, field

from coordinator.service import CoordinatorNode
from coordinator.state import Phase
from imonopoly.gateway.ledger_connections import LedgerConnections
from imonopoly.server.games.coordinator_ledger import open_coordinator
from imonopoly.server.games.game_catalog import GameCatalog
from imonopoly.server.games.game_options import GameOptions
from imonopoly.server.games.game_stores import WORKING_GAMES, GamesFolder
from imonopoly.server.games.host_commands import accepted, as_facilitator
from imonopoly.server.games.new_game import open_or_make, set_up_if_empty
from imonopoly.server.network import addresses
from imonopoly.server.parts.coordinator_services import add_parts_service, add_welcome_service
from imonopoly.server.parts.forwarded_api import ForwardedApi
from imonopoly.server.parts.process import Part
from imonopoly.server.sleep_detection import AwakeTime
from imonopoly.storage.locations import holds_game, open_game
from imonopoly.storage.stored_game import StoredGame
from ledger.core import COORDINATOR
from ledger.transport.tls import Tls
from protos.commands_pb2 import Answer, Command, Start


@dataclass(frozen=True)
class CoordinatorProcess:
    game_options: GameOptions
    options_given: bool  # for a new game
    start: bool
    bind: str
    port: int
    cluster_key: str | None = field(repr=False)
    tls: Tls | None

    async def serve(self, part: Part) -> None:
        """Unlike a host, it pauses nothing on coming back: the tables have played on without it."""
        stored = await self._open_game(part)
        transport = await part.open_store(stored, self.tls)
        await part.lock(stored, COORDINATOR)
        part.spawn((time := AwakeTime()).keep_running())  # nobody can play during a wait for the database
        set_up_if_empty(self.game_options, stored)
        ledger = open_coordinator(stored, time, part.stack.enter_context(ExitStack()))
        node = CoordinatorNode(ledger, transport, part.log)

        async def give(command: Command) -> Answer:
            return await node.decide(as_facilitator(command))

        forwarded_api = ForwardedApi(
            GameCatalog(GamesFolder(WORKING_GAMES), stored, command=give),
            connect=lambda: LedgerConnections(transport, _from_here(address), part.log),
        )
        add_parts_service(node.handlers, ledger, forwarded_api)
        add_welcome_service(node.handlers, ledger, stored, self.cluster_key)
        address = await part.listen(node, transport, self.bind, self.port)
        part.stack.push_async_callback(forwarded_api.aclose)
        if self.start and ledger.state.phase is Phase.LOBBY:
            accepted(await give(Command(start=Start(waive_passports=True))))
        node.start(address)
        part.report_ready()
        part.output.say(f"Coordinator: {address}")
        await asyncio.Future()

    async def _open_game(self, part: Part) -> StoredGame:
        options = self.game_options
        if part.under_host:
            return await part.from_store(lambda: open_game(options.location))
        if not await part.from_store(lambda: holds_game(options.location)):
            options.check_head_count(starts_at_once=self.start)
        elif self.options_given:
            options.say_ignored(part.output)
        return await part.from_store(lambda: open_or_make(options))


def _from_here(address: str) -> str:
    host, _, port = address.rpartition(":")
    return f"{addresses.LOOPBACK}:{port}" if host in (addresses.EVERYWHERE, "[::]") else address
