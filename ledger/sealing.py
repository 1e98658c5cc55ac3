"""Commits as stored rows: each event in its envelope, chained to the one before by a hash."""

import hashlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from google.protobuf.message import DecodeError

from ledger import events
from ledger.log import Commit
from protos.ledger_pb2 import Envelope

HASH_BYTES = 32


class Damaged(Exception):
    """A ledger is not as it was written."""

    def __init__(self, ledger: str, problem: str) -> None:
        super().__init__(f"the ledger of {ledger} is damaged: {problem}")

    @classmethod
    def cut_short(cls, ledger: str, seen_by: str) -> "Damaged":
        return cls(ledger, f"its end is missing: {seen_by} has followed it further")


@dataclass(frozen=True, slots=True)
class Row:
    """One sealed event, in the shape that `eventsourcing` takes for a domain event."""

    originator_id: str
    originator_version: int
    topic: str
    sealed: bytes  # the hash, then the envelope

    @property
    def hash(self) -> bytes:
        return self.sealed[:HASH_BYTES]


def genesis(game: str, ledger: str) -> bytes:
    """What the first hash follows, so that a ledger from another game or table cannot pass for this."""
    return hashlib.sha256(f"{game}/{ledger}".encode()).digest()


def _chain(previous: bytes, topic: str, envelope: bytes) -> bytes:
    return hashlib.sha256(previous + topic.encode() + envelope).digest()


def seal(commit: Commit, previous: bytes) -> list[Row]:
    envelope = Envelope(
        wall_ms=commit.wall_ms,
        game_ms=commit.game_ms,
        order=commit.order,
        actor=commit.actor,
        command_id=commit.command_id,
        cause_ledger=commit.cause_ledger,
        cause_position=commit.cause_position,
    )
    rows = []
    for position, event in enumerate(commit.events, commit.first):
        envelope.event = event.SerializeToString()
        envelope.ends_commit = position == commit.last
        topic, stored = events.topic(event), envelope.SerializeToString()
        previous = _chain(previous, topic, stored)
        rows.append(Row(commit.ledger, position, topic, previous + stored))
    return rows


def unseal(ledger: str, rows: Iterable[Row], first: int, previous: bytes) -> Iterator[Commit]:
    """Checks positions and hashes as it goes. `previous` is the hash of the row before `first`."""
    commit: Commit | None = None
    for position, row in enumerate(rows, first):
        if row.originator_version != position:
            raise Damaged(ledger, f"event {position} is missing")
        stored = row.sealed[HASH_BYTES:]
        previous = _chain(previous, row.topic, stored)
        if previous != row.hash:
            raise Damaged(ledger, f"event {position} has been changed, or belongs to another game or table")
        try:
            envelope = Envelope.FromString(stored)
            event = events.decode(row.topic, envelope.event)
        except KeyError:
            problem = f"event {position} ({row.topic}) cannot be read; a later imonopoly may have written it"
            raise Damaged(ledger, problem) from None
        except DecodeError:
            raise Damaged(ledger, f"event {position} ({row.topic}) cannot be read") from None
        commit = commit or Commit(
            ledger,
            position,
            [],
            envelope.wall_ms,
            envelope.game_ms,
            envelope.order,
            envelope.actor,
            envelope.command_id,
            envelope.cause_ledger,
            envelope.cause_position,
        )
        commit.events.append(event)
        if envelope.ends_commit:
            yield commit
            commit = None
    if commit:
        raise Damaged(ledger, f"the commit that begins with event {commit.first} has no end")
