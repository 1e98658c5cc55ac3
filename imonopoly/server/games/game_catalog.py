"""The games on this machine. A browser names one, and never gives a path."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

from imonopoly.bad_input import BadInput
from imonopoly.gateway.identity import Identity
from imonopoly.gateway.room_state.observed_room import ObservedRoom
from imonopoly.room import Room
from imonopoly.storage.locations import is_same, open_game
from imonopoly.storage.stored_game import Location, StoredGame
from ledger.refusals import Refusal, Why
from protos.commands_pb2 import Answer, Command

GAMES = Path("games")


@dataclass
class GameCatalog:
    """`current`, `room` and `command` change when the host switches to another game or to a rehearsal."""

    path: Path
    current: StoredGame
    room: Room = field(default_factory=ObservedRoom)  # of the current game, and empty if that is not played
    command: Callable[[Command], Awaitable[Answer]] | None = None  # as its facilitator
    reopen: Callable[[StoredGame], Awaitable[None]] | None = None  # only a host has all its ledgers
    _outside_path: list[StoredGame] = field(default_factory=list)

    def locations(self) -> dict[str, Location]:
        """Gives them by name. A hidden folder is left out, because it is still being made."""
        entries = self.path.iterdir() if self.path.is_dir() else ()
        locations: dict[str, Location] = {
            entry.name: entry for entry in entries if not entry.name.startswith(".")
        }
        for game in self._outside_path:
            names = (game.name + (f" ({number})" if number > 1 else "") for number in count(1))
            locations[next(name for name in names if name and name not in locations)] = game.location
        return locations

    def add(self, game: StoredGame) -> None:
        """A game that was named on the command line may lie anywhere."""
        if not any(is_same(game.location, known) for known in self.locations().values()):
            self._outside_path.append(game)

    def game(self, name: str) -> StoredGame:
        """With no name, it gives the current game."""
        if not name:
            return self.current
        if not (location := self.locations().get(name)):
            raise BadInput(f'there is no game "{name}" in {self.path}', refusal=Refusal(Why.NO_SUCH_GAME))
        return open_game(location)

    def game_for(self, identity: Identity, name: str) -> StoredGame:
        if (
            identity.confined
            and name
            and not is_same(self.locations().get(name, Path()), self.current.location)
        ):
            raise Refusal(Why.NOT_ALLOWED)
        return self.game(name)


def free_path(parent: Path, stem: str) -> Path:
    paths = (parent / (stem if number == 1 else f"{stem}-{number}") for number in count(1))
    return next(path for path in paths if not path.exists())
