"""The gateway of one game: which code answers each call of its service. A call refuses with a Refusal."""

import secrets
from collections.abc import AsyncGenerator, Awaitable, Callable
from functools import partial
from typing import Any, Protocol

import segno
from structlog.typing import FilteringBoundLogger

from imonopoly.gateway.calls import lookups
from imonopoly.gateway.calls.commands import Commands
from imonopoly.gateway.identity import Identity, Role
from imonopoly.gateway.ledger_connections import LedgerConnections
from imonopoly.gateway.links import Links
from imonopoly.gateway.revocation import unless_revoked
from imonopoly.gateway.room_state.subscribers import Inbox
from imonopoly.gateway.updates.presence import Presence
from imonopoly.gateway.updates.update_streams import UpdateStreams
from imonopoly.room import find_player
from ledger.core import COORDINATOR
from ledger.refusals import Refusal, Why
from protos import cluster_pb2 as rpc
from protos import gateway_pb2 as public
from protos.commands_pb2 import Command, RevokeKey

LONGEST_CODE = 1000


class Lobby(Protocol):
    """Whoever hosts the game knows what games can be made of."""

    async def choices(self) -> public.ListChoicesResponse: ...

    async def arrange(self, request: public.SetUpRequest) -> rpc.Arrangement:
        """Raises a Refusal that names what is wrong."""


class Gateway:
    def __init__(
        self, connections: LedgerConnections, links: Links, log: FilteringBoundLogger, lobby: Lobby
    ) -> None:
        self.connections = connections
        self.room = connections.room
        self.links = links
        self.keys = links.keys
        self.keys.room = self.room
        self.presence = Presence()
        self.commands = Commands(connections, self.keys, log)
        self.handlers: dict[str, Callable[[Any, Identity], Awaitable[Any]]] = {
            "Submit": self.submit,
            "ListChoices": lambda request, identity: lobby.choices(),
            "SetUp": self._set_up,
            "IssueKey": self._issue_key,
            "DrawCode": self.draw_code,
            "ShowPassport": partial(lookups.show_passport, connections),
            "ShowHistory": partial(lookups.show_history, connections),
            "ShowAnswers": partial(lookups.show_answers, connections),
            "ReviewTable": partial(lookups.review_table, connections),
        }
        self._lobby = lobby
        self._streams = UpdateStreams(connections, lambda: self.links, self.presence)

    def identify(self, key: str) -> Identity | None:
        identity = self.keys.identify(key)
        return identity and unless_revoked(identity, self.keys, self.room)

    def watch(self, request: public.WatchRequest, identity: Identity, inbox: Inbox) -> AsyncGenerator[bytes]:
        return self._streams.stream(request, identity, inbox, lambda: self.identify(request.key))

    async def submit(self, request: public.SubmitRequest, identity: Identity) -> public.SubmitResponse:
        return await self.commands.submit(request, identity)

    async def draw_code(self, request: public.DrawCodeRequest, identity: Identity) -> public.DrawCodeResponse:
        if len(request.text.encode()) > LONGEST_CODE:
            raise Refusal(Why.TEXT_TOO_LONG, most=LONGEST_CODE)
        code = segno.make_qr(request.text, error="m")
        return public.DrawCodeResponse(image=code.svg_data_uri(scale=8, light="white"))

    async def _set_up(self, request: public.SetUpRequest, identity: Identity) -> public.SetUpResponse:
        asked = rpc.DecideRequest(actor=identity.actor, arrangement=await self._lobby.arrange(request))
        answer = await self.connections.decide(COORDINATOR, asked)
        return public.SetUpResponse(refusal=answer.refusal if answer.HasField("refusal") else None)

    async def _issue_key(
        self, request: public.IssueKeyRequest, identity: Identity
    ) -> public.IssueKeyResponse:
        if not (player := find_player(self.room, request.player)):
            raise Refusal(Why.NO_SUCH_PLAYER)
        if not identity.acts_for(self.room, player.id):
            raise Refusal(Why.NOT_ALLOWED)
        if player.removed:
            raise Refusal(Why.NOT_PLAYING, player=player.id)
        generation = player.key_generation
        if request.replacing:
            offer = Command(id=secrets.token_hex(8), player=player.id, revoke_key=RevokeKey(on_arrival=True))
            if (answer := await self.commands.pass_on(offer, identity)).HasField("refusal"):
                raise Refusal.of(answer.refusal)
            generation = player.offered_key or answer.position
        issuer = identity.id if identity.role is Role.ASSISTANT else ""
        seat = Identity(Role.PLAYER, player.id, generation, issued_by=issuer)
        return public.IssueKeyResponse(player_key=self.keys.issue(seat), url=self.links.to(seat))
