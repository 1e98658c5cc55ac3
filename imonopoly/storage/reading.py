"""The one way to read a stored game for replay, report, export or fork."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from imonopoly.bad_input import BadInput
from imonopoly.storage.audit import Audit
from imonopoly.storage.locations import LocationLike, location_of, open_game
from imonopoly.storage.record import Record
from imonopoly.storage.stored_game import StoredGame
from ledger.hash_chain import Damaged
from ledger.log import StoreFailed
from ledger.refusals import Refusal, Why
from ledger.store import StoreLost

T = TypeVar("T")


def read_game(folder: LocationLike) -> Record:
    """Reads the game as far as it goes. It may be running or read-only, and needs no `secrets.json`.

    Raises BadInput that names a missing, damaged or foreign ledger. A game that broke a rule of its own
    is read all the same: its events are the bug report.
    """
    return read_consistently(open_game(folder), _read)


def read_consistently(stored: StoredGame, read: Callable[[StoredGame], T]) -> T:
    """Reads again if an erasure replaces the ledgers meanwhile, since old and new ones do not match."""
    while True:
        version = stored.version()
        try:
            result = read(stored)
        except (BadInput, Damaged, OSError):
            if stored.version() == version:
                raise
        else:
            if stored.version() == version:
                return result


def _read(stored: StoredGame) -> Record:
    with damage_as_bad_input(stored.location):
        record = Record.read(stored)
    audit = Audit()
    for commit in record.merged():
        audit.trace(commit)
    audit.check_followed(record.followed)
    if audit.problems:
        problem = f"{stored.location}: the game is damaged: {audit.problems[0]}"
        raise BadInput(problem, refusal=Refusal(Why.GAME_DAMAGED))
    return record


@contextmanager
def damage_as_bad_input(folder: LocationLike) -> Iterator[None]:
    """Turns damage into BadInput. Work on a record needs it too, since a replay may find damage."""
    try:
        yield
    except (Damaged, StoreLost) as damage:
        raise BadInput(f"{location_of(folder)}: {damage}") from None
    except StoreFailed as failure:
        raise BadInput(f"{location_of(folder)}: the game cannot be written: {failure}") from None
