"""The keys of the games that are not open, so that a screen is told to wait and keeps its statement."""

import time
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from client.gateway.keys import Holder, Keys
from imonopoly.bad_input import BadInput
from imonopoly.history.places import is_same, open_game
from imonopoly.hosting.shelf import Shelf
from ledger.sealing import Damaged

FRESH_SECONDS = 5  # wrong keys may come by the hundred, and must not each have every folder read


class ClosedGames:
    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf
        self._keys: dict[str, Keys] = {}  # by the game's name
        self._read: tuple[object, float] = None, 0

    def holder_of(self, key: str) -> Holder | None:
        """Whether the key has been revoked is in the game's log, and is not looked at here."""
        current, read_at = self._read
        if current is not self._shelf.current or time.monotonic() - read_at > FRESH_SECONDS:
            self._keys, self._read = self._folders_keys(), (self._shelf.current, time.monotonic())
        holders = ((name, keys.holder_of(key)) for name, keys in self._keys.items())
        return next((replace(holder, closed_game=name) for name, holder in holders if holder), None)

    def _folders_keys(self) -> dict[str, Keys]:
        keys = {}
        for name, place in self._shelf.places().items():
            if isinstance(place, Path) and not is_same(place, self._shelf.current.place):
                with suppress(BadInput, Damaged, OSError):
                    keys[name] = Keys(open_game(place).secrets().keys)
        return keys
