"""`imonopoly coordinator`."""

import asyncio
from contextlib import ExitStack
from dataclasses import dataclass, field

from coordinator.service import CoordinatorNode
from coordinator.state import Phase
from imonopoly.gateway.remote_room import RemoteRoom
from imonopoly.server.games.coordinator_ledger import open_coordinator
from imonopoly.server.games.game_catalog import GAMES, GameCatalog
from imonopoly.server.games.game_options import GameOptions
from imonopoly.server.games.host_commands import HostCommands
from imonopoly.server.games.new_game import open_or_make, set_up_if_empty
from imonopoly.server.network import addresses
from imonopoly.server.parts.coordinator_services import PartsService, WelcomeService
from imonopoly.server.parts.forwarded_api import ForwardedApi
from imonopoly.server.parts.process import Part
from imonopoly.server.sleep_detection import AwakeTime
from imonopoly.storage.locations import holds_game
from imonopoly.storage.stored_game import StoredGame
from ledger.core import COORDINATOR
from ledger.tls import Tls
from protos.commands_pb2 import Command, Start
from protos.parts_pb2 import WelcomeResponse
from protos.parts_pb2_grpc import add_PartsServiceServicer_to_server, add_WelcomeServiceServicer_to_server


@dataclass(frozen=True)
class CoordinatorProcess:
    options: GameOptions
    options_given: bool  # for a new game
    start: bool
    bind: str
    port: int
    cluster_key: str | None = field(repr=False)
    tls: Tls | None

    async def serve(self, part: Part) -> None:
        """Unlike a host, it pauses nothing on coming back: the tables have played on without it."""
        options = self.options
        if not await part.from_store(lambda: holds_game(options.place)):
            options.check_head_count(starts_at_once=self.start)
        elif self.options_given:
            options.say_ignored(part.output)
        stored = await part.from_store(lambda: open_or_make(options))
        cluster = await part.keep(stored, self.tls)
        await part.from_store(lambda: part.stack.enter_context(stored.ledger_locked(COORDINATOR)))
        part.spawn((time := AwakeTime()).keep_running())  # nobody can play during a wait for the database
        ledger = open_coordinator(stored, time, part.stack.enter_context(ExitStack()))
        node = CoordinatorNode(ledger, cluster)
        part.stack.push_async_callback(node.stop)
        commands = HostCommands(node.decide)
        set_up_if_empty(options, stored, ledger)
        if self.start and ledger.state.phase is Phase.LOBBY:
            commands.insist(Command(start=Start(waive_passports=True)))

        forwarded_api = ForwardedApi(
            observe=lambda: RemoteRoom(cluster, _from_here(address)),
            shelve=lambda room: GameCatalog(GAMES, stored, room, commands.give),
        )
        part.stack.push_async_callback(forwarded_api.close)
        add_PartsServiceServicer_to_server(PartsService(ledger, forwarded_api), node.server)
        welcoming = WelcomeService(self.cluster_key, _welcome(stored), ledger)
        add_WelcomeServiceServicer_to_server(welcoming, node.server)
        address = await node.serve(self.bind, self.port)
        part.report_ready()
        part.output.say(f"Coordinator: {address}")
        await asyncio.Future()


def _welcome(stored: StoredGame) -> WelcomeResponse:
    secrets = stored.secrets()
    return WelcomeResponse(game=stored.game, keys=secrets.keys, seed=secrets.seed)


def _from_here(address: str) -> str:
    host, _, port = address.rpartition(":")
    return f"{addresses.LOOPBACK}:{port}" if host in (addresses.EVERYWHERE, "[::]") else address
