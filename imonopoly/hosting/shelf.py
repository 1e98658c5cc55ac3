"""The games on this machine. A browser names one, and never gives a path."""

from dataclasses import dataclass
from itertools import count
from pathlib import Path

from client.room import Room
from imonopoly.bad_input import BadInput
from imonopoly.history.folder import GameFolder


@dataclass
class Shelf:
    path: Path
    current: GameFolder
    room: Room  # of the current game

    def folder(self, name: str) -> GameFolder:
        """With no name, the current game's."""
        if not name:
            return self.current
        if not self.path.is_dir() or name not in (entry.name for entry in self.path.iterdir()):
            raise BadInput(f'there is no game "{name}" in {self.path}')
        return GameFolder.open(self.path / name)

    def new_path(self, stem: str) -> Path:
        paths = (self.path / (stem if number == 1 else f"{stem}-{number}") for number in count(1))
        return next(path for path in paths if not path.exists())
