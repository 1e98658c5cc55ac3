"""Commits as stored rows: each event in its envelope, chained to the one before by a hash."""

from collections.abc import Iterable, Iterator
from hashlib import sha256
from typing import NamedTuple

from google.protobuf.message import DecodeError, Message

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


class SealedRow(NamedTuple):
    """One sealed event, in the shape that `eventsourcing` takes for a domain event."""

    originator_id: str
    originator_version: int
    topic: str
    sealed: bytes  # the hash, then the envelope

    @property
    def hash(self) -> bytes:
        return self.sealed[:HASH_BYTES]


Stored = tuple[int, str, bytes]  # a Row as it is read back, without the name of its ledger


def genesis(game: str, ledger: str) -> bytes:
    """What the first hash follows, so that a ledger from another game or table cannot pass for this."""
    return sha256(f"{game}/{ledger}".encode()).digest()


def seal(commit: Commit, previous: bytes) -> list[SealedRow]:
    envelope = Envelope(
        wall_ms=commit.wall_ms,
        game_ms=commit.game_ms,
        order=commit.order,
        actor=commit.actor,
        command_id=commit.command_id,
        cause_ledger=commit.cause_ledger,
        cause_position=commit.cause_position,
    )
    rows, last = [], commit.last
    for position, event in enumerate(commit.events, commit.first):
        envelope.event = event.SerializeToString()
        if position == last:
            envelope.ends_commit = True
        topic, stored = events.topic(event), envelope.SerializeToString()
        previous = sha256(previous + topic.encode() + stored).digest()
        rows.append(SealedRow(commit.ledger, position, topic, previous + stored))
    return rows


def unseal(ledger: str, rows: Iterable[Stored], first: int, previous: bytes) -> Iterator[Commit]:
    """Checks positions and hashes as it goes. `previous` is the hash of the row before `first`."""
    envelope, pending, expected = Envelope(), list[Message](), first
    kinds, open_envelope = events.KINDS, envelope.ParseFromString
    for position, topic, sealed in rows:
        if position != expected:
            raise Damaged(ledger, f"event {expected} is missing")
        if type(topic) is not str or type(sealed) is not bytes:
            raise Damaged(ledger, f"event {position} has been changed")
        stored = sealed[HASH_BYTES:]
        previous = sha256(previous + topic.encode() + stored).digest()
        if not sealed.startswith(previous):
            raise Damaged(ledger, f"event {position} has been changed, or belongs to another game or table")
        try:
            open_envelope(stored)
            event = kinds[topic]()
            if fields := envelope.event:
                event.MergeFromString(fields)
        except KeyError:
            problem = f"event {position} ({topic}) cannot be read; a later imonopoly may have written it"
            raise Damaged(ledger, problem) from None
        except DecodeError:
            raise Damaged(ledger, f"event {position} ({topic}) cannot be read") from None
        pending.append(event)
        expected += 1
        if envelope.ends_commit:
            yield Commit(
                ledger,
                first,
                pending,
                envelope.wall_ms,
                envelope.game_ms,
                envelope.order,
                envelope.actor,
                envelope.command_id,
                envelope.cause_ledger,
                envelope.cause_position,
            )
            pending, first = [], expected
    if pending:
        raise Damaged(ledger, f"the commit that begins with event {first} has no end")
