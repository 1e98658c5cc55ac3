"""Each player's own statement. A whole room that asks at once shares one reading of the log."""

import asyncio
from collections.abc import Mapping

from coordinator import view
from coordinator.state import Phase
from imonopoly.gateway.endpoints.http_api import HttpService
from imonopoly.gateway.identity import Identity
from imonopoly.reports.debrief.analysis import Analysis
from imonopoly.reports.debrief.to_protobuf import statements
from imonopoly.reports.replay.visibility import fit_to_show
from imonopoly.room import boards, find_player
from imonopoly.server.games.game_catalog import GameCatalog
from imonopoly.server.http_api.refusals import refusing_bad_input
from imonopoly.server.http_api.worker_process import in_worker_process
from imonopoly.storage.erased import as_shown, is_erased
from imonopoly.storage.reading import damage_as_bad_input, read_game
from imonopoly.storage.renumbering.random_numbers import number_of, numbers
from imonopoly.storage.stored_game import Location
from ledger.refusals import Refusal, Why
from protos.debrief_pb2 import DESCRIPTOR, GetStatementRequest, GetStatementResponse
from protos.ledger_pb2 import Paper
from protos.value_types import PlayerId


def service(catalog: GameCatalog) -> HttpService:
    return HttpService(DESCRIPTOR.services_by_name["StatementService"], StatementsApi(catalog))


class StatementsApi:
    def __init__(self, catalog: GameCatalog) -> None:
        self._catalog = catalog
        self._reading: asyncio.Task[dict[str, bytes]] | None = None
        self._read_at: tuple[object, ...] = ()
        self._closed: tuple[tuple[str, object], asyncio.Task[dict[PlayerId, tuple[int, bytes]]]] | None = None

    async def GetStatement(self, request: GetStatementRequest, identity: Identity) -> GetStatementResponse:
        if identity.closed_game:
            return await self._of_closed_game(identity)
        room = self._catalog.room
        if not identity.acts_for(room, request.player):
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

    async def _of_closed_game(self, identity: Identity) -> GetStatementResponse:
        """Gives the key's own statement, whoever is asked about. A closed game's is read only once."""
        catalog, wanted = self._catalog, (identity.closed_game, self._catalog.current)
        if (
            not self._closed
            or self._closed[0] != wanted
            or (self._closed[1].done() and self._closed[1].exception())
        ):
            with refusing_bad_input():
                location = catalog.game(identity.closed_game).location
            self._closed = wanted, asyncio.create_task(in_worker_process(_read_closed, location))
        generation, statement = (await asyncio.shield(self._closed[1])).get(PlayerId(identity.id), (0, b""))
        if not statement or identity.generation < generation:
            raise Refusal(Why.WRONG_KEY)
        return GetStatementResponse.FromString(statement)

    def _current_reading(self) -> asyncio.Task[dict[str, bytes]]:
        room, location, reading = self._catalog.room, self._catalog.current.location, self._reading
        world = room.world()
        # Of what is still written after the end, only a change of names bears on a statement.
        names = [(player.name, player.name_withheld) for player in world.players]
        positions = (
            () if world.phase == Phase.ENDED else (world.position, *(b.position for b in boards(room)))
        )
        now = (location, world.game, names, *positions)
        if not reading or now != self._read_at or (reading.done() and reading.exception()):
            reading = self._reading = asyncio.create_task(in_worker_process(_read, location))
            self._read_at = now
        return reading


def _read(location: Location) -> dict[str, bytes]:
    """Each response, by the player's id in the running game."""
    with damage_as_bad_input(location):
        record = read_game(location)
        analysis = Analysis(shown := as_shown(record))
    made: dict[str, GetStatementResponse] = {
        each.player: GetStatementResponse(statement=each) for each in statements(analysis)
    }
    if is_erased(record):
        personal_data = fit_to_show(shown.personal_data, analysis.world)
        for id, response in made.items():
            named = {id, *(entry.other for entry in response.statement.journal if entry.other)}
            response.names.update({other: _shared_name(other, personal_data) for other in named})
        made = {id: made[f"p{number}"] for id, number in numbers(record).items() if f"p{number}" in made}
    return {id: response.SerializeToString() for id, response in made.items()}


def _read_closed(location: Location) -> dict[PlayerId, tuple[int, bytes]]:
    """Each response, and the oldest generation of key that may have it."""
    with damage_as_bad_input(location):
        record = read_game(location)
        if is_erased(record):  # its keys bear the old numbers
            return {}
        analysis = Analysis(record)
    world, made = analysis.world, {}
    names = view.names(world, fit_to_show(record.personal_data, world), short=True)
    countries = [nation.country for nation in world.nations.values()]
    for statement in statements(analysis):
        named = {statement.player, *(entry.other for entry in statement.journal)} & names.keys()
        response = GetStatementResponse(
            statement=statement, names={id: names[id] for id in named}, countries=countries
        )
        if not (player := world.players[statement.player]).unadmitted:
            made[player.id] = player.key_generation, response.SerializeToString()
    return made


def _shared_name(id: str, personal_data: Mapping[str, Paper]) -> str:
    """Somebody may have been given a name since the erasure."""
    return personal_data.get(id, Paper()).name or f"#{number_of(id)}"
