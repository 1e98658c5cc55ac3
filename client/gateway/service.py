"""The gateway's requests, whether they come by gRPC or over a WebSocket."""

import asyncio
import hashlib
from collections.abc import AsyncIterator
from contextlib import suppress
from copy import copy
from typing import Any, Protocol

import grpc

from client.gateway.keys import Holder, Role
from client.gateway.links import Links
from client.gateway.pictures import Screen
from client.gateway.remote_room import RemoteRoom
from client.room import find_player
from client.routes import ROUTES, kind_of, ledger_for
from ledger.cluster import CALL_SECONDS, Cluster
from ledger.core import COORDINATOR
from ledger.histories import LONGEST_HISTORY
from ledger.refusals import Refusal, Why
from protos import gateway_pb2 as public
from protos.cluster_pb2 import Arrangement, DecideRequest, ReadHistoryRequest, ReadPassportRequest, Told
from protos.cluster_pb2_grpc import CoordinatorServiceStub
from protos.commands_pb2 import Answer, Command
from protos.gateway_pb2_grpc import GatewayServiceServicer
from protos.views_pb2 import Passport

LONGEST_ID = 64
PICTURE_SECONDS = 0.02  # changes within this time reach a screen as one picture


class Lobby(Protocol):
    """Whoever hosts the game knows what games can be made of."""

    def choices(self) -> public.ListChoicesResponse: ...

    def arrange(self, request: public.SetUpRequest) -> Arrangement:
        """Raises a Refusal that names what is wrong."""


class Gateway(GatewayServiceServicer):
    def __init__(self, room: RemoteRoom, links: Links, cluster: Cluster, lobby: Lobby) -> None:
        self.room = room
        self.links = links
        self.keys = links.keys
        self._cluster = cluster
        self._lobby = lobby

    async def Watch(
        self, request: public.WatchRequest, context: Any = None
    ) -> AsyncIterator[public.WatchResponse]:
        try:
            holder = self._holder(request.key)
        except Refusal as refusal:
            yield public.WatchResponse(refusal=refusal.sentence())
            return
        screen = Screen(self.room, holder, request.countries)
        while True:
            seen = self.room.changes.count
            viewer = self.links.viewer(holder, self.room.countries) if screen.is_new_game() else None
            yield public.WatchResponse(picture=screen.picture(viewer))
            await asyncio.sleep(PICTURE_SECONDS)
            await self.room.changes.since(seen)

    async def Submit(self, request: public.SubmitRequest, context: Any = None) -> public.SubmitResponse:
        command = request.command
        try:
            holder = self._holder(request.key)
            if not 0 < len(command.id) <= LONGEST_ID or kind_of(command) not in ROUTES:
                raise Refusal(Why.MALFORMED)
            # A table's screen may be repeating the very command with which a player left that table.
            repeat_only = not holder.may(self.room, command)
            if repeat_only and holder.role is not Role.TABLE:
                raise Refusal(Why.NOT_ALLOWED)
            if command.HasField("join"):
                command = _named_after_joiner(command)
            answer = await self._decide(
                ledger_for(self.room, command),
                DecideRequest(actor=holder.actor, command=command, repeat_only=repeat_only),
            )
        except Refusal as refusal:
            self._cluster.log.info(
                "turned away", command_id=command.id[:LONGEST_ID], refusal=refusal.why.value
            )
            return public.SubmitResponse(answer=Answer(refusal=refusal.sentence()))
        joined = command.HasField("join") and answer.player
        key = self.keys.issue(Holder(Role.PLAYER, answer.player)) if joined else ""
        return public.SubmitResponse(answer=answer, player_key=key)

    async def ListChoices(
        self, request: public.ListChoicesRequest, context: Any = None
    ) -> public.ListChoicesResponse:
        try:
            self._facilitator(request.key)
        except Refusal as refusal:
            return public.ListChoicesResponse(refusal=refusal.sentence())
        return self._lobby.choices()

    async def SetUp(self, request: public.SetUpRequest, context: Any = None) -> public.SetUpResponse:
        try:
            actor = self._facilitator(request.key).actor
            answer = await self._decide(
                COORDINATOR, DecideRequest(actor=actor, arrangement=self._lobby.arrange(request))
            )
        except Refusal as refusal:
            return public.SetUpResponse(refusal=refusal.sentence())
        return public.SetUpResponse(refusal=answer.refusal if answer.HasField("refusal") else None)

    async def IssueKey(self, request: public.IssueKeyRequest, context: Any = None) -> public.IssueKeyResponse:
        try:
            self._facilitator(request.key)
            self._require_player(request.player)
        except Refusal as refusal:
            return public.IssueKeyResponse(refusal=refusal.sentence())
        holder = Holder(Role.PLAYER, request.player)
        return public.IssueKeyResponse(player_key=self.keys.issue(holder), url=self.links.to(holder))

    async def ShowPassport(
        self, request: public.ShowPassportRequest, context: Any = None
    ) -> public.ShowPassportResponse:
        try:
            if (holder := self._holder(request.key)).role is Role.GUEST:
                raise Refusal(Why.NOT_ALLOWED)
            asker = find_player(self.room, holder.id) if holder.role is Role.PLAYER else None
            if asker and asker.status == "waiting" and asker.id != request.player:
                raise Refusal(Why.NOT_ALLOWED)  # anyone with the room code can be a latecomer
            self._require_player(request.player)
            coordinator = CoordinatorServiceStub(self.room.ledgers[COORDINATOR].channel)
            read = ReadPassportRequest(player=request.player)
            found = await coordinator.ReadPassport(
                read, metadata=self._cluster.metadata, timeout=CALL_SECONDS
            )
        except Refusal as refusal:
            return public.ShowPassportResponse(refusal=refusal.sentence())
        except grpc.aio.AioRpcError:
            return public.ShowPassportResponse(
                refusal=Refusal(Why.UNREACHABLE, ledger=COORDINATOR).sentence()
            )
        hidden = holder.is_shared and found.withheld
        return public.ShowPassportResponse(
            passport=Passport(player=request.player) if hidden else found.passport
        )

    async def ShowHistory(
        self, request: public.ShowHistoryRequest, context: Any = None
    ) -> public.ShowHistoryResponse:
        read, metadata = ReadHistoryRequest(player=request.player), self._cluster.metadata
        told: list[Told] = []
        try:
            if not self._holder(request.key).acts_for(self.room, request.player):
                raise Refusal(Why.NOT_ALLOWED)
            for ledger, observed in list(self.room.ledgers.items()):
                try:
                    told += (
                        await observed.stub.ReadHistory(read, metadata=metadata, timeout=CALL_SECONDS)
                    ).told
                except grpc.aio.AioRpcError as error:
                    raise Refusal(Why.UNREACHABLE, ledger=ledger) from error
        except Refusal as refusal:
            return public.ShowHistoryResponse(refusal=refusal.sentence())
        told.sort(key=lambda item: item.order)
        return public.ShowHistoryResponse(news=[item.news for item in told[-LONGEST_HISTORY:]])

    async def _decide(self, ledger: str, request: DecideRequest) -> Answer:
        """Answers only once the room shows the outcome, so that nobody acts twice on an old picture."""
        room = self.room
        try:
            async with asyncio.timeout(CALL_SECONDS):
                await room.changes.until(lambda: ledger == COORDINATOR or room.board(ledger))
                response = await room.ledgers[ledger].stub.Decide(request, metadata=self._cluster.metadata)
        except (TimeoutError, grpc.aio.AioRpcError) as error:
            raise Refusal(Why.UNREACHABLE, ledger=ledger) from error
        answer: Answer = response.answer
        with suppress(TimeoutError):
            async with asyncio.timeout(1):
                await room.changes.until(lambda: room.ledgers[ledger].view.position >= answer.position)
        return answer

    def holder_of(self, key: str) -> Holder | None:
        return self.keys.holder_of(key)

    def _holder(self, key: str) -> Holder:
        if not (holder := self.holder_of(key)):
            raise Refusal(Why.WRONG_KEY)
        return holder

    def _facilitator(self, key: str) -> Holder:
        if (holder := self._holder(key)).role is not Role.FACILITATOR:
            raise Refusal(Why.NOT_ALLOWED)
        return holder

    def _require_player(self, id: str) -> None:
        if not find_player(self.room, id):
            raise Refusal(Why.NO_SUCH_PLAYER)


def _named_after_joiner(command: Command) -> Command:
    """All guests are one actor. Two who happen on the same id must not be handed the same seat."""
    named = copy(command)
    named.id = hashlib.sha256(repr((command.id, command.player, command.join.name)).encode()).hexdigest()[:32]
    return named
