"""An erased game as it is shown: the numbers that stand for its names must not follow the class list."""

from imonopoly.storage.record import Record
from imonopoly.storage.renumbering import renumbered
from ledger import notes
from ledger.core import COORDINATOR
from protos.coordinator_events_pb2 import PlayerEnrolled
from protos.ledger_pb2 import Paper
from protos.orders_pb2 import Forked, NotesErased


def as_shown(record: Record) -> Record:
    """Gives the record that exports, replays and statements use. Only an erased game is changed."""
    if not is_erased(record):
        return record
    record = renumbered(record)
    erased_at = max(_erasures(record), default=0)
    for (follower, source), position in record.followed.items():
        if source == COORDINATOR and position < erased_at:  # this board has yet to erase its notes
            own = notes.key(follower, 0).removesuffix("0")
            record.personal_data = {
                key: paper for key, paper in record.personal_data.items() if not key.startswith(own)
            }
    return record


def is_erased(record: Record) -> bool:
    """A game whose names were erased one by one counts too, and so does a fork of an erased game's past."""
    nameless: list[bool] = []
    for commit in record.logs[COORDINATOR]:
        for event in commit.events:
            if isinstance(event, PlayerEnrolled):
                nameless.append(not record.personal_data.get(event.player, Paper()).name)
            elif isinstance(event, Forked) and nameless and all(nameless):
                return True
    return bool(_erasures(record) or (nameless and all(nameless)))


def _erasures(record: Record) -> list[int]:
    """Lists the positions at which everything was erased."""
    events = (pair for commit in record.logs[COORDINATOR] for pair in enumerate(commit.events, commit.first))
    return [position for position, event in events if isinstance(event, NotesErased)]
