"""Replays, exports and statements need the store. For a gateway without one, the coordinator makes them."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import suppress
from types import SimpleNamespace
from typing import TYPE_CHECKING

from google.protobuf.descriptor import MethodDescriptor
from google.protobuf.message import Message
from google.protobuf.message_factory import GetMessageClass

from imonopoly.gateway.endpoints.http_api import HttpService
from imonopoly.gateway.keys import Identity, Role
from imonopoly.gateway.remote_room import RemoteRoom
from imonopoly.server.games.game_catalog import GameCatalog
from imonopoly.server.http_api import archive, replay, statements
from imonopoly.server.parts.coordinator_connection import reaching_coordinator
from ledger.cluster import CALL_SECONDS, Cluster
from ledger.refusals import Refusal, Why
from protos import archive_pb2, debrief_pb2, replay_pb2
from protos.parts_pb2 import CallDeskRequest, CallDeskResponse, KeyHolder

if TYPE_CHECKING:
    from protos.parts_pb2_grpc import PartsServiceAsyncStub

PIECE_BYTES = 1 << 20
_SERVICES = (
    archive_pb2.DESCRIPTOR.services_by_name["ArchiveService"],
    replay_pb2.DESCRIPTOR.services_by_name["ReplayService"],
    debrief_pb2.DESCRIPTOR.services_by_name["StatementService"],
)


def forwarded_services(coordinator: "PartsServiceAsyncStub", cluster: Cluster) -> list[HttpService]:
    """The gateway's end. Its doorman has admitted each call."""

    def forwarding(method: MethodDescriptor) -> Callable[[Message, Identity], Awaitable[Message]]:
        async def forward(request: Message, identity: Identity) -> Message:
            call = CallDeskRequest(
                service=method.containing_service.name,
                method=method.name,
                request=request.SerializeToString(),
                holder=KeyHolder(role=identity.role, id=identity.id),
            )
            with reaching_coordinator():
                answers = [each async for each in coordinator.CallDesk(call, metadata=cluster.metadata)]
            if answers and answers[0].HasField("refusal"):
                raise Refusal.of(answers[0].refusal)
            return GetMessageClass(method.output_type).FromString(b"".join(each.piece for each in answers))

        return forward

    return [
        HttpService(
            service, SimpleNamespace(**{method.name: forwarding(method) for method in service.methods})
        )
        for service in _SERVICES
    ]


class ForwardedApi:
    """The coordinator's end. Its desks need the boards' views, so it opens only with the first call."""

    def __init__(
        self, shelve: Callable[[RemoteRoom], GameCatalog], observe: Callable[[], RemoteRoom]
    ) -> None:
        self._shelve = shelve
        self._observe = observe
        self._room: RemoteRoom | None = None
        self._desks: dict[str, HttpService] = {}

    async def answer(self, call: CallDeskRequest) -> AsyncIterator[CallDeskResponse]:
        try:
            response = (await self._work(call)).SerializeToString()
        except Refusal as refusal:
            yield CallDeskResponse(refusal=refusal.sentence())
            return
        for start in range(0, len(response), PIECE_BYTES):
            yield CallDeskResponse(piece=response[start : start + PIECE_BYTES])

    async def close(self) -> None:
        if self._room:
            await self._room.close()

    async def _work(self, call: CallDeskRequest) -> Message:
        await self._open()
        desk = self._desks[call.service]
        request = GetMessageClass(desk.service.methods_by_name[call.method].input_type).FromString(
            call.request
        )
        # Other games, and new ones, would lie in a folder that nobody at a gateway can reach.
        other_game: str = getattr(request, "game", "")
        if other_game or call.method == "ForkGame":
            raise Refusal(Why.NOT_SERVED)
        identity = Identity(Role(call.holder.role), call.holder.id)
        response: Message = await getattr(desk.handlers, call.method)(request, identity)
        return response

    async def _open(self) -> None:
        if not (room := self._room):
            room = self._room = self._observe()
            catalog = self._shelve(room)
            desks = archive.desk(catalog), replay.desk(catalog, hosted=False), statements.desk(catalog)
            self._desks = {desk.service.name: desk for desk in desks}
        with suppress(TimeoutError):  # the store can be read even while a node is down
            async with asyncio.timeout(CALL_SECONDS / 2):
                await room.changes.until(room.is_whole)
