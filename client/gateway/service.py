"""The gateway's requests, whether they come by gRPC or over a WebSocket."""

import asyncio
import hashlib
from collections.abc import AsyncGenerator
from contextlib import suppress
from copy import copy
from typing import Any, Protocol

import grpc
import segno

from client.gateway.health import Health
from client.gateway.keys import Holder, Role
from client.gateway.links import Links
from client.gateway.pictures import Screen
from client.gateway.presence import Presence
from client.gateway.remote_room import RemoteRoom
from client.room import find_player
from client.routes import ROUTES, kind_of, ledger_for
from ledger.cluster import CALL_SECONDS, Cluster
from ledger.core import COORDINATOR
from ledger.histories import LONGEST_HISTORY
from ledger.refusals import Refusal, Why
from protos import gateway_pb2 as public
from protos.cluster_pb2 import (
    Arrangement,
    DecideRequest,
    ReadHistoryRequest,
    ReadPassportRequest,
    ReviewRequest,
    Told,
)
from protos.cluster_pb2_grpc import BoardServiceStub, CoordinatorServiceStub
from protos.commands_pb2 import Answer, Command, Undo
from protos.gateway_pb2_grpc import GatewayServiceServicer
from protos.views_pb2 import ConsoleView, Passport

LONGEST_ID = 64
PICTURE_SECONDS = 0.02  # changes within this time reach a screen as one picture
CONSOLE_SECONDS_A_TABLE = 0.005  # a console's picture grows with the room, so it comes less often
CONSOLE_LOOKS_SECONDS = 0.5
LONGEST_CODE = 1000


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
        self._presence = Presence()
        self._health = Health(room)

    async def Watch(
        self, request: public.WatchRequest, context: Any = None
    ) -> AsyncGenerator[public.WatchResponse]:
        if holder := self.holder_of(request.key):
            screen, links = Screen(self.room, holder, request.countries, request.acting_for), None
            with self._presence.of(holder):
                while not holder.is_revoked(self.room):
                    seen, anew, links = self.room.changes.count, links is not self.links, self.links
                    viewer = (
                        links.viewer(holder, self.room.countries) if anew or screen.is_new_game() else None
                    )
                    picture = screen.picture(viewer)
                    if holder.role is Role.FACILITATOR:
                        picture.console.CopyFrom(self._console())
                    yield public.WatchResponse(picture=picture)
                    await self._until_changed(seen, picture)
        yield public.WatchResponse(refusal=Refusal(Why.WRONG_KEY).sentence())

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
        if not (command.HasField("join") and answer.player):
            return public.SubmitResponse(answer=answer)
        # Its generation is the join's own position, so repeating an old join does not get round a revocation.
        key = self.keys.issue(Holder(Role.PLAYER, answer.player, answer.position))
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
        holder = self.seat_holder(request.player)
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

    async def ReviewTable(
        self, request: public.ReviewTableRequest, context: Any = None
    ) -> public.ReviewTableResponse:
        try:
            self._facilitator(request.key)
            country = ledger_for(self.room, Command(country=request.country, undo=Undo()))
            try:
                board = BoardServiceStub(self.room.ledgers[country].channel)
                found = await board.Review(
                    ReviewRequest(), metadata=self._cluster.metadata, timeout=CALL_SECONDS
                )
            except (KeyError, grpc.aio.AioRpcError) as error:
                raise Refusal(Why.UNREACHABLE, ledger=country) from error
        except Refusal as refusal:
            return public.ReviewTableResponse(refusal=refusal.sentence())
        review: public.ReviewTableResponse = found.review
        return review

    async def DrawCode(self, request: public.DrawCodeRequest, context: Any = None) -> public.DrawCodeResponse:
        try:
            self._facilitator(request.key)
            if len(request.text.encode()) > LONGEST_CODE:
                raise Refusal(Why.TEXT_TOO_LONG, most=LONGEST_CODE)
        except Refusal as refusal:
            return public.DrawCodeResponse(refusal=refusal.sentence())
        code = segno.make_qr(request.text, error="m")
        return public.DrawCodeResponse(image=code.svg_data_uri(scale=8, light="white"))

    def seat_holder(self, player: str) -> Holder:
        """Whom a key issued now for that seat is made out to."""
        found = find_player(self.room, player)
        return Holder(Role.PLAYER, player, found.key_generation if found else 0)

    def _console(self) -> ConsoleView:
        console = copy(self.room.ledgers[COORDINATOR].latest.console)
        console.absences.extend(self._presence.absences(self.room.world()))
        console.tables_shown.extend(self._presence.tables_shown())
        console.troubles.extend(self._health.troubles())
        return console

    async def _until_changed(self, seen: int, sent: public.Picture) -> None:
        if not sent.HasField("console"):
            await asyncio.sleep(PICTURE_SECONDS)
            await self.room.changes.since(seen)
            return
        await asyncio.sleep(max(PICTURE_SECONDS, CONSOLE_SECONDS_A_TABLE * len(self.room.countries)))
        # Who is connected and which ledger is down are not among the room's changes, or all would be woken.
        while self.room.changes.count == seen and self._console() == sent.console:
            with suppress(TimeoutError):
                async with asyncio.timeout(CONSOLE_LOOKS_SECONDS):
                    await self.room.changes.since(seen)

    async def _decide(self, ledger: str, request: DecideRequest) -> Answer:
        """Answers only once the room shows the outcome, so that nobody acts twice on an old picture."""
        room = self.room
        try:
            async with asyncio.timeout(CALL_SECONDS):
                await room.changes.until(lambda: ledger == COORDINATOR or room.board(ledger))
                observed = room.ledgers[ledger]
                response = await observed.stub.Decide(request, metadata=observed.metadata)
        except (TimeoutError, grpc.aio.AioRpcError) as error:
            raise Refusal(Why.UNREACHABLE, ledger=ledger) from error
        answer: Answer = response.answer
        with suppress(TimeoutError):
            async with asyncio.timeout(1):
                await room.changes.until(lambda: room.ledgers[ledger].view.position >= answer.position)
        return answer

    def holder_of(self, key: str) -> Holder | None:
        holder = self.keys.holder_of(key)
        return None if not holder or holder.is_revoked(self.room) else holder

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
