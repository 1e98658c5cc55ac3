"""The gateway of a hosted game, which also knows what is stored beside its ledgers."""

from client.gateway.keys import Holder, Role
from client.gateway.links import Links
from client.gateway.remote_room import RemoteRoom
from client.gateway.service import LONGEST_ID, Gateway
from imonopoly.desks.refusing import refusing_bad_input
from imonopoly.hosting import fresh_folders, positions
from imonopoly.hosting.live_game import LiveGame
from imonopoly.hosting.lobby import HostLobby
from ledger.log import StoreFailed
from ledger.refusals import Refusal, Why
from protos import gateway_pb2 as public
from protos.commands_pb2 import Command


class HostGateway(Gateway):
    def __init__(self, live: LiveGame, room: RemoteRoom, links: Links) -> None:
        super().__init__(room, links, live.cluster, HostLobby(live.ledger))
        self._live = live

    async def Submit(self, request: public.SubmitRequest, holder: Holder) -> public.SubmitResponse:
        """A start from a prepared position is made here. Passed on, it is a repeat, and gets its answer."""
        command = request.command
        if (
            holder.role is Role.FACILITATOR
            and command.HasField("start")
            and 0 < len(command.id) <= LONGEST_ID
        ):
            self._start_if_prepared(command)
        return await super().Submit(request, holder)

    async def DrawCode(self, request: public.DrawCodeRequest, holder: Holder) -> public.DrawCodeResponse:
        """Signs may be printed without one event, and must still work tomorrow."""
        fresh_folders.keep(self._live.stored.place)
        return await super().DrawCode(request, holder)

    def _start_if_prepared(self, command: Command) -> None:
        try:
            with refusing_bad_input():
                positions.start_if_prepared(self._live, command)
        except StoreFailed as failure:
            raise Refusal(Why.NOT_STORED, cause=str(failure)) from None
