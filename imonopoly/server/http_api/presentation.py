"""The debrief for the presenter and the projector, which share one reading of the log."""

import asyncio
from dataclasses import replace

from coordinator.features.lessons import lesson_of
from coordinator.state import Phase
from imonopoly.gateway.endpoints.http_api import HttpService
from imonopoly.gateway.identity import Identity, Role
from imonopoly.gateway.room_state.visibility import Visibility, as_seen
from imonopoly.reports.debrief import Analysis
from imonopoly.reports.debrief.shared_screen import for_shared_screen
from imonopoly.reports.debrief.to_protobuf import charts
from imonopoly.reports.replay.visibility import fit_to_show
from imonopoly.server.games.game_catalog import GameCatalog
from imonopoly.server.http_api.refusals import refusing_bad_input
from imonopoly.server.http_api.worker_process import in_worker_process
from imonopoly.storage.reading import damage_as_bad_input, read_game
from imonopoly.storage.stored_game import Location
from ledger.refusals import Refusal, Why
from protos.presenting_pb2 import DESCRIPTOR, ReadPresentationRequest, ReadPresentationResponse


def service(catalog: GameCatalog) -> HttpService:
    return HttpService(DESCRIPTOR.services_by_name["PresentationService"], _Api(catalog))


class _Api:
    def __init__(self, catalog: GameCatalog) -> None:
        self._catalog = catalog
        self._reading: asyncio.Task[bytes] | None = None
        self._read_at: tuple[object, ...] = ()

    async def ReadPresentation(
        self, request: ReadPresentationRequest, identity: Identity
    ) -> ReadPresentationResponse:
        world, location, reading = self._catalog.room.world(), self._catalog.current.location, self._reading
        presents = identity.role is Role.FACILITATOR
        if not presents and not world.HasField("chart"):
            raise Refusal(Why.NO_CHART_SHOWN)
        if world.phase != Phase.ENDED:
            raise Refusal(Why.NOT_ENDED)
        ranking = [line.player for line in world.standings.players]
        leaders = len(as_seen(world, Visibility.APPROVED).standings.players)
        now = location, world.game, ranking, world.position - world.charts_shown  # a tap changes no figure
        if not reading or now != self._read_at or (reading.done() and reading.exception()):
            reading = asyncio.create_task(in_worker_process(_read, location))
            self._reading, self._read_at = reading, now
        with refusing_bad_input():
            whole = ReadPresentationResponse.FromString(await asyncio.shield(reading))
        named = leaders if world.settings.private_ranks else len(world.players)
        return ReadPresentationResponse(
            debrief=for_shared_screen(whole.debrief, ranking, named),
            lesson=whole.lesson if presents else None,
        )


def _read(location: Location) -> bytes:
    """The ids are those of the running game, whose screens have the names."""
    with damage_as_bad_input(location):
        record = read_game(location)
        last = (analysis := Analysis(record)).world
        figures = charts(replace(record, personal_data=fit_to_show(record.personal_data, last)), analysis)
    lesson = lesson_of(last, record.personal_data)
    return ReadPresentationResponse(debrief=figures, lesson=lesson).SerializeToString()
