"""Takes a command to the ledger that decides it, and adds the new key that a join or replacement yields."""

import hashlib
from contextlib import suppress
from copy import copy

from structlog.typing import FilteringBoundLogger

from imonopoly.catalogue import catalogue, dotted
from imonopoly.gateway.callers import Caller
from imonopoly.gateway.command_permissions import may_send
from imonopoly.gateway.identity import Identity, Role
from imonopoly.gateway.keys import Keys
from imonopoly.gateway.ledger_connections import LedgerConnections
from imonopoly.gateway.seat_codes import SeatCodeChecker
from imonopoly.room import Room, find_player
from imonopoly.routing import ledger_for
from ledger.commands import COMMANDS, kind_of
from ledger.core import COORDINATOR
from ledger.refusals import Refusal, Why
from protos import cluster_pb2 as rpc
from protos import gateway_pb2 as public
from protos.commands_pb2 import Answer, Command, Join, RevokeKey
from protos.value_types import PlayerId

LONGEST_ID = 64
LONGEST_TYPED_NAME = 1000


class Commands:
    def __init__(self, connections: LedgerConnections, keys: Keys, log: FilteringBoundLogger) -> None:
        self._connections = connections
        self._room = connections.room
        self._keys = keys
        self._log = log
        self._seat_codes = SeatCodeChecker(keys, self._room)

    async def note_new_phone(self, identity: Identity) -> None:
        """A seat's new phone revokes the old one's key, now or when the coordinator is back."""
        player = self._room.player(identity.id) if identity.role is Role.PLAYER else None
        if player and player.offered_key == identity.generation > 0:
            command = Command(player=player.id, revoke_key=RevokeKey(arrived=identity.generation))
            with suppress(Refusal):
                await self._connections.decide(
                    COORDINATOR, rpc.DecideRequest(actor=identity.actor, command=command)
                )

    async def join(
        self, request: public.SubmitRequest, identity: Identity, caller: Caller
    ) -> public.SubmitResponse:
        """A device holds one seat. A table's screen is an exception, since it seats those without phones."""
        if request.command.join.seat_code:
            return await self._come_back(request.command, identity)
        if identity.acts_for_others:
            return await self.submit(request, identity)
        joining, earlier = _named_after_joiner(request.command).id, caller.joined_by
        if identity.role is Role.PLAYER or earlier not in ("", joining):
            raise Refusal(Why.ONE_SEAT)
        caller.joined_by = joining  # before the wait, since gRPC calls run concurrently
        response = await self.submit(request, identity)
        if not response.player_key:
            caller.joined_by = earlier
        return response

    async def _come_back(self, command: Command, identity: Identity) -> public.SubmitResponse:
        """The code goes no further than here, so it is in no log. The seat's other devices play on."""
        if not identity.is_stranger:  # which one who typed their name by mistake, and now waits, still is
            raise Refusal(Why.NOT_ALLOWED)
        if not has_valid_id(command) or len(command.join.name) > LONGEST_TYPED_NAME:
            raise Refusal(Why.MALFORMED)
        seat = self._seat_codes.seat_opened_by(command.join.name, command.join.seat_code)
        # With no id it is never taken for a repeat, so the seat's owner is told of every use.
        used = Command(player=PlayerId(seat.id), join=Join(by_seat_code=True))
        answer = await self._connections.decide(
            COORDINATOR, rpc.DecideRequest(actor=seat.actor, command=used)
        )
        if answer.HasField("refusal"):
            return public.SubmitResponse(answer=answer)
        answer.player = used.player
        return public.SubmitResponse(answer=answer, player_key=self._keys.issue(seat))

    async def submit(self, request: public.SubmitRequest, identity: Identity) -> public.SubmitResponse:
        command = request.command
        try:
            answer = await self.pass_on(command, identity)
        except Refusal as refusal:
            self._log.info("turned away", command_id=command.id[:LONGEST_ID], refusal=refusal.why.value)
            return public.SubmitResponse(answer=Answer(refusal=refusal.sentence()))
        if observed := self._room.ledgers.get(answer.ledger):  # the sender waits to see it
            self._room.subscribers.ensure_shown(identity.id, answer.ledger, observed.revision)
        if command.replace_key.screen == Role.FACILITATOR and not answer.HasField("refusal"):
            if not identity.confined:
                self._keys.on_console_replaced(answer.position)
            key = self._keys.issue(Identity(Role.FACILITATOR, generation=answer.position))
            return public.SubmitResponse(answer=answer, facilitator_key=key)
        if not (command.HasField("join") and answer.player):
            return public.SubmitResponse(answer=answer)
        # Its generation is the join's own position, so repeating an old join does not get round a revocation.
        key = self._keys.issue(Identity(Role.PLAYER, answer.player, answer.position))
        return public.SubmitResponse(answer=answer, player_key=key)

    async def pass_on(self, command: Command, identity: Identity) -> Answer:
        if not has_valid_id(command) or kind_of(command) not in COMMANDS:
            raise Refusal(Why.MALFORMED)
        _check_sentences(command)
        if identity.waits and not (
            command.HasField("sign_passport") and is_newcomer(self._room, identity, command.player)
        ):
            raise Refusal(Why.NOT_ADMITTED)
        try:
            if not may_send(identity, self._room, command):
                raise Refusal(Why.NOT_ALLOWED)
            ledger = ledger_for(self._room, command)
        except Refusal:
            # It may repeat the very command by which its player left that table, or the game.
            if identity.acts_for_others and (answer := await self._first_answer(command, identity)):
                return answer
            raise
        named = _named_after_joiner(command) if command.HasField("join") else command
        return await self._connections.decide(ledger, rpc.DecideRequest(actor=identity.actor, command=named))

    async def _first_answer(self, command: Command, identity: Identity) -> Answer | None:
        ledger = command.country if COMMANDS[kind_of(command)].to_board else COORDINATOR
        if ledger not in self._connections.by_ledger:
            return None
        asked = rpc.DecideRequest(actor=identity.actor, command=command, repeat_only=True)
        answer = await self._connections.decide(ledger, asked)
        return None if answer.HasField("refusal") else answer


def has_valid_id(command: Command) -> bool:
    return 0 < len(command.id) <= LONGEST_ID


def _check_sentences(command: Command) -> None:
    """The coordinator does not know the catalogue, and a sentence's name could never be erased."""
    for poll in (*command.plan_polls.polls, command.ask_poll.poll):
        if poll.sentence and dotted(f"poll.{poll.sentence}") not in catalogue():
            raise Refusal(Why.MALFORMED)


def is_newcomer(room: Room, identity: Identity, about: str) -> bool:
    """Whoever waits under a new name may fill in its passport, unlike one who claims a listed name."""
    player = find_player(room, identity.id)
    return about == identity.id and player is not None and player.status == "waiting"


def _named_after_joiner(command: Command) -> Command:
    """All guests are one actor. Two who happen on the same id must not be handed the same seat."""
    named = copy(command)
    named.id = hashlib.sha256(repr((command.id, command.player, command.join.name)).encode()).hexdigest()[:32]
    return named
