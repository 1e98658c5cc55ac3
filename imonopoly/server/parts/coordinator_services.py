"""The extra calls that a coordinator answers when its nodes and gateways are other processes."""

import hmac

from coordinator.features.screen_keys import console_generation
from coordinator.state import Phase, WorldState
from imonopoly.server.games.set_up_choices import LocalLobby
from imonopoly.server.parts import methods
from imonopoly.server.parts.credentials import gateways_key
from imonopoly.server.parts.forwarded_api import ForwardedApi
from imonopoly.server.parts.gateway_heartbeats import Heartbeats
from ledger.changes import Changes
from ledger.core import COORDINATOR
from ledger.refusals import Refusal
from ledger.transport.interface import Handlers, Rejected, Rejection
from ledger.writer import Ledger
from protos import parts_pb2 as rpc


class WelcomeService:
    def __init__(
        self, cluster_key: str | None, welcome: rpc.WelcomeResponse, ledger: Ledger[WorldState]
    ) -> None:
        self._cluster_key = cluster_key
        self._ledger = ledger
        self._welcome = welcome

    async def welcome(self, request: rpc.WelcomeRequest) -> rpc.WelcomeResponse:
        if why := self._why_not(request):
            raise Rejected(COORDINATOR, Rejection.PERMISSION_DENIED, why)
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


class PartsService:
    def __init__(self, ledger: Ledger[WorldState], forwarded_api: ForwardedApi) -> None:
        self._ledger = ledger
        self._commits = Changes()
        ledger.listeners.append(lambda _: self._commits.announce())
        self._forwarded_api = forwarded_api
        self._lobby = LocalLobby(lambda: ledger)
        self._heartbeats = Heartbeats()

    def add_to(self, handlers: Handlers) -> None:
        handlers.add(methods.AWAIT_START, self._await_start)
        handlers.add(methods.HEARTBEAT, self._take_heartbeat)
        handlers.add(methods.OFFER_CHOICES, self._offer_choices)
        handlers.add(methods.ARRANGE, self._arrange)
        handlers.add_stream(methods.FORWARD_API_CALL, self._forwarded_api.answer)

    async def _await_start(self, request: rpc.AwaitStartRequest) -> rpc.AwaitStartResponse:
        ledger = self._ledger
        await self._commits.until(lambda: ledger.state.phase is not Phase.LOBBY)
        return rpc.AwaitStartResponse(countries=ledger.state.nations)

    async def _take_heartbeat(self, request: rpc.AttendRequest) -> rpc.AttendResponse:
        return self._heartbeats.take(request)

    async def _offer_choices(self, request: rpc.OfferChoicesRequest) -> rpc.OfferChoicesResponse:
        return rpc.OfferChoicesResponse(choices=await self._lobby.choices())

    async def _arrange(self, request: rpc.ArrangeRequest) -> rpc.ArrangeResponse:
        try:
            return rpc.ArrangeResponse(arrangement=await self._lobby.arrange(request.wish))
        except Refusal as refusal:
            return rpc.ArrangeResponse(refusal=refusal.sentence())
