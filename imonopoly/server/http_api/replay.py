"""Gives a browser the recording of any game in the catalog, the running one too."""

import asyncio
from pathlib import Path

from imonopoly.gateway.endpoints.http_api import HttpService
from imonopoly.gateway.identity import Identity
from imonopoly.reports.replay import packed
from imonopoly.server.games.game_catalog import GameCatalog
from imonopoly.server.http_api.refusals import refusing_bad_input
from imonopoly.server.http_api.worker_process import in_worker_process
from imonopoly.storage.erased import as_shown
from imonopoly.storage.locations import is_same
from imonopoly.storage.reading import damage_as_bad_input, read_game
from imonopoly.storage.stored_game import Location
from imonopoly.storage.unverified_reads import events_of
from ledger.core import COORDINATOR
from protos import replay_pb2
from protos.coordinator_events_pb2 import PaperErased, PlayerStruckOff
from protos.replay_pb2 import ReadRecordingRequest, ReadRecordingResponse


def service(catalog: GameCatalog, *, hosted: bool = True) -> HttpService:
    return HttpService(replay_pb2.DESCRIPTOR.services_by_name["ReplayService"], _Api(catalog, hosted))


class _Api:
    def __init__(self, catalog: GameCatalog, hosted: bool) -> None:
        self._catalog = catalog
        self._hosted = hosted
        self._one_at_a_time = asyncio.Lock()  # ten open tabs must not take every core from the game
        self._last: tuple[object, bytes] = None, b""

    async def ReadRecording(self, request: ReadRecordingRequest, identity: Identity) -> ReadRecordingResponse:
        with refusing_bad_input():
            stored = self._catalog.game_for(identity, request.game)
        location = stored.location
        name = request.game or self._name_of(location)
        # Before the reading, which then has at least these.
        with refusing_bad_input(), damage_as_bad_input(location):
            erasures = len(
                await asyncio.to_thread(events_of, stored, COORDINATOR, [PaperErased, PlayerStruckOff])
            )
        response = ReadRecordingResponse(game=name, hosted=self._hosted, erasures=erasures)
        if not request.only_erasures:
            async with self._one_at_a_time:
                if (fingerprint := _fingerprint_of(location)) is None or fingerprint != self._last[0]:
                    self._last = fingerprint, await in_worker_process(_read, location)
                response.packed = self._last[1]
        return response

    def _name_of(self, location: Location) -> str:
        """A link must name its game where another may become the current one."""
        locations = self._catalog.locations() if self._hosted else {}
        return next((name for name, known in locations.items() if is_same(known, location)), "")


def _fingerprint_of(folder: Location) -> object:
    """What changes when a closed game does. None for an open one, whose files' times may lag behind."""
    if not isinstance(folder, Path):
        return None
    try:
        if any(path.stat().st_size for path in folder.glob("*.sqlite-wal")):
            return None
        return {path: (path.stat().st_size, path.stat().st_mtime_ns) for path in folder.glob("*.sqlite")}
    except OSError:
        return None


def _read(location: Location) -> bytes:
    with damage_as_bad_input(location):
        return packed(as_shown(read_game(location)))
