"""The games on this machine. A browser names one, and never gives a path."""

from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

from client.room import Room
from imonopoly.bad_input import BadInput
from imonopoly.history.folder import GameFolder
from protos.commands_pb2 import Answer, Command

GAMES = Path("games")


@dataclass
class Shelf:
    """`current`, `room` and `command` change when the host turns to another game or to a rehearsal."""

    path: Path
    current: GameFolder
    room: Room  # of the current game
    command: Callable[[Command], Answer] | None = None  # as its facilitator, on the event loop
    _elsewhere: list[Path] = field(default_factory=list)

    def paths(self) -> dict[str, Path]:
        """By name. A hidden folder is still being made."""
        entries = self.path.iterdir() if self.path.is_dir() else ()
        paths = {entry.name: entry for entry in entries if not entry.name.startswith(".")}
        for path in self._elsewhere:
            names = (path.resolve().name + (f" ({number})" if number > 1 else "") for number in count(1))
            paths[next(name for name in names if name and name not in paths)] = path
        return paths

    def add(self, path: Path) -> None:
        """A game that was named on the command line may lie anywhere."""
        if not any(path.resolve() == known.resolve() for known in self.paths().values()):
            self._elsewhere.append(path)

    def folder(self, name: str) -> GameFolder:
        """With no name, the current game's."""
        if not name:
            return self.current
        if not (path := self.paths().get(name)):
            raise BadInput(f'there is no game "{name}" in {self.path}')
        return GameFolder.open(path)

    def new_path(self, stem: str) -> Path:
        return free_path(self.path, stem)


def free_path(parent: Path, stem: str) -> Path:
    paths = (parent / (stem if number == 1 else f"{stem}-{number}") for number in count(1))
    return next(path for path in paths if not path.exists())
