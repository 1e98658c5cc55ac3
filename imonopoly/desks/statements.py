"""Each player's own statement. A whole room that asks at once shares one reading of the log."""

import asyncio

from client.gateway.desks import Desk
from client.gateway.keys import Holder
from client.room import boards, find_player
from coordinator.state import Phase
from imonopoly.desks.elsewhere import elsewhere
from imonopoly.history.reading import naming_damage, read_game
from imonopoly.history.stored_game import Place
from imonopoly.hosting.shelf import Shelf
from imonopoly.reports.debrief.message import statements
from imonopoly.reports.debrief.study import Study
from ledger.refusals import Refusal, Why
from protos.debrief_pb2 import DESCRIPTOR, GetStatementRequest, GetStatementResponse, Statement


def desk(shelf: Shelf) -> Desk:
    return Desk(DESCRIPTOR.services_by_name["StatementService"], Clerk(shelf))


class Clerk:
    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf
        self._reading: asyncio.Task[dict[str, bytes]] | None = None
        self._read_at: tuple[object, ...] = ()

    async def GetStatement(self, request: GetStatementRequest, holder: Holder) -> GetStatementResponse:
        room = self._shelf.room
        if not holder.acts_for(room, request.player):
            raise Refusal(Why.NOT_ALLOWED)
        if not find_player(room, request.player):
            raise Refusal(Why.NO_SUCH_PLAYER)
        # In play the log never stands still, so every request would read it anew.
        if room.world().phase != Phase.ENDED and not room.world().paused:
            raise Refusal(Why.NOT_PAUSED)
        # A phone that hangs up must not end the reading for the others.
        statement = (await asyncio.shield(self._current_reading())).get(request.player)
        if statement is None:
            raise Refusal(Why.NOT_PLAYING, player=request.player)
        return GetStatementResponse(statement=Statement.FromString(statement))

    def _current_reading(self) -> asyncio.Task[dict[str, bytes]]:
        room, place, reading = self._shelf.room, self._shelf.current.place, self._reading
        world = room.world()
        # What is still written after the end, such as an erasure, changes no statement.
        positions = (
            () if world.phase == Phase.ENDED else (world.position, *(b.position for b in boards(room)))
        )
        now = (place, world.game, *positions)
        if not reading or now != self._read_at or (reading.done() and reading.exception()):
            reading = self._reading = asyncio.create_task(elsewhere(_read, place))
            self._read_at = now
        return reading


def _read(place: Place) -> dict[str, bytes]:
    with naming_damage(place):
        return {each.player: each.SerializeToString() for each in statements(Study(read_game(place)))}
