"""`imonopoly gateway`. It stores nothing, so there may be any number, and each may be stopped at any time."""

import asyncio
import socket
from dataclasses import dataclass
from pathlib import Path

from client.gateway import programs, web
from client.gateway.keys import Holder, Role
from client.gateway.links import Links
from client.gateway.remote_room import RemoteRoom
from client.gateway.service import Gateway
from client.gateway.switchboard import Switchboard
from imonopoly.hosting import web_server
from imonopoly.hosting.bot_players import BotPlayers
from imonopoly.hosting.desks import every_desk
from imonopoly.hosting.host import where_programs_call
from imonopoly.hosting.lobby import choices
from imonopoly.hosting.network import Network
from imonopoly.hosting.shelf import GAMES, Shelf
from imonopoly.parts.process import Say, part_in
from ledger.refusals import Refusal, Why
from protos.cluster_pb2 import Arrangement
from protos.gateway_pb2 import ListChoicesResponse, SetUpRequest


@dataclass(frozen=True)
class Serving:
    coordinator: str
    bind: str
    grpc_port: int | None
    public_url: str | None
    bot_delay: float | None  # None leaves the bots to another gateway


class _FixedLobby:
    """A lone coordinator is set up by its own options."""

    def choices(self) -> ListChoicesResponse:
        return choices()

    def arrange(self, request: SetUpRequest) -> Arrangement:
        raise Refusal(Why.NOT_SERVED)


async def serve(path: Path, listener: socket.socket, serving: Serving, say: Say) -> None:
    async with part_in(path, say) as part:
        room = RemoteRoom(part.cluster, serving.coordinator)
        part.stack.push_async_callback(room.close)
        say(f"Waiting for the coordinator at {serving.coordinator}.")
        await room.changes.until(lambda: room.countries)
        network = Network(serving.bind, listener.getsockname()[1], serving.public_url)
        gateway = Gateway(room, Links(part.keys, network.url, network.own_url), part.cluster, _FixedLobby())
        switchboard = Switchboard(gateway)
        calls = programs.serving(switchboard, *where_programs_call(serving.bind, serving.grpc_port))
        say(f"gRPC: {await part.stack.enter_async_context(calls)}")
        desks = every_desk(Shelf(GAMES, part.folder, room))
        await part.stack.enter_async_context(
            web_server.serving(web.application(switchboard, desks), listener)
        )
        say(f"Join: {gateway.links.join}")
        say(f"Console: {gateway.links.to(Holder(Role.FACILITATOR), own=True)}")
        if serving.bot_delay is not None:
            await BotPlayers(gateway, part.folder.game, serving.bot_delay, part.cluster.log).play()
        await asyncio.Future()
