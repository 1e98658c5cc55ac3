"""Gives a browser the recording of any game on the shelf, the running one too."""

import asyncio
from pathlib import Path

from client.gateway.desks import Desk
from client.gateway.keys import Holder
from imonopoly.desks.elsewhere import elsewhere
from imonopoly.desks.refusing import refusing_bad_input
from imonopoly.history.erased import as_shown
from imonopoly.history.places import is_same
from imonopoly.history.reading import naming_damage, read_game
from imonopoly.history.stored_game import Place
from imonopoly.hosting.shelf import Shelf
from imonopoly.hosting.skimming import events_of
from imonopoly.reports.replay import packed
from ledger.core import COORDINATOR
from protos import replay_pb2
from protos.coordinator_events_pb2 import PaperErased, PlayerStruckOff
from protos.replay_pb2 import ReadRecordingRequest, ReadRecordingResponse


def desk(shelf: Shelf, *, hosted: bool = True) -> Desk:
    return Desk(replay_pb2.DESCRIPTOR.services_by_name["ReplayService"], _Clerk(shelf, hosted))


class _Clerk:
    def __init__(self, shelf: Shelf, hosted: bool) -> None:
        self._shelf = shelf
        self._hosted = hosted
        self._one_at_a_time = asyncio.Lock()  # ten open tabs must not take every core from the game
        self._last: tuple[object, bytes] = None, b""

    async def ReadRecording(self, request: ReadRecordingRequest, holder: Holder) -> ReadRecordingResponse:
        with refusing_bad_input():
            stored = self._shelf.game_for(holder, request.game)
        place = stored.place
        name = request.game or self._name_of(place)
        # Before the reading, which then has at least these. And on the event loop, where a running game
        # writes: a reader in a thread could keep it from scrubbing what it erases.
        with refusing_bad_input(), naming_damage(place):
            erasures = len(events_of(stored, COORDINATOR, [PaperErased, PlayerStruckOff]))
        response = ReadRecordingResponse(game=name, hosted=self._hosted, erasures=erasures)
        if not request.only_erasures:
            async with self._one_at_a_time:
                if (mark := _mark_of(place)) is None or mark != self._last[0]:
                    self._last = mark, await elsewhere(_read, place)
                response.packed = self._last[1]
        return response

    def _name_of(self, place: Place) -> str:
        """A link must name its game where another may become the current one."""
        shelved = self._shelf.places() if self._hosted else {}
        return next((name for name, known in shelved.items() if is_same(known, place)), "")


def _mark_of(folder: Place) -> object:
    """What changes when a closed game does. None for an open one, whose files' times may lag behind."""
    if not isinstance(folder, Path):
        return None
    try:
        if any(path.stat().st_size for path in folder.glob("*.sqlite-wal")):
            return None
        return {path: (path.stat().st_size, path.stat().st_mtime_ns) for path in folder.glob("*.sqlite")}
    except OSError:
        return None


def _read(place: Place) -> bytes:
    with naming_damage(place):
        return packed(as_shown(read_game(place)))
