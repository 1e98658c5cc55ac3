"""Where a coordinator that runs by itself meets its nodes and gateways."""

import hmac
from collections.abc import AsyncIterator
from typing import Any

import grpc

from coordinator.features.screen_keys import console_generation
from coordinator.state import Phase, WorldState
from imonopoly.server.games.set_up_choices import HostLobby
from imonopoly.server.parts.credentials import gateways_key
from imonopoly.server.parts.forwarded_api import ForwardedApi
from imonopoly.server.parts.gateway_heartbeats import Heartbeats
from ledger.changes import Changes
from ledger.refusals import Refusal
from ledger.writer import Ledger
from protos import parts_pb2 as rpc
from protos import parts_pb2_grpc as services


class WelcomeService(services.WelcomeServiceServicer):
    def __init__(
        self, cluster_key: str | None, welcome: rpc.WelcomeResponse, ledger: Ledger[WorldState]
    ) -> None:
        self._cluster_key = cluster_key
        self._ledger = ledger
        self._welcome = welcome

    async def Welcome(self, request: rpc.WelcomeRequest, context: Any) -> rpc.WelcomeResponse:
        if why := self._why_not(request):
            await context.abort(grpc.StatusCode.PERMISSION_DENIED, why)
        return rpc.WelcomeResponse(
            game=self._welcome.game,
            keys=self._welcome.keys,
            seed=self._welcome.seed if request.keeps_boards else b"",
            console_generation=console_generation(self._ledger.state),
        )

    def _why_not(self, request: rpc.WelcomeRequest) -> str:
        if not self._cluster_key:
            return "it was started without a cluster key"
        given = request.key.encode()
        if hmac.compare_digest(given, gateways_key(self._cluster_key).encode()):
            return (
                "that is the gateways' key, and a node needs the cluster key" if request.keeps_boards else ""
            )
        return "" if hmac.compare_digest(given, self._cluster_key.encode()) else "that is not its cluster key"


class PartsService(services.PartsServiceServicer):
    def __init__(self, ledger: Ledger[WorldState], forwarded_api: ForwardedApi) -> None:
        self._ledger = ledger
        self._commits = Changes()
        ledger.listeners.append(lambda _: self._commits.announce())
        self._forwarded_api = forwarded_api
        self._lobby = HostLobby(ledger)
        self._heartbeats = Heartbeats()

    async def AwaitStart(self, request: rpc.AwaitStartRequest, context: Any) -> rpc.AwaitStartResponse:
        ledger = self._ledger
        await self._commits.until(lambda: ledger.state.phase is not Phase.LOBBY)
        return rpc.AwaitStartResponse(countries=ledger.state.nations)

    async def Attend(self, request: rpc.AttendRequest, context: Any) -> rpc.AttendResponse:
        return self._heartbeats.take(request)

    async def OfferChoices(self, request: rpc.OfferChoicesRequest, context: Any) -> rpc.OfferChoicesResponse:
        return rpc.OfferChoicesResponse(choices=await self._lobby.choices())

    async def Arrange(self, request: rpc.ArrangeRequest, context: Any) -> rpc.ArrangeResponse:
        try:
            return rpc.ArrangeResponse(arrangement=await self._lobby.arrange(request.wish))
        except Refusal as refusal:
            return rpc.ArrangeResponse(refusal=refusal.sentence())

    async def CallDesk(
        self, request: rpc.CallDeskRequest, context: Any
    ) -> AsyncIterator[rpc.CallDeskResponse]:
        async for piece in self._forwarded_api.answer(request):
            yield piece
