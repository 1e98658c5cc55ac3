"""The gateway of a hosted game, which also knows what is stored beside its ledgers."""

from imonopoly.gateway.keys import Identity, Role
from imonopoly.gateway.links import Links
from imonopoly.gateway.remote_room import RemoteRoom
from imonopoly.gateway.service import LONGEST_ID, Gateway
from imonopoly.server.games import unused_folders
from imonopoly.server.games.set_up_choices import HostLobby
from imonopoly.server.host import starting_position
from imonopoly.server.host.local_ledgers import LocalLedgers
from imonopoly.server.http_api.refusals import refusing_bad_input
from ledger.log import StoreFailed
from ledger.refusals import Refusal, Why
from protos import gateway_pb2 as public
from protos.commands_pb2 import Command


class HostGateway(Gateway):
    def __init__(self, live: LocalLedgers, room: RemoteRoom, links: Links) -> None:
        super().__init__(room, links, live.cluster, HostLobby(live.ledger))
        self._live = live

    async def Submit(self, request: public.SubmitRequest, identity: Identity) -> public.SubmitResponse:
        """A start from a prepared position is made here. Passed on, it is a repeat, and gets its answer."""
        command = request.command
        if (
            identity.role is Role.FACILITATOR
            and command.HasField("start")
            and 0 < len(command.id) <= LONGEST_ID
        ):
            self._start_if_prepared(command)
        return await super().Submit(request, identity)

    async def DrawCode(self, request: public.DrawCodeRequest, identity: Identity) -> public.DrawCodeResponse:
        """Signs may be printed without one event, and must still work tomorrow."""
        unused_folders.keep(self._live.stored.place)
        return await super().DrawCode(request, identity)

    def _start_if_prepared(self, command: Command) -> None:
        try:
            with refusing_bad_input():
                starting_position.start_if_prepared(self._live, command)
        except StoreFailed as failure:
            raise Refusal(Why.NOT_STORED, cause=str(failure)) from None
