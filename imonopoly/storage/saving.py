"""Storing a game that is played in memory, once it has been played."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from imonopoly.storage.locations import made_whole, require_free
from imonopoly.storage.reading import naming_damage
from imonopoly.storage.stored_game import Place, first_files
from ledger.log import Log, MemoryLog


@contextmanager
def saved_afterwards(place: Place, game: str, seed: bytes) -> Iterator[Callable[[str], Log]]:
    """Gives each ledger its log. If the block ends well, the whole game is stored, and otherwise nothing."""
    require_free(place)
    logs = defaultdict[str, MemoryLog](MemoryLog)
    yield logs.__getitem__
    with naming_damage(place), made_whole(place, first_files(game, seed)) as new:
        new.fill({ledger: played.after() for ledger, played in logs.items()})
