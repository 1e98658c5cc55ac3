"""A folder that the host made by itself is kept only once somebody has done something with its game."""

import shutil
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from imonopoly.bad_input import BadInput
from imonopoly.server.games.game_catalog import GAMES, free_path
from imonopoly.storage.folder import LOCK, locked
from imonopoly.storage.stored_game import Location
from imonopoly.storage.syncing import sync_folder

UNTOUCHED = "untouched"


def fresh_path() -> Path:
    return free_path(GAMES, datetime.now().strftime("%Y-%m-%d-%H%M"))


def is_untouched(location: Location) -> bool:
    return isinstance(location, Path) and (location / UNTOUCHED).exists()


def keep(location: Location) -> None:
    if isinstance(location, Path) and is_untouched(location):
        (location / UNTOUCHED).unlink(missing_ok=True)
        sync_folder(location)  # a mark that came back after a power cut would have the game removed


def sweep() -> None:
    """Removes every such folder that no host has open: a killed host's too."""
    for path in [marker.parent for marker in GAMES.glob(f"*/{UNTOUCHED}")]:
        with suppress(BadInput, OSError):
            with locked(path):
                if not is_untouched(path):
                    continue
                # Windows cannot remove a lock that is held.
                for entry in path.iterdir():
                    if entry.name not in (LOCK, UNTOUCHED):
                        entry.unlink()
            shutil.rmtree(path)
