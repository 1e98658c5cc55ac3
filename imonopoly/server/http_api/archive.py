"""Downloads of any game in the catalog, forks of it, and erasing who played it."""

import asyncio
from contextlib import closing
from pathlib import Path

from imonopoly.gateway.endpoints.http_api import HttpService
from imonopoly.gateway.identity import Identity
from imonopoly.reports.exporting import ExportedGame, data_files, workbook_file
from imonopoly.reports.zipping import zipped
from imonopoly.room import boards
from imonopoly.server.games.game_catalog import GameCatalog
from imonopoly.server.http_api.refusals import refusing_bad_input
from imonopoly.server.http_api.worker_process import in_worker_process
from imonopoly.storage.erasing import erase, erase_everything
from imonopoly.storage.fork_points import playable
from imonopoly.storage.forking import fork
from imonopoly.storage.locations import is_same
from imonopoly.storage.reading import damage_as_bad_input, read_game
from imonopoly.storage.stored_game import Location, StoredGame
from ledger.core import COORDINATOR
from ledger.refusals import Refusal, Why
from protos import archive_pb2 as rpc
from protos.commands_pb2 import Answer

_FORMS = {
    rpc.EXPORT_FORM_WORKBOOK: ("xlsx", "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"),
    rpc.EXPORT_FORM_REPORT: ("html", "text/html"),
    rpc.EXPORT_FORM_TABLES: ("zip", "application/zip"),
}
_MOST_POLLS, _POLL_SECONDS = 100, 0.1


def service(catalog: GameCatalog) -> HttpService:
    return HttpService(rpc.DESCRIPTOR.services_by_name["ArchiveService"], _Api(catalog))


class _Api:
    def __init__(self, catalog: GameCatalog) -> None:
        self._catalog = catalog
        # Two forks must not choose one name, nor ten downloads take every core from the game.
        self._one_at_a_time = asyncio.Lock()

    async def ExportGame(self, request: rpc.ExportGameRequest, identity: Identity) -> rpc.ExportGameResponse:
        if request.form not in _FORMS:
            raise Refusal(Why.MALFORMED)
        stored, (suffix, media_type) = self._game(identity, request.game), _FORMS[request.form]
        async with self._one_at_a_time:
            content = await in_worker_process(
                _exported, stored.location, request.form, not request.with_names
            )
        # A folder may be named after a class or a person.
        stem = self._catalog.store.name_of(stored) if request.with_names else f"anonymous-{stored.game[:6]}"
        return rpc.ExportGameResponse(file_name=f"{stem}.{suffix}", media_type=media_type, content=content)

    async def ForkGame(self, request: rpc.ForkGameRequest, identity: Identity) -> rpc.ForkGameResponse:
        stored, store = self._game(identity, request.game), self._catalog.store
        async with self._one_at_a_time:
            with refusing_bad_input():
                name, out = store.free(store.name_of(stored), f"-fork-{request.seq}")
            await in_worker_process(_fork_in_play, stored.location, request.seq, out, request.bots)
        return rpc.ForkGameResponse(game=name, path=str(out.resolve() if isinstance(out, Path) else out))

    async def EraseGame(self, request: rpc.EraseGameRequest, identity: Identity) -> rpc.EraseGameResponse:
        async with self._one_at_a_time:
            stored, catalog = self._game(identity, request.game), self._catalog
            if catalog.reopen and not catalog.command:  # the host is stopping, its game being closed
                raise Refusal(Why.UNREACHABLE, ledger=COORDINATOR)
            if catalog.command and is_same(stored.location, catalog.current.location):
                await self._finish_erasing(catalog.current, await catalog.command(erase_everything()))
            else:
                await in_worker_process(erase, stored.location)
        return rpc.EraseGameResponse()

    async def _finish_erasing(self, stored: StoredGame, answer: Answer) -> None:
        """Finishes erasing the open game, whose coordinator has given this answer."""
        if answer.HasField("refusal"):
            raise Refusal.of(answer.refusal)
        with refusing_bad_input():
            stored.remove_position()
            for country in [board.country for board in boards(self._catalog.room)]:
                await _followed(stored, country, answer.position)
            if self._catalog.reopen:
                await self._catalog.reopen(stored)

    def _game(self, identity: Identity, name: str) -> StoredGame:
        with refusing_bad_input():
            return self._catalog.game_for(identity, name)


async def _followed(stored: StoredGame, country: str, position: int) -> None:
    """A board erases its own notes, and whoever is told that all is erased may switch off at once."""
    for _ in range(_MOST_POLLS):
        # The reader is closed at once, since an open one could keep the board from scrubbing.
        with refusing_bad_input(), closing(stored.open_log(country, writable=False)) as log:
            if log.followed(COORDINATOR) >= position:
                return
        await asyncio.sleep(_POLL_SECONDS)
    raise Refusal(Why.UNREACHABLE, ledger=country)


def _fork_in_play(location: Location, seq: int, out: Location, bots: bool) -> None:
    span = playable(read_game(location))
    if seq < span.start:
        raise Refusal(Why.FORK_BEFORE_START)
    if seq >= span.stop:
        raise Refusal(Why.FORK_AFTER_CLOSE)
    fork(location, at=seq, out=out, bots=bots)


def _exported(location: Location, form: rpc.ExportForm.ValueType, anonymous: bool) -> bytes:
    with damage_as_bad_input(location):
        game = ExportedGame(read_game(location), anonymous=anonymous)
        if form == rpc.EXPORT_FORM_WORKBOOK:
            return workbook_file({"": game})
        if form == rpc.EXPORT_FORM_REPORT:
            return game.report()
        return zipped({name: b"".join(pieces) for name, pieces in data_files({"": game}, excel=True).items()})
