"""`imonopoly gateway`. It stores nothing, so there may be any number, and each may be stopped at any time."""

import asyncio
import socket
from dataclasses import dataclass
from typing import TYPE_CHECKING

from imonopoly.gateway.dispatcher import Dispatcher
from imonopoly.gateway.endpoints import web_app
from imonopoly.gateway.endpoints.http_api import HttpService
from imonopoly.gateway.keys import Identity, Keys, Role
from imonopoly.gateway.links import Links
from imonopoly.gateway.remote_room import RemoteRoom
from imonopoly.gateway.service import Gateway
from imonopoly.server.games.bot_runner import BotRunner
from imonopoly.server.games.game_catalog import GAMES, GameCatalog
from imonopoly.server.http_api import roster
from imonopoly.server.http_api.services import every_service
from imonopoly.server.logs import game_log, stream_log
from imonopoly.server.network.listen_options import ListenOptions
from imonopoly.server.parts.coordinator_connection import CoordinatorConnection, reaching_coordinator
from imonopoly.server.parts.forwarded_api import forwarded_services
from imonopoly.server.parts.gateway_heartbeats import HeartbeatSender
from imonopoly.server.parts.process import Part
from imonopoly.storage.locations import Place
from imonopoly.storage.stored_game import StoredGame
from ledger.cluster import CALL_SECONDS, Cluster
from ledger.refusals import Refusal
from protos.cluster_pb2 import Arrangement
from protos.gateway_pb2 import ListChoicesResponse, SetUpRequest
from protos.parts_pb2 import ArrangeRequest, OfferChoicesRequest
from protos.parts_pb2_grpc import PartsServiceStub

if TYPE_CHECKING:
    from protos.parts_pb2_grpc import PartsServiceAsyncStub


@dataclass(frozen=True)
class GatewayProcess:
    place: Place | None  # None asks the coordinator for all that the store would give
    uplink: CoordinatorConnection
    listen_options: ListenOptions
    listener: socket.socket
    bot_delay: float | None  # None leaves the bots to other gateways

    async def serve(self, part: Part) -> None:
        part.spawn(self.uplink.check_tls())
        stored = await part.find_game(self.place) if self.place else None
        game, keys, cluster = await self._join(part, stored)
        coordinator = PartsServiceStub(
            await part.stack.enter_async_context(cluster.channel(self.uplink.address))
        )
        room = RemoteRoom(cluster, self.uplink.address)
        part.stack.push_async_callback(room.close)
        network = self.listen_options.network(self.listener)
        links = Links(keys, network.url, network.own_url)
        gateway = Gateway(room, links, cluster, _RemoteLobby(coordinator, cluster))

        async def run_bots() -> None:
            await room.changes.until(lambda: room.countries)
            await BotRunner(gateway, game, self.bot_delay or 0, cluster.log).play()

        bots = None if self.bot_delay is None else run_bots
        part.spawn(HeartbeatSender(self.uplink, cluster, gateway.presence, bots).attend(coordinator))
        part.wait_for(f"the coordinator at {self.uplink.address}")
        await room.changes.until(lambda: room.countries)
        if stored:
            desks = every_service(GameCatalog(GAMES, stored, room))
        else:
            desks = [roster.desk(lambda: room), *forwarded_services(coordinator, cluster)]
        await self._open_doors(part, gateway, desks)
        await asyncio.Future()

    async def _join(self, part: Part, stored: StoredGame | None) -> tuple[str, Keys, Cluster]:
        if stored:
            game, keys = stored.game, Keys((await part.from_store(stored.secrets)).keys)
            log = game_log(stored, part.output)
        else:
            part.wait_for(f"the coordinator at {self.uplink.address}")
            welcome = await self.uplink.welcome(keeps_boards=False)
            game, keys = welcome.game, Keys(welcome.keys)
            log = stream_log(game, part.output)
        return game, keys, part.join(keys, part.stack.enter_context(log), self.uplink.tls)

    async def _open_doors(self, part: Part, gateway: Gateway, desks: list[HttpService]) -> None:
        dispatcher = Dispatcher(gateway)
        serving = self.listen_options.serving(
            dispatcher, web_app.application(dispatcher, desks), self.listener
        )
        grpc_address = await part.stack.enter_async_context(serving)
        part.process_status.presence = lambda: gateway.presence
        part.report_ready()
        part.output.say(f"gRPC: {grpc_address}")
        part.output.say_secret(f"Join: {gateway.links.join}")
        part.output.say_secret(f"Console: {gateway.links.to(Identity(Role.FACILITATOR), own=True)}")


class _RemoteLobby:
    """The coordinator has the set-up in force, and what it keeps of a facilitator's own boxes."""

    def __init__(self, coordinator: "PartsServiceAsyncStub", cluster: Cluster) -> None:
        self._coordinator = coordinator
        self._metadata = cluster.metadata

    async def choices(self) -> ListChoicesResponse:
        with reaching_coordinator():
            offered = await self._coordinator.OfferChoices(
                OfferChoicesRequest(), metadata=self._metadata, timeout=CALL_SECONDS
            )
        return offered.choices

    async def arrange(self, request: SetUpRequest) -> Arrangement:
        with reaching_coordinator():
            arranged = await self._coordinator.Arrange(
                ArrangeRequest(wish=request), metadata=self._metadata, timeout=CALL_SECONDS
            )
        if arranged.HasField("refusal"):
            raise Refusal.of(arranged.refusal)
        return arranged.arrangement
