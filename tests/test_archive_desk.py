"""The desk forks and erases the games on a shelf, in another process."""

import asyncio

import pytest

from client.gateway.keys import Holder, Role
from imonopoly import verify
from imonopoly.desks.archive import desk
from imonopoly.history.folder import GameFolder
from imonopoly.hosting.shelf import Shelf
from ledger.refusals import Refusal
from protos.archive_pb2 import EXPORT_FORM_TABLES, EraseGameRequest, ExportGameRequest, ForkGameRequest
from tests.exports import found
from tests.personal import ERASABLE, personal_game


@pytest.fixture
def call(tmp_path):
    personal_game(tmp_path / "lesson").close()
    clerk = desk(Shelf(tmp_path, GameFolder.open(tmp_path / "lesson"), room=None)).clerk
    return lambda method, request: asyncio.run(getattr(clerk, method)(request, Holder(Role.FACILITATOR)))


def test_a_fork_goes_on_the_shelf_under_a_free_name_and_is_erased_alone(call, tmp_path):
    (tmp_path / "lesson-fork-50").mkdir()
    name = call("ForkGame", ForkGameRequest(seq=50)).game
    assert name == "lesson-fork-50-2"
    assert found(ERASABLE, tmp_path / name)
    call("EraseGame", EraseGameRequest(game=name))
    assert (found(ERASABLE, tmp_path / name), verify(tmp_path / name).problems) == (set(), ())
    assert found(ERASABLE, tmp_path / "lesson")


def test_a_running_game_is_not_called_erased_before_its_boards_have_erased_their_notes(tmp_path):
    game = personal_game(tmp_path)
    clerk = desk(Shelf(tmp_path.parent, GameFolder.open(tmp_path), game, command=game.decide)).clerk

    async def erase_with_boards_that_lag():
        asyncio.get_running_loop().call_soon(game.catch_up)
        await clerk.EraseGame(EraseGameRequest(), Holder(Role.FACILITATOR))
        return found(ERASABLE, tmp_path)

    assert asyncio.run(erase_with_boards_that_lag()) == set()
    game.close()


@pytest.mark.parametrize(("game", "problem"), [("lesson", "the ledger of de"), ("../lesson", "no game")])
def test_a_damaged_or_unknown_game_is_refused_by_name(call, tmp_path, game, problem):
    (tmp_path / "lesson/de.sqlite").unlink()
    with pytest.raises(Refusal, match=problem):
        call("ExportGame", ExportGameRequest(game=game, form=EXPORT_FORM_TABLES))
