"""Gives a browser the recording of any game on the shelf, the running one too."""

import asyncio
from pathlib import Path

from client.gateway.desks import Desk
from client.gateway.keys import Holder
from imonopoly.desks.elsewhere import elsewhere
from imonopoly.desks.refusing import refusing_bad_input
from imonopoly.history.reading import naming_damage, read_game
from imonopoly.hosting.shelf import Shelf
from imonopoly.reports.replay import packed
from protos import replay_pb2
from protos.replay_pb2 import ReadRecordingRequest, ReadRecordingResponse


def desk(shelf: Shelf, *, hosted: bool = True) -> Desk:
    return Desk(replay_pb2.DESCRIPTOR.services_by_name["ReplayService"], _Clerk(shelf, hosted))


class _Clerk:
    def __init__(self, shelf: Shelf, hosted: bool) -> None:
        self._shelf = shelf
        self._hosted = hosted
        self._one_at_a_time = asyncio.Lock()  # ten open tabs must not take every core from the game

    async def ReadRecording(self, request: ReadRecordingRequest, holder: Holder) -> ReadRecordingResponse:
        with refusing_bad_input():
            path = self._shelf.folder(request.game).path
        name = path.name if path.parent.resolve() == self._shelf.path.resolve() else ""
        async with self._one_at_a_time:
            return ReadRecordingResponse(packed=await elsewhere(_read, path), game=name, hosted=self._hosted)


def _read(folder: Path) -> bytes:
    with naming_damage(folder):
        return packed(read_game(folder))
