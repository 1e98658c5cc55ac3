"""Each player's own statement. A whole room that asks at once shares one reading of the log."""

import asyncio
from collections.abc import Mapping

from client.gateway.desks import Desk
from client.gateway.keys import Holder
from client.room import boards, find_player
from coordinator import view
from coordinator.state import Phase
from imonopoly.desks.elsewhere import elsewhere
from imonopoly.desks.refusing import refusing_bad_input
from imonopoly.history.erased import as_shown, is_erased
from imonopoly.history.reading import naming_damage, read_game
from imonopoly.history.renumbering.lot import number_of, numbers
from imonopoly.history.stored_game import Place
from imonopoly.hosting.shelf import Shelf
from imonopoly.reports.debrief.message import statements
from imonopoly.reports.debrief.study import Study
from imonopoly.reports.replay.withholding import fit_to_show
from ledger.refusals import Refusal, Why
from protos.debrief_pb2 import DESCRIPTOR, GetStatementRequest, GetStatementResponse
from protos.ledger_pb2 import Paper


def desk(shelf: Shelf) -> Desk:
    return Desk(DESCRIPTOR.services_by_name["StatementService"], Clerk(shelf))


class Clerk:
    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf
        self._reading: asyncio.Task[dict[str, bytes]] | None = None
        self._read_at: tuple[object, ...] = ()
        self._closed: tuple[tuple[str, object], asyncio.Task[dict[str, tuple[int, bytes]]]] | None = None

    async def GetStatement(self, request: GetStatementRequest, holder: Holder) -> GetStatementResponse:
        if holder.closed_game:
            return await self._of_closed_game(holder)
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
        return GetStatementResponse.FromString(statement)

    async def _of_closed_game(self, holder: Holder) -> GetStatementResponse:
        """The key's own, whoever is asked about. Nothing is written to a game until it is opened again."""
        shelf, wanted = self._shelf, (holder.closed_game, self._shelf.current)
        if (
            not self._closed
            or self._closed[0] != wanted
            or (self._closed[1].done() and self._closed[1].exception())
        ):
            with refusing_bad_input():
                place = shelf.game(holder.closed_game).place
            self._closed = wanted, asyncio.create_task(elsewhere(_read_closed, place))
        generation, statement = (await asyncio.shield(self._closed[1])).get(holder.id, (0, b""))
        if not statement or holder.generation < generation:
            raise Refusal(Why.WRONG_KEY)
        return GetStatementResponse.FromString(statement)

    def _current_reading(self) -> asyncio.Task[dict[str, bytes]]:
        room, place, reading = self._shelf.room, self._shelf.current.place, self._reading
        world = room.world()
        # Of what is still written after the end, only a change of names bears on a statement.
        names = [(player.name, player.name_withheld) for player in world.players]
        positions = (
            () if world.phase == Phase.ENDED else (world.position, *(b.position for b in boards(room)))
        )
        now = (place, world.game, names, *positions)
        if not reading or now != self._read_at or (reading.done() and reading.exception()):
            reading = self._reading = asyncio.create_task(elsewhere(_read, place))
            self._read_at = now
        return reading


def _read(place: Place) -> dict[str, bytes]:
    """Each response, by the player's id in the live room."""
    with naming_damage(place):
        record = read_game(place)
        study = Study(shown := as_shown(record))
    made = {each.player: GetStatementResponse(statement=each) for each in statements(study)}
    if is_erased(record):
        papers = fit_to_show(shown.papers, study.world)
        for id, response in made.items():
            named = {id, *(entry.other for entry in response.statement.journal if entry.other)}
            response.names.update({other: _shared_name(other, papers) for other in named})
        made = {id: made[f"p{number}"] for id, number in numbers(record).items() if f"p{number}" in made}
    return {id: response.SerializeToString() for id, response in made.items()}


def _read_closed(place: Place) -> dict[str, tuple[int, bytes]]:
    """Each response, and the oldest generation of key that may have it."""
    with naming_damage(place):
        record = read_game(place)
        if is_erased(record):  # its keys bear the old numbers
            return {}
        study = Study(record)
    world, made = study.world, {}
    names = view.names(world, fit_to_show(record.papers, world), short=True)
    countries = [nation.country for nation in world.nations.values()]
    for statement in statements(study):
        named = {statement.player, *(entry.other for entry in statement.journal)} & names.keys()
        response = GetStatementResponse(
            statement=statement, names={id: names[id] for id in named}, countries=countries
        )
        if not (player := world.players[statement.player]).unadmitted:
            made[player.id] = player.key_generation, response.SerializeToString()
    return made


def _shared_name(id: str, papers: Mapping[str, Paper]) -> str:
    """Somebody may have been given a name since the erasure."""
    return papers.get(id, Paper()).name or f"#{number_of(id)}"
