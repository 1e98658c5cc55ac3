"""Storing a game that is played in memory, once it has been played."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from imonopoly.storage.locations import created_atomically, require_free
from imonopoly.storage.reading import damage_as_bad_input
from imonopoly.storage.stored_game import Location, first_files
from ledger.log import Log, MemoryLog


@contextmanager
def saved_afterwards(location: Location, game: str, seed: bytes) -> Iterator[Callable[[str], Log]]:
    """Gives each ledger its log. If the block ends well, the whole game is stored, and otherwise nothing."""
    require_free(location)
    logs = defaultdict[str, MemoryLog](MemoryLog)
    yield logs.__getitem__
    with damage_as_bad_input(location), created_atomically(location, first_files(game, seed)) as new:
        new.fill({ledger: played.after() for ledger, played in logs.items()})
