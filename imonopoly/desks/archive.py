"""Downloads of any game on the shelf, forks of it, and erasing who played it."""

import asyncio
from contextlib import closing
from functools import partial
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from client.gateway.desks import Desk
from client.gateway.keys import Holder
from client.room import boards
from imonopoly.desks.elsewhere import elsewhere
from imonopoly.desks.refusing import refusing_bad_input
from imonopoly.history.erasing import erase, erase_everything, erase_position
from imonopoly.history.folder import GameFolder
from imonopoly.history.forking import fork
from imonopoly.history.reading import naming_damage, read_game
from imonopoly.hosting.shelf import Shelf
from imonopoly.reports.exporting import Files
from ledger.core import COORDINATOR
from ledger.refusals import Refusal, Why
from protos import archive_pb2 as rpc

_FORMS = {
    rpc.EXPORT_FORM_WORKBOOK: ("xlsx", "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"),
    rpc.EXPORT_FORM_REPORT: ("html", "text/html"),
    rpc.EXPORT_FORM_TABLES: ("zip", "application/zip"),
}
_LONGEST_STEM = 60  # forks of forks must not outgrow a file's name
_MOST_LOOKS, _SECONDS_BETWEEN_LOOKS = 100, 0.1


def desk(shelf: Shelf) -> Desk:
    return Desk(rpc.DESCRIPTOR.services_by_name["ArchiveService"], _Clerk(shelf))


class _Clerk:
    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf
        # Two forks must not choose one name, nor ten downloads take every core from the game.
        self._one_at_a_time = asyncio.Lock()

    async def ExportGame(self, request: rpc.ExportGameRequest, holder: Holder) -> rpc.ExportGameResponse:
        if request.form not in _FORMS:
            raise Refusal(Why.MALFORMED)
        folder, (suffix, media_type) = self._folder(request.game), _FORMS[request.form]
        async with self._one_at_a_time:
            content = await elsewhere(_exported, folder.path, request.form, not request.with_names)
        # A folder may be named after a class or a person.
        stem = folder.path.resolve().name if request.with_names else f"anonymous-{folder.game[:6]}"
        return rpc.ExportGameResponse(file_name=f"{stem}.{suffix}", media_type=media_type, content=content)

    async def ForkGame(self, request: rpc.ForkGameRequest, holder: Holder) -> rpc.ForkGameResponse:
        path = self._folder(request.game).path
        async with self._one_at_a_time:
            out = self._shelf.new_path(f"{path.resolve().name[:_LONGEST_STEM]}-fork-{request.seq}")
            await elsewhere(partial(fork, path, at=request.seq, out=out, bots=request.bots))
        return rpc.ForkGameResponse(game=out.name, path=str(out.resolve()))

    async def EraseGame(self, request: rpc.EraseGameRequest, holder: Holder) -> rpc.EraseGameResponse:
        folder, shelf = self._folder(request.game), self._shelf
        if shelf.command and folder.path.resolve() == shelf.current.path.resolve():
            if (answer := shelf.command(erase_everything())).HasField("refusal"):
                raise Refusal.of(answer.refusal)
            erase_position(folder)
            for country in [board.country for board in boards(shelf.room)]:
                await _followed(folder, country, answer.position)
        else:
            async with self._one_at_a_time:
                await elsewhere(erase, folder.path)
        return rpc.EraseGameResponse()

    def _folder(self, name: str) -> GameFolder:
        with refusing_bad_input():
            return self._shelf.folder(name)


async def _followed(folder: GameFolder, country: str, position: int) -> None:
    """A board erases its own notes, and whoever is told that all is erased may switch off at once."""
    for _ in range(_MOST_LOOKS):
        # On the event loop, where the board writes: a reader in a thread could keep it from scrubbing.
        with refusing_bad_input(), closing(folder.open_log(country, writable=False)) as log:
            if log.followed(COORDINATOR) >= position:
                return
        await asyncio.sleep(_SECONDS_BETWEEN_LOOKS)
    raise Refusal(Why.UNREACHABLE, ledger=country)


def _exported(folder: Path, form: rpc.ExportForm.ValueType, anonymous: bool) -> bytes:
    files = Files(read_game(folder), anonymous=anonymous)
    with naming_damage(folder):
        if form == rpc.EXPORT_FORM_WORKBOOK:
            return files.workbook()
        if form == rpc.EXPORT_FORM_REPORT:
            return files.report()
        with ZipFile(packed := BytesIO(), "w", ZIP_DEFLATED) as archive:
            for name, content in files.data(excel=True).items():
                archive.writestr(name, content)
        return packed.getvalue()
