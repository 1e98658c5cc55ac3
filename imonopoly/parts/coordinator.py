"""`imonopoly coordinator`."""

import asyncio
from contextlib import ExitStack
from dataclasses import dataclass, field

from client.gateway.remote_room import RemoteRoom
from coordinator.service import CoordinatorNode
from coordinator.state import Phase
from imonopoly.history.places import holds_game
from imonopoly.history.stored_game import StoredGame
from imonopoly.hosting import addresses
from imonopoly.hosting.ledgers import open_coordinator
from imonopoly.hosting.making import open_or_make, set_up_if_empty
from imonopoly.hosting.opening import Opening
from imonopoly.hosting.own_commands import OwnCommands
from imonopoly.hosting.shelf import GAMES, Shelf
from imonopoly.hosting.waking import WakefulTime
from imonopoly.parts.back_office import BackOffice
from imonopoly.parts.process import Part
from imonopoly.parts.reception import Reception, Welcoming
from ledger.core import COORDINATOR
from ledger.tls import Tls
from protos.commands_pb2 import Command, Start
from protos.parts_pb2 import WelcomeResponse
from protos.parts_pb2_grpc import add_PartsServiceServicer_to_server, add_WelcomeServiceServicer_to_server


@dataclass(frozen=True)
class LoneCoordinator:
    opening: Opening
    options_given: bool  # for a new game
    start: bool
    bind: str
    port: int
    cluster_key: str | None = field(repr=False)
    tls: Tls | None

    async def serve(self, part: Part) -> None:
        """Unlike a host, it pauses nothing on coming back: the tables have played on without it."""
        opening = self.opening
        if not await part.from_store(lambda: holds_game(opening.place)):
            opening.check_head_count(starts_at_once=self.start)
        elif self.options_given:
            opening.say_ignored(part.voice)
        stored = await part.from_store(lambda: open_or_make(opening))
        cluster = await part.keep(stored, self.tls)
        await part.from_store(lambda: part.stack.enter_context(stored.ledger_locked(COORDINATOR)))
        part.spawn((time := WakefulTime()).keep_running())  # nobody can play during a wait for the database
        ledger = open_coordinator(stored, time, part.stack.enter_context(ExitStack()))
        node = CoordinatorNode(ledger, cluster)
        part.stack.push_async_callback(node.stop)
        commands = OwnCommands(node.decide)
        set_up_if_empty(opening, stored, ledger)
        if self.start and ledger.state.phase is Phase.LOBBY:
            commands.insist(Command(start=Start(waive_passports=True)))

        back_office = BackOffice(
            observe=lambda: RemoteRoom(cluster, _from_here(address)),
            shelve=lambda room: Shelf(GAMES, stored, room, commands.give),
        )
        part.stack.push_async_callback(back_office.close)
        add_PartsServiceServicer_to_server(Reception(ledger, back_office), node.server)
        welcoming = Welcoming(self.cluster_key, _welcome(stored), ledger)
        add_WelcomeServiceServicer_to_server(welcoming, node.server)
        address = await node.serve(self.bind, self.port)
        part.report_ready()
        part.voice.say(f"Coordinator: {address}")
        await asyncio.Future()


def _welcome(stored: StoredGame) -> WelcomeResponse:
    secrets = stored.secrets()
    return WelcomeResponse(game=stored.game, keys=secrets.keys, seed=secrets.seed)


def _from_here(address: str) -> str:
    host, _, port = address.rpartition(":")
    return f"{addresses.LOOPBACK}:{port}" if host in (addresses.EVERYWHERE, "[::]") else address
