"""The extra calls that a coordinator answers when its nodes and gateways are other processes."""

import hmac

from coordinator.features.screen_keys import console_generation
from coordinator.state import Phase, WorldState
from imonopoly.server.games.set_up_choices import LocalLobby
from imonopoly.server.parts import methods
from imonopoly.server.parts.credentials import gateways_key
from imonopoly.server.parts.forwarded_api import ForwardedApi
from imonopoly.server.parts.gateway_heartbeats import Heartbeats
from imonopoly.storage.stored_game import StoredGame
from ledger.changes import Changes
from ledger.core import COORDINATOR
from ledger.refusals import Refusal
from ledger.transport.interface import Handlers, Rejected, Rejection
from ledger.writer import Ledger
from protos import parts_pb2 as rpc


def add_welcome_service(
    handlers: Handlers, ledger: Ledger[WorldState], stored: StoredGame, cluster_key: str | None
) -> None:
    secrets = stored.secrets()

    async def welcome(request: rpc.WelcomeRequest) -> rpc.WelcomeResponse:
        if why := _why_not_welcome(request, cluster_key):
            raise Rejected(COORDINATOR, Rejection.PERMISSION_DENIED, why)
        return rpc.WelcomeResponse(
            game=stored.game,
            keys=secrets.keys,
            seed=secrets.seed if request.keeps_boards else b"",
            console_generation=console_generation(ledger.state),
        )

    handlers.add(methods.WELCOME, welcome)


def _why_not_welcome(request: rpc.WelcomeRequest, cluster_key: str | None) -> str:
    if not cluster_key:
        return "it was started without a cluster key"
    given = request.key.encode()
    if hmac.compare_digest(given, gateways_key(cluster_key).encode()):
        return "that is the gateways' key, and a node needs the cluster key" if request.keeps_boards else ""
    return "" if hmac.compare_digest(given, cluster_key.encode()) else "that is not its cluster key"


def add_parts_service(handlers: Handlers, ledger: Ledger[WorldState], forwarded_api: ForwardedApi) -> None:
    commits, lobby, heartbeats = Changes(), LocalLobby(lambda: ledger), Heartbeats()
    ledger.listeners.append(lambda _: commits.announce())

    async def await_start(request: rpc.AwaitStartRequest) -> rpc.AwaitStartResponse:
        await commits.until(lambda: ledger.state.phase is not Phase.LOBBY)
        return rpc.AwaitStartResponse(countries=ledger.state.nations)

    async def take_heartbeat(request: rpc.AttendRequest) -> rpc.AttendResponse:
        return heartbeats.take(request)

    async def offer_choices(request: rpc.OfferChoicesRequest) -> rpc.OfferChoicesResponse:
        return rpc.OfferChoicesResponse(choices=await lobby.choices())

    async def arrange(request: rpc.ArrangeRequest) -> rpc.ArrangeResponse:
        try:
            return rpc.ArrangeResponse(arrangement=await lobby.arrange(request.wish))
        except Refusal as refusal:
            return rpc.ArrangeResponse(refusal=refusal.sentence())

    handlers.add(methods.AWAIT_START, await_start)
    handlers.add(methods.HEARTBEAT, take_heartbeat)
    handlers.add(methods.OFFER_CHOICES, offer_choices)
    handlers.add(methods.ARRANGE, arrange)
    handlers.add_stream(methods.FORWARD_API_CALL, forwarded_api.answer)
