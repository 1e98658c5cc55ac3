"""The gateway of a hosted game, which also knows what is stored beside its ledgers."""

from structlog.typing import FilteringBoundLogger

from imonopoly.gateway.calls.commands import has_valid_id
from imonopoly.gateway.identity import Identity, Role
from imonopoly.gateway.links import Links
from imonopoly.gateway.service import Gateway
from imonopoly.server.games import unused_folders
from imonopoly.server.games.set_up_choices import LocalLobby
from imonopoly.server.host import starting_position
from imonopoly.server.host.ledgers.interface import HostedLedgers
from imonopoly.server.http_api.refusals import refusing_bad_input
from ledger.log import StoreFailed
from ledger.refusals import Refusal, Why
from protos import gateway_pb2 as public


class HostGateway(Gateway):
    def __init__(self, ledgers: HostedLedgers, links: Links, log: FilteringBoundLogger) -> None:
        super().__init__(ledgers.connections, links, log, LocalLobby(ledgers.coordinator))
        self._ledgers = ledgers

    async def submit(self, request: public.SubmitRequest, identity: Identity) -> public.SubmitResponse:
        """A start from a starting position is stored here. The coordinator then answers it as a repeat."""
        command = request.command
        if identity.role is Role.FACILITATOR and command.HasField("start") and has_valid_id(command):
            try:
                with refusing_bad_input():
                    await starting_position.start_if_prepared(self._ledgers, command)
            except StoreFailed as failure:
                raise Refusal(Why.NOT_STORED, cause=str(failure)) from None
        return await super().submit(request, identity)

    async def draw_code(self, request: public.DrawCodeRequest, identity: Identity) -> public.DrawCodeResponse:
        """Signs may be printed before any event is stored, and must still work tomorrow."""
        unused_folders.keep(self._ledgers.stored.location)
        return await super().draw_code(request, identity)
