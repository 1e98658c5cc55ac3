"""`imonopoly node`: the boards of one or several countries."""

import asyncio
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from board_node.core import BoardCore
from board_node.service import BoardNode
from imonopoly.bad_input import BadInput
from imonopoly.server.network import addresses
from imonopoly.server.parts.coordinator_access import HOST, CoordinatorAccess
from imonopoly.server.parts.methods import AWAIT_START
from imonopoly.server.parts.process import Part
from imonopoly.server.parts.shards import Shard
from imonopoly.server.sleep_detection import AwakeTime
from imonopoly.storage.folder import GameFolder, locked
from imonopoly.storage.locations import holds_game
from imonopoly.storage.stored_game import InUse, Location, StoredGame, first_files
from ledger.core import COORDINATOR
from ledger.store import StoredLog
from ledger.stored_ledger import StoredLedger
from ledger.transport.grpc_transport import GrpcTransport
from ledger.transport.retrying import RETRY_SECONDS
from protos.parts_pb2 import AwaitStartRequest, WelcomeResponse


@dataclass(frozen=True)
class NodeProcess:
    location: Location
    shard: Shard
    coordinator: CoordinatorAccess
    bind: str
    port: int  # the first country's, and the others take those after it; 0 for any
    known_as: str  # the name by which the other parts reach this machine, if it is not `bind`

    async def serve(self, part: Part) -> None:
        part.spawn(self.coordinator.check_tls())
        stored = await self._find_game(part)
        transport = await part.open_store(stored, self.coordinator.tls)
        for offset, country in enumerate(await self._countries(part, stored, transport)):
            port = self.port and self.port + offset
            addresses.listen(self.bind, port).close()  # gRPC would not say what is wrong with it
            node = await self._open_board(part, stored, transport, country)
            address = await part.listen(node, transport, self.bind, port)
            address = f"{self.known_as}:{address.rpartition(':')[2]}" if self.known_as else address
            node.start(address)
            part.output.say(f"Node {country}: {address}")
            part.spawn(self._stop_if_rejected(node))
        part.report_ready()
        await asyncio.Future()

    async def _find_game(self, part: Part) -> StoredGame:
        """A store that holds the game has its secrets too, and so the node can start with no coordinator."""
        if not self.coordinator.key:
            return await part.find_game(self.location)
        if await part.from_store(lambda: holds_game(self.location)):
            part.spawn(self.coordinator.welcome(keeps_boards=True))  # a wrong key should not go unnoticed
        else:
            part.wait_for(f"the coordinator at {self.coordinator.address}")
            welcome = await self.coordinator.welcome(keeps_boards=True)
            if isinstance(self.location, Path):
                await _make_folder(self.location, welcome)
            elif not await part.from_store(lambda: holds_game(self.location)):
                raise BadInput(
                    f"{self.location}: the coordinator at {self.coordinator.address} keeps its game elsewhere"
                )
        return await part.find_game(self.location)

    async def _countries(self, part: Part, stored: StoredGame, transport: GrpcTransport) -> Sequence[str]:
        named = self.shard.named
        begun = await part.from_store(lambda: all(map(stored.has_begun, named)))
        if named and begun:
            return named
        part.output.say(f"Waiting for the game to start at {self.coordinator.address}.")
        part.report_ready()  # a lobby may last for days, and a rollout must not wait for it
        started = await self.coordinator.call_until_answered(transport, AWAIT_START, AwaitStartRequest())
        if not (countries := self.shard.among(started.countries)):
            part.output.say("The game has fewer countries than nodes, and none is left for this one.")
        return countries

    async def _open_board(
        self, part: Part, stored: StoredGame, transport: GrpcTransport, country: str
    ) -> BoardNode:
        await part.lock(stored, country)
        log = await part.from_store(lambda: _log_of(stored, country))
        part.stack.callback(log.close)
        part.spawn((time := AwakeTime()).keep_running())  # nobody can play during a wait for the database
        ledger = StoredLedger(country, BoardCore(), log, time, stored.secrets().seed)
        return BoardNode(ledger, transport.connect(COORDINATOR, self.coordinator.address), part.log)

    async def _stop_if_rejected(self, node: BoardNode) -> None:
        why = await asyncio.shield(node.rejected)
        raise BadInput(f"the coordinator at {self.coordinator.address} turns this node away: {why}")


def checked_name(known_as: str, bind: str) -> str:
    """Gives the name as it is written before a port."""
    if not known_as and bind in (addresses.EVERYWHERE, "::"):
        raise BadInput(f"with --bind {bind}, say by --known-as how the other parts reach this machine")
    name = f"[{known_as}]" if known_as.count(":") > 1 and not known_as.startswith("[") else known_as
    if name and not re.fullmatch(HOST, name):
        raise BadInput(f'--known-as takes a name or an address, with no port, not "{known_as}"')
    return name


async def _make_folder(path: Path, welcome: WelcomeResponse) -> None:
    """Another node may be doing the same in it."""
    while not GameFolder.holds_game(path):
        with suppress(InUse), locked(path):
            if not GameFolder.holds_game(path):
                GameFolder.create_from(path, first_files(welcome.game, welcome.seed, welcome.keys))
            return
        await asyncio.sleep(RETRY_SECONDS)


def _log_of(stored: StoredGame, country: str) -> StoredLog:
    """Beside the coordinator's ledger, a missing one is a lost one. Elsewhere it is made here."""
    if stored.has_ledger(COORDINATOR):
        return stored.open_log(country, writable=True)
    return stored.create_log(country)
