"""The gateway of one game. Each call has passed the doorman, and refuses by raising a Refusal."""

import hashlib
import secrets
from collections.abc import AsyncGenerator, Iterator
from contextlib import contextmanager, suppress
from copy import copy
from typing import Protocol

import grpc
import segno

from imonopoly.gateway.callers import Caller
from imonopoly.gateway.command_permissions import may_send
from imonopoly.gateway.keys import Identity, Role
from imonopoly.gateway.links import Links
from imonopoly.gateway.remote_room import Line, RemoteRoom
from imonopoly.gateway.room_state.subscribers import Inbox
from imonopoly.gateway.updates.presence import Presence
from imonopoly.gateway.updates.update_streams import UpdateStreams
from imonopoly.room import find_player
from imonopoly.routing import ledger_for
from ledger.cluster import CALL_SECONDS, Cluster, outliving_channel
from ledger.commands import COMMANDS, kind_of
from ledger.core import COORDINATOR
from ledger.histories import LONGEST_HISTORY
from ledger.refusals import Refusal, Why
from protos import cluster_pb2 as rpc
from protos import gateway_pb2 as public
from protos.cluster_pb2_grpc import BoardServiceStub, CoordinatorServiceStub
from protos.commands_pb2 import (
    Answer,
    Command,
    RevokeKey,
    Undo,
)
from protos.views_pb2 import Passport

LONGEST_ID = 64
LONGEST_CODE = 1000


class Lobby(Protocol):
    """Whoever hosts the game knows what games can be made of."""

    async def choices(self) -> public.ListChoicesResponse: ...

    async def arrange(self, request: public.SetUpRequest) -> rpc.Arrangement:
        """Raises a Refusal that names what is wrong."""


class Gateway:
    def __init__(self, room: RemoteRoom, links: Links, cluster: Cluster, lobby: Lobby) -> None:
        self.room = room
        self.links = links
        self.keys = links.keys
        self.keys.room = room
        self.presence = Presence()
        self._log = cluster.log
        self._lobby = lobby
        self._streams = UpdateStreams(room, lambda: self.links, self.presence)

    def identify(self, key: str) -> Identity | None:
        identity = self.keys.identify(key)
        return identity and self.keys.standing(identity, self.room)

    def Watch(self, request: public.WatchRequest, identity: Identity, inbox: Inbox) -> AsyncGenerator[bytes]:
        return self._streams.stream(request, identity, inbox, lambda: self.identify(request.key))

    async def note_arrival(self, identity: Identity) -> None:
        """A seat's new phone shuts the old one out. If the coordinator is down, its next watch will."""
        player = self.room.player(identity.id) if identity.role is Role.PLAYER else None
        if player and player.offered_key == identity.generation > 0:
            command = Command(player=player.id, revoke_key=RevokeKey(arrived=identity.generation))
            with suppress(Refusal):
                await self._decide(COORDINATOR, rpc.DecideRequest(actor=identity.actor, command=command))

    async def join(
        self, request: public.SubmitRequest, identity: Identity, caller: Caller
    ) -> public.SubmitResponse:
        """A device holds one seat. A table's screen is no one's device, and seats those who have none."""
        if identity.acts_for_others:
            return await self.Submit(request, identity)
        joining, earlier = _named_after_joiner(request.command).id, caller.joined_by
        if identity.role is Role.PLAYER or earlier not in ("", joining):
            raise Refusal(Why.ONE_SEAT)
        caller.joined_by = joining  # before the wait, since gRPC calls come side by side
        response = await self.Submit(request, identity)
        if not response.player_key:
            caller.joined_by = earlier
        return response

    async def Submit(self, request: public.SubmitRequest, identity: Identity) -> public.SubmitResponse:
        command = request.command
        try:
            answer = await self._pass_on(command, identity)
        except Refusal as refusal:
            self._log.info("turned away", command_id=command.id[:LONGEST_ID], refusal=refusal.why.value)
            return public.SubmitResponse(answer=Answer(refusal=refusal.sentence()))
        if observed := self.room.ledgers.get(answer.ledger):  # the sender waits to see it
            self.room.subscribers.make_sure(identity.id, answer.ledger, observed.revision)
        if command.replace_key.screen == Role.FACILITATOR and not answer.HasField("refusal"):
            if not identity.confined:
                self.keys.on_console_replaced(answer.position)
            key = self.keys.issue(Identity(Role.FACILITATOR, generation=answer.position))
            return public.SubmitResponse(answer=answer, facilitator_key=key)
        if not (command.HasField("join") and answer.player):
            return public.SubmitResponse(answer=answer)
        # Its generation is the join's own position, so repeating an old join does not get round a revocation.
        key = self.keys.issue(Identity(Role.PLAYER, answer.player, answer.position))
        return public.SubmitResponse(answer=answer, player_key=key)

    async def ListChoices(
        self, request: public.ListChoicesRequest, identity: Identity
    ) -> public.ListChoicesResponse:
        return await self._lobby.choices()

    async def SetUp(self, request: public.SetUpRequest, identity: Identity) -> public.SetUpResponse:
        asked = rpc.DecideRequest(actor=identity.actor, arrangement=await self._lobby.arrange(request))
        answer = await self._decide(COORDINATOR, asked)
        return public.SetUpResponse(refusal=answer.refusal if answer.HasField("refusal") else None)

    async def IssueKey(self, request: public.IssueKeyRequest, identity: Identity) -> public.IssueKeyResponse:
        if not (player := find_player(self.room, request.player)):
            raise Refusal(Why.NO_SUCH_PLAYER)
        if not identity.acts_for(self.room, player.id):
            raise Refusal(Why.NOT_ALLOWED)
        if player.removed:
            raise Refusal(Why.NOT_PLAYING, player=player.id)
        generation = player.key_generation
        if request.replacing:
            offer = Command(id=secrets.token_hex(8), player=player.id, revoke_key=RevokeKey(on_arrival=True))
            if (answer := await self._pass_on(offer, identity)).HasField("refusal"):
                raise Refusal.of(answer.refusal)
            generation = player.offered_key or answer.position
        issuer = identity.id if identity.role is Role.ASSISTANT else ""
        seat = Identity(Role.PLAYER, player.id, generation, issued_by=issuer)
        return public.IssueKeyResponse(player_key=self.keys.issue(seat), url=self.links.to(seat))

    async def ShowPassport(
        self, request: public.ShowPassportRequest, identity: Identity
    ) -> public.ShowPassportResponse:
        if identity.waits and not self._is_newcomer(identity, request.player):
            raise Refusal(Why.NOT_ALLOWED)  # anyone with the room code can be a latecomer
        if not find_player(self.room, request.player):
            raise Refusal(Why.NO_SUCH_PLAYER)
        with self._reaching(COORDINATOR) as node:
            found = await CoordinatorServiceStub(node.channel).ReadPassport(
                rpc.ReadPassportRequest(player=request.player), metadata=node.metadata, timeout=CALL_SECONDS
            )
        hidden = identity.is_shared and found.withheld
        return public.ShowPassportResponse(
            passport=Passport(player=request.player) if hidden else found.passport,
            details=found.details if identity.role is Role.FACILITATOR else (),
        )

    async def ShowHistory(
        self, request: public.ShowHistoryRequest, identity: Identity
    ) -> public.ShowHistoryResponse:
        if not identity.acts_for(self.room, request.player):
            raise Refusal(Why.NOT_ALLOWED)
        read = rpc.ReadHistoryRequest(player=request.player)
        told: list[rpc.Told] = []
        for ledger in list(self.room.lines):
            with self._reaching(ledger) as node:
                told += (await node.stub.ReadHistory(read, metadata=node.metadata, timeout=CALL_SECONDS)).told
        told.sort(key=lambda item: item.order)
        return public.ShowHistoryResponse(news=[item.news for item in told[-LONGEST_HISTORY:]])

    async def ReviewTable(
        self, request: public.ReviewTableRequest, identity: Identity
    ) -> public.ReviewTableResponse:
        if not identity.runs_table(self.room, request.country):
            raise Refusal(Why.NOT_ALLOWED)
        with self._reaching(ledger_for(self.room, Command(country=request.country, undo=Undo()))) as node:
            found: rpc.ReviewResponse = await BoardServiceStub(node.channel).Review(
                rpc.ReviewRequest(player=request.player, before=request.before),
                metadata=node.metadata,
                timeout=CALL_SECONDS,
            )
        return found.review

    async def DrawCode(self, request: public.DrawCodeRequest, identity: Identity) -> public.DrawCodeResponse:
        if len(request.text.encode()) > LONGEST_CODE:
            raise Refusal(Why.TEXT_TOO_LONG, most=LONGEST_CODE)
        code = segno.make_qr(request.text, error="m")
        return public.DrawCodeResponse(image=code.svg_data_uri(scale=8, light="white"))

    def _is_newcomer(self, identity: Identity, about: str) -> bool:
        """One who waits under a name of their own may fill in its passport, unlike one who claims another."""
        player = find_player(self.room, identity.id)
        return about == identity.id and player is not None and player.status == "waiting"

    async def _pass_on(self, command: Command, identity: Identity) -> Answer:
        if not 0 < len(command.id) <= LONGEST_ID or kind_of(command) not in COMMANDS:
            raise Refusal(Why.MALFORMED)
        if identity.waits and not (
            command.HasField("sign_passport") and self._is_newcomer(identity, command.player)
        ):
            raise Refusal(Why.NOT_ADMITTED)
        try:
            if not may_send(identity, self.room, command):
                raise Refusal(Why.NOT_ALLOWED)
            ledger = ledger_for(self.room, command)
        except Refusal:
            # It may repeat the very command by which its player left that table, or the game.
            if identity.acts_for_others and (answer := await self._first_answer(command, identity)):
                return answer
            raise
        named = _named_after_joiner(command) if command.HasField("join") else command
        return await self._decide(ledger, rpc.DecideRequest(actor=identity.actor, command=named))

    async def _first_answer(self, command: Command, identity: Identity) -> Answer | None:
        ledger = command.country if COMMANDS[kind_of(command)].to_board else COORDINATOR
        if ledger not in self.room.lines:
            return None
        asked = rpc.DecideRequest(actor=identity.actor, command=command, repeat_only=True)
        answer = await self._decide(ledger, asked)
        return None if answer.HasField("refusal") else answer

    async def _decide(self, ledger: str, request: rpc.DecideRequest) -> Answer:
        """Answers only once the room shows the outcome, so that nobody acts twice on an old picture."""
        observed = self.room.ledgers[ledger]
        if ledger != COORDINATOR:  # a board opens a moment after the start
            await observed.changes.until_or(CALL_SECONDS / 2, lambda: observed.board)
        with self._reaching(ledger) as node:
            response: rpc.DecideResponse = await node.stub.Decide(
                request, metadata=node.metadata, timeout=CALL_SECONDS
            )
        position = response.answer.position
        await observed.changes.until_or(1, lambda: observed.position >= position)
        return response.answer

    @contextmanager
    def _reaching(self, ledger: str) -> Iterator[Line]:
        if ledger not in self.room.lines:
            raise Refusal(Why.UNREACHABLE, ledger=ledger)
        try:
            with outliving_channel():
                yield self.room.lines[ledger]
        except grpc.aio.AioRpcError as error:
            raise Refusal(Why.UNREACHABLE, ledger=ledger) from error


def _named_after_joiner(command: Command) -> Command:
    """All guests are one actor. Two who happen on the same id must not be handed the same seat."""
    named = copy(command)
    named.id = hashlib.sha256(repr((command.id, command.player, command.join.name)).encode()).hexdigest()[:32]
    return named
