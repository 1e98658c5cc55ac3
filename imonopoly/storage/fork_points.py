"""The moments of a game from which there is something to play on."""

from imonopoly.storage.record import Record
from ledger.log import Commit
from protos.coordinator_events_pb2 import GameStarted
from protos.orders_pb2 import ClosingBegun


def playable(record: Record) -> range:
    """Gives the `seq`s from the start up to the step that ends the game, after which nothing is played."""
    first, seq = record.length + 1, 1
    roots: dict[str, list[int]] = {ledger: [0] for ledger in record.logs}  # where each event's causes began
    for commit in record.merged():
        root = roots[commit.cause_ledger][commit.cause_position] if commit.cause_ledger else seq
        roots[commit.ledger] += [root] * len(commit.events)
        if _has(commit, GameStarted):
            first = seq
        if _has(commit, ClosingBegun):
            return range(first, max(first, root))
        seq += len(commit.events)
    return range(first, record.length + 1)


def _has(commit: Commit, kind: type) -> bool:
    return kind in map(type, commit.events)
