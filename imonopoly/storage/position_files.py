"""A starting position is written in several places, and one commit of the coordinator's makes it count.

What is written before that commit is marked, so that after a crash or a full disk it is void without it.
"""

from collections.abc import Mapping
from contextlib import suppress

from imonopoly.bad_input import BadInput
from imonopoly.storage.stored_game import NEXT_POSITION, POSITION, STARTING, StoredGame
from ledger.hash_chain import Damaged
from ledger.log import Batch, Log, StoreFailed
from ledger.store import StoredLog
from protos.coordinator_events_pb2 import GameStarted


def store_position(stored: StoredGame, world: StoredLog, text: bytes, set_up: Batch) -> None:
    """Stores the script, with the set-up and the seating that it asks for."""
    tidy(stored, world)
    if not set_up.commits:
        return stored.write_file(POSITION, text)
    stored.write_file(NEXT_POSITION, b"%d\n%s" % (set_up.commits[-1].order, text))
    try:
        world.extend(set_up)
    finally:
        tidy_if_possible(stored, world)


def store_boards(stored: StoredGame, world: StoredLog, boards: Mapping[str, Batch]) -> None:
    """Stores the tables as a position leaves them. They are void until the coordinator's start is stored."""
    tidy(stored, world)
    stored.write_file(STARTING, b"")
    stored.fill(boards)


def position_of(stored: StoredGame, world: Log) -> bytes | None:
    order, _, text = (stored.read_file(NEXT_POSITION) or b"").partition(b"\n")
    if order and any(b"%d" % commit.order == order for commit in world.commits()):
        return text
    return stored.read_file(POSITION)


def tidy(stored: StoredGame, world: Log) -> None:
    """Removes what is void, and the marks. Only the writer of `world`, the coordinator's log, may call it."""
    if not any(map(stored.has_file, (NEXT_POSITION, POSITION, STARTING))):
        return
    if any(isinstance(event, GameStarted) for commit in world.commits() for event in commit.events):
        stored.remove_position()
    else:
        if stored.has_file(NEXT_POSITION):
            if (text := position_of(stored, world)) is not None and text != stored.read_file(POSITION):
                stored.write_file(POSITION, text)
            stored.remove_file(NEXT_POSITION)
        for country in stored.boards() if stored.has_file(STARTING) else ():
            stored.remove_ledger(country)
    if stored.has_file(STARTING):
        stored.remove_file(STARTING)


def tidy_if_possible(stored: StoredGame, world: Log) -> None:
    """A failure is ignored, because the game is right without tidying and it is tried again later."""
    with suppress(BadInput, Damaged, StoreFailed):
        tidy(stored, world)
