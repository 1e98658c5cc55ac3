"""The gateway of a hosted game, which also knows what is stored beside its ledgers."""

from client.gateway.keys import Holder, Role
from client.gateway.links import Links
from client.gateway.remote_room import RemoteRoom
from client.gateway.service import LONGEST_ID, Gateway
from coordinator.state import Phase
from imonopoly.bad_input import BadInput
from imonopoly.desks.refusing import refusing_bad_input
from imonopoly.hosting import fresh_folders, positions
from imonopoly.hosting.live_game import LiveGame
from imonopoly.hosting.lobby import HostLobby
from protos import gateway_pb2 as public
from protos.commands_pb2 import Command


class HostGateway(Gateway):
    def __init__(self, live: LiveGame, room: RemoteRoom, links: Links) -> None:
        super().__init__(room, links, live.cluster, HostLobby(live.ledger))
        self._live = live
        self._warned = False
        self._is_laid = False  # once the game is on and its position whole, no command need look again

    async def Submit(self, request: public.SubmitRequest, holder: Holder) -> public.SubmitResponse:
        """A start from a prepared position is made here. Passed on, it is a repeat, and gets its answer."""
        if not self._is_laid:
            self._mind_position(request.command, holder)
        return await super().Submit(request, holder)

    async def DrawCode(self, request: public.DrawCodeRequest, holder: Holder) -> public.DrawCodeResponse:
        """Signs may be printed without one event, and must still work tomorrow."""
        fresh_folders.keep(self._live.stored.place)
        return await super().DrawCode(request, holder)

    def _mind_position(self, command: Command, holder: Holder) -> None:
        is_facilitator = holder.role is Role.FACILITATOR
        with refusing_bad_input():
            if is_facilitator and command.HasField("start") and 0 < len(command.id) <= LONGEST_ID:
                positions.start_if_prepared(self._live, command)
            if positions.is_half_laid(self._live):
                self._live.pause()  # a full disk has refused that too
                if is_facilitator and command.HasField("resume"):
                    self._warn_once()
                    positions.forget(self._live)
            else:
                self._is_laid = self._live.ledger.state.phase is not Phase.LOBBY

    def _warn_once(self) -> None:
        if not self._warned:
            self._warned = True
            raise BadInput(f"{positions.HALF_LAID}. Correct them, or resume again to play on as they are")
