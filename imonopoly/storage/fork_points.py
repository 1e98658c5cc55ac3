"""The moments of a game from which there is something to play on."""

from imonopoly.storage.record import Record
from ledger.log import Commit
from protos.coordinator_events_pb2 import GameStarted
from protos.orders_pb2 import ClosingBegun


def playable(record: Record) -> range:
    """The `seq`s from the start until the step that leads to the close, which a fork would only carry out."""
    first = record.length + 1
    roots: dict[tuple[str, int], int] = {}  # by ledger and position: where its chain of causes began
    for step in record.steps():
        commit, seq = step.commit, step.entries[0].seq
        root = roots[commit.cause_ledger, commit.cause_position] if commit.cause_ledger else seq
        roots.update(((commit.ledger, entry.position), root) for entry in step.entries)
        if _has(commit, GameStarted):
            first = seq
        if _has(commit, ClosingBegun):
            return range(first, max(first, root))
    return range(first, record.length + 1)


def _has(commit: Commit, kind: type) -> bool:
    return kind in map(type, commit.events)
