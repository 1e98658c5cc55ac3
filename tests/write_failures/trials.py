"""What must hold after a failure at a command's n-th write, and after the same command again."""

import re
import shutil
import signal
import socket
from contextlib import closing
from itertools import count
from pathlib import Path

import imonopoly
from board_node.view import view as board_view
from imonopoly.server.games.game_catalog import GameCatalog
from imonopoly.server.games.game_stores import GamesFolder
from imonopoly.server.host.game_list import list_games
from imonopoly.setup.plan import Plan
from imonopoly.storage.erased import as_shown
from imonopoly.storage.locations import holds_game, location_of, open_game
from imonopoly.storage.position_files import position_of
from imonopoly.storage.reading import read_game
from imonopoly.storage.record import Replay
from imonopoly.storage.renumbering.random_numbers import DRAWN
from imonopoly.storage.replacing import REPLACEMENT
from ledger.core import COORDINATOR
from tests.write_failures.cases import CASES, FILES, GAME, NAMES
from tests.write_failures.running import run
from tests.write_failures.writes import Failure

_LOGGED = ("{", "erased rows stay in the file of ")  # warnings, which may come before the message
_TAKEN = re.compile("an empty folder|is there already|name is taken")


class Trials:
    def __init__(self, folder, database=""):
        """`database` is a URL, to whose game's name a number is added. Without it GAME is a folder."""
        self._folder, self._database, self._numbers = folder, database, count(1)
        self._wanted = {}
        self._nobody = socket.socket()  # a port at which nothing answers
        self._nobody.bind(("127.0.0.1", 0))
        for name in ("temporary", "empty", "earlier"):
            (folder / "given" / name).mkdir(parents=True)
        for name, text in {**FILES, "earlier/events.jsonl": "old", "earlier/game.xlsx": "old"}.items():
            (folder / "given" / name).write_text(text)
        for game, case in (("lobby", "host"), ("played", "host --position --start")):
            ending = self._run(CASES[case], folder / "given", game)
            assert ending.status == 0, ending.errors

    def writes_of(self, name):
        return self._undisturbed(name)[0]

    def try_one(self, name, failure, at):
        case, wanted = CASES[name], self._undisturbed(name)[1]
        folder, location = self._set_out(case)
        before = _result(case, folder, location)
        old = case.erases and open_game(location).secrets()
        ending = self._run(case, folder, location, failure, at)
        if case.erases:
            _require_new_secrets_with_new_numbers(location, old, done=ending.status == 0 and not case.use)
        _require_plain(ending, failure, folder)
        left = _result(case, folder, location)
        if ending.status == 0 and (not case.use or failure is Failure.BRIEFLY_FULL) and case.whole:
            assert left == wanted, "it reported success"
        # Several files cannot be put into a folder at one stroke. The retry puts that right.
        if case.whole and not (failure is Failure.KILL and case.makes and before is not None):
            assert left in (before, wanted, *(self._undisturbed(other)[1] for other in case.may_leave)), left
        if failure is Failure.FULL and not case.use:
            assert not _hidden(folder)
        if not case.makes and left:
            _require_usable(location, folder / "aside")

        again = self._run(case, folder, location)
        assert again.status == 0 or (left == wanted and _TAKEN.search(again.errors)), again.errors
        assert "Traceback" not in again.errors, again.errors
        assert _result(case, folder, location) == wanted, "the retry gave another result"
        assert not _hidden(folder), _hidden(folder)
        if case.erases:
            _require_new_secrets_with_new_numbers(location, old, done=True)
            assert not (isinstance(location, Path) and _holding_names(location))
        shutil.rmtree(folder)

    def _undisturbed(self, name):
        if name not in self._wanted:
            folder, location = self._set_out(case := CASES[name])
            before, ending = _result(case, folder, location), self._run(case, folder, location)
            assert (ending.status, "Traceback" in ending.errors) == (0, False), ending.errors
            self._wanted[name] = ending.writes, _result(case, folder, location)
            assert self._wanted[name][1] != before or name == "node"
        return self._wanted[name]

    def _set_out(self, case):
        number = next(self._numbers)
        shutil.copytree(self._folder / "given", folder := self._folder / str(number))
        location = location_of(f"{self._database}-{number}") if self._database else folder / "game"
        if case.given:
            imonopoly.copy(folder / case.given, location)
        return folder, location

    def _run(self, case, folder, location, failure=None, at=0):
        named = location if isinstance(location, Path | str) else f"{self._database}-{folder.name}"
        words = case.command.replace("NOBODY", str(self._nobody.getsockname()[1])).split()
        return run([named if word == GAME else word for word in words], folder, case.use, failure, at)


def _require_plain(ending, failure, folder):
    logs = "".join(log.read_text() for log in folder.glob("game/host.log"))
    assert "Traceback" not in ending.errors + logs, ending.errors + logs
    assert ending.status in (0, -signal.SIGKILL if failure is Failure.KILL else 2), ending
    if ending.status == 2:
        said = [line for line in ending.errors.splitlines() if not line.startswith(_LOGGED)]
        assert len(said) == 1, said
        assert not re.search(r"damaged|Errno|\.imonopoly-", said[0]), said


def _require_new_secrets_with_new_numbers(location, old, *, done):
    is_renumbered = read_game(location).logs[COORDINATOR][0].order == DRAWN
    now = open_game(location).secrets()
    assert is_renumbered == (now.keys != old.keys) == (now.seed != old.seed)
    assert is_renumbered or not done


def _require_usable(location, aside):
    """It verifies, copies, is offered to open and erases, and only the last writes to it."""
    if not isinstance(location, Path):
        assert imonopoly.verify(location).problems == ()
        return
    shutil.copytree(location, game := aside / "games" / "game")
    files = _contents(game)
    assert imonopoly.verify(game).problems == ()
    imonopoly.copy(game, aside / "copy")
    assert _game(aside / "copy") == _game(game)
    (listed,) = list_games(GameCatalog(GamesFolder(game.parent), None, None), aside)
    assert not listed.obstacle, listed
    assert _contents(game) == files
    imonopoly.erase(game)
    assert imonopoly.verify(game).problems == ()
    assert not _holding_names(game)


def _result(case, folder, location):
    if not case.makes:
        return _game(location)
    if not (made := folder / case.makes).exists():
        return None
    if made.is_file():
        return made.read_bytes()
    if holds_game(made):
        return _game(made)
    # Keys and workbooks differ from one run to the next.
    return {name: len(content) > len("old") for name, content in _contents(made).items()}


def _game(location):
    """All that the commands' options decide. Whether it is paused is not among that."""
    if not holds_game(location):
        return None
    record, stored = as_shown(read_game(location)), open_game(location)
    replay = Replay.of(record.merged())
    world, boards = replay.world, {country: board_view(board) for country, board in replay.boards.items()}
    return {
        "set-up": Plan.of(world, {}),
        "phase": world.phase,
        "players": {
            id: (player.home, player.stand_in, record.personal_data.get(id))
            for id, player in world.players.items()
        },
        "boards": {
            country: (list(board.accounts), list(board.deeds), [(s.player, s.square) for s in board.seats])
            for country, board in boards.items()
        },
        "position": world.phase == "lobby" and _position(stored),
    }


def _position(stored):
    with closing(stored.open_log(COORDINATOR, writable=False)) as log:
        return position_of(stored, log)


def _contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


def _hidden(folder):
    return [*folder.rglob(".imonopoly*"), *folder.rglob(REPLACEMENT), *(folder / "temporary").iterdir()]


def _holding_names(folder):
    words = [word.encode() for name in NAMES for word in (name.split()[1], f"cash {name.split()[0]}")]
    return [name for name, content in _contents(folder).items() if any(word in content for word in words)]
