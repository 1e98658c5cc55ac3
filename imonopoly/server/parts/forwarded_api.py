"""Replays, exports and statements need the store. For a gateway without one, the coordinator makes them."""

from collections.abc import AsyncGenerator, Awaitable, Callable
from types import SimpleNamespace

from google.protobuf.descriptor import MethodDescriptor
from google.protobuf.message import Message
from google.protobuf.message_factory import GetMessageClass

from imonopoly.gateway.endpoints.http_api import HttpService
from imonopoly.gateway.identity import Identity, Role
from imonopoly.gateway.ledger_connections import LedgerConnections
from imonopoly.server.games.game_catalog import GameCatalog
from imonopoly.server.http_api import archive, comparison, credit, presentation, replay, statements
from imonopoly.server.parts.methods import FORWARD_API_CALL
from ledger.refusals import Refusal, Why
from ledger.transport.interface import CALL_SECONDS, Connection
from protos import archive_pb2, courses_pb2, credit_pb2, debrief_pb2, presenting_pb2, replay_pb2
from protos.parts_pb2 import CallDeskRequest, CallDeskResponse, KeyHolder

PIECE_BYTES = 1 << 20
_SERVICES = (
    archive_pb2.DESCRIPTOR.services_by_name["ArchiveService"],
    courses_pb2.DESCRIPTOR.services_by_name["ComparisonService"],
    credit_pb2.DESCRIPTOR.services_by_name["CreditService"],
    presenting_pb2.DESCRIPTOR.services_by_name["PresentationService"],
    replay_pb2.DESCRIPTOR.services_by_name["ReplayService"],
    debrief_pb2.DESCRIPTOR.services_by_name["StatementService"],
)


def forwarded_services(coordinator: Connection) -> list[HttpService]:
    """The gateway's end. It has checked the permission for each call."""

    def forwarding(method: MethodDescriptor) -> Callable[[Message, Identity], Awaitable[Message]]:
        async def forward(request: Message, identity: Identity) -> Message:
            call = CallDeskRequest(
                service=method.containing_service.name,
                method=method.name,
                request=request.SerializeToString(),
                holder=KeyHolder(role=identity.role, id=identity.id),
            )
            answers = [each async for each in coordinator.stream(FORWARD_API_CALL, call)]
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
    """The coordinator's end. It needs the boards' views, and observes them only from the first call on."""

    def __init__(self, catalog: GameCatalog, connect: Callable[[], LedgerConnections]) -> None:
        self._catalog = catalog
        self._connect = connect
        self._connections: LedgerConnections | None = None
        served = [api.service(catalog) for api in (archive, comparison, credit, presentation, statements)]
        served.append(replay.service(catalog, hosted=False))
        self._services = {each.service.name: each for each in served}

    async def answer(self, call: CallDeskRequest) -> AsyncGenerator[CallDeskResponse]:
        try:
            response = (await self._work(call)).SerializeToString()
        except Refusal as refusal:
            yield CallDeskResponse(refusal=refusal.sentence())
            return
        for start in range(0, len(response), PIECE_BYTES):
            yield CallDeskResponse(piece=response[start : start + PIECE_BYTES])

    async def aclose(self) -> None:
        if self._connections:
            await self._connections.aclose()

    async def _work(self, call: CallDeskRequest) -> Message:
        await self._until_boards_are_seen()
        served = self._services[call.service]
        request = GetMessageClass(served.service.methods_by_name[call.method].input_type).FromString(
            call.request
        )
        # Other games, and new ones, would lie in a folder that nobody at a gateway can reach.
        other_game = request.wish.games if hasattr(request, "wish") else getattr(request, "game", "")
        if other_game or call.method == "ForkGame":
            raise Refusal(Why.NOT_SERVED)
        identity = Identity(Role(call.holder.role), call.holder.id)
        response: Message = await getattr(served.handlers, call.method)(request, identity)
        return response

    async def _until_boards_are_seen(self) -> None:
        """It gives up after a while, because the store can be read even while a node is down."""
        self._connections = self._connections or self._connect()
        room = self._catalog.room = self._connections.room
        await room.changes.until_or(CALL_SECONDS / 2, room.is_whole)
