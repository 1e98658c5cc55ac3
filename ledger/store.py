"""A hash-chained log in an `eventsourcing` application. `sqlite` and `postgres` say where it is kept."""

import sys
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from itertools import chain
from typing import Any, NoReturn, cast

from eventsourcing.application import ProcessingEvent
from eventsourcing.persistence import JSONTranscoder, Mapper, StoredEvent, Tracking
from eventsourcing.system import ProcessApplication
from eventsourcing.utils import Environment, EnvType
from google.protobuf.message import DecodeError

from ledger.hash_chain import HASH_BYTES, Damaged, SealedRow, Stored, genesis, seal, unseal
from ledger.log import NO_PERSONAL_DATA, Batch, Commit
from protos.ledger_pb2 import Paper

PAGE = 5000
SNAPSHOTS = "stored_snapshots"  # the table, as `eventsourcing` names it


class StoreLost(Exception):
    """This process can use the store no more. It must stop, and a new start reads what the store holds."""


class Unwritable(Damaged):
    """It is refused as a damaged ledger is, but nobody must think that the game is lost."""

    def __init__(self, ledger: str, cause: str, store: str) -> None:
        problem = f"the ledger of {ledger} cannot be written ({cause})"
        Exception.__init__(self, f"{problem}. Is the disk full, or the {store} read-only?")


class Fence:
    """Shared by the logs that one process writes for one game. Once it has closed, none of them is used."""

    def __init__(self) -> None:
        self.why = ""
        self.listeners: list[Callable[[], None]] = []  # called in whichever thread closes it

    def close(self, why: str) -> NoReturn:
        if not self.why:
            self.why = why
            for listener in self.listeners:
                listener()
        raise StoreLost(self.why)

    def require_open(self) -> None:
        if self.why:
            raise StoreLost(self.why)


@dataclass(slots=True)
class Write:
    """What one transaction stores."""

    rows: list[SealedRow] = field(default_factory=list)
    personal_data: dict[str, Paper] = field(default_factory=dict)
    followed: dict[str, int] = field(default_factory=dict)  # a position, by source

    def __bool__(self) -> bool:
        return bool(self.rows or self.personal_data or self.followed)


class _RowMapper(Mapper[str]):
    def to_stored_event(self, domain_event: Any) -> StoredEvent:
        row: SealedRow = domain_event
        return StoredEvent(row.originator_id, row.originator_version, row.topic, row.sealed)

    def to_domain_event(self, stored_event: StoredEvent) -> Any:
        ledger = str(stored_event.originator_id)
        if not (isinstance(stored_event.state, bytes) and isinstance(stored_event.topic, str)):
            raise Damaged(ledger, f"event {stored_event.originator_version} has been changed")
        return SealedRow(ledger, stored_event.originator_version, stored_event.topic, stored_event.state)


@dataclass(frozen=True)
class _Reaction:
    """A border event of another ledger, with what the core decided about it."""

    originator_id: str
    originator_version: int
    rows: Sequence[SealedRow]
    personal_data: Mapping[str, Paper]


class LedgerApplication(ProcessApplication[str]):
    def construct_env(self, name: str, env: EnvType | None = None) -> Environment:
        # The library would let the process environment override the store that we name.
        return Environment(name, dict(env or {}))

    def construct_mapper(self) -> Mapper[str]:
        return _RowMapper(JSONTranscoder())

    def policy(self, domain_event: _Reaction, processing_event: ProcessingEvent[str]) -> None:
        processing_event.events.extend(domain_event.rows)
        processing_event.collect_events(personal_data=domain_event.personal_data)


class StoredLog(ABC):
    _application: LedgerApplication

    def __init__(self, game: str, ledger: str, fence: Fence) -> None:
        self._ledger = ledger
        self.fence = fence
        self._hash = self._genesis = genesis(game, ledger)  # of the last row that is stored
        self._gathered: Write | None = None
        self.before_appending: Callable[[Commit], None] | None = None  # it may raise StoreFailed

    def append(self, commit: Commit, personal_data: Mapping[str, Paper] = NO_PERSONAL_DATA) -> None:
        self.fence.require_open()
        if self.before_appending:
            self.before_appending(commit)
        write = Write() if self._gathered is None else self._gathered
        write.rows += seal(commit, write.rows[-1].hash if write.rows else self._hash)
        write.personal_data.update(personal_data)
        if commit.cause_ledger:
            write.followed[commit.cause_ledger] = commit.cause_position
        if write is not self._gathered:
            self.store(write)

    def hold(self) -> Write:
        """Until `release`, what is appended only gathers in this write. `commits` gives it all the same."""
        self._gathered = Write()
        return self._gathered

    def release(self) -> Write:
        write, self._gathered = self._gathered or Write(), None
        return write

    def store(self, write: Write) -> None:
        """All or nothing, and on the disk when it returns. Any thread may call it, one at a time."""
        self.fence.require_open()
        self._transact(write)
        if write.rows:
            self._hash = write.rows[-1].hash
        if write.personal_data and not all(data.ByteSize() for data in write.personal_data.values()):
            self._scrub()

    def is_checkpoint_due(self) -> bool:
        return False

    def checkpoint(self) -> None:  # noqa: B027 (a database server takes its own)
        """Does now what would otherwise hold up a later commit. It may fail without harm."""

    def keep(self, personal_data: Mapping[str, Paper]) -> None:
        self.store(Write(personal_data=dict(personal_data)))

    def extend(self, batch: Batch) -> None:
        """Seals commits that were decided elsewhere as this ledger's next, in one transaction."""
        rows: list[SealedRow] = []
        for commit in batch.commits:
            rows += seal(commit, rows[-1].hash if rows else self._hash)
        self.restore(rows, batch.personal_data, batch.followed)

    def sealed_rows(self, last: int) -> list[SealedRow]:
        with self._reading():
            return [SealedRow(self._ledger, *row) for row in self._stored_after(0, last)]

    def restore(
        self, rows: Sequence[SealedRow], personal_data: Mapping[str, Paper], followed: Mapping[str, int]
    ) -> None:
        """What another store holds of this ledger, byte for byte, in one transaction."""
        self.store(
            Write(list(rows), dict(personal_data), {source: at for source, at in followed.items() if at})
        )

    def commits(self, first: int = 1, last: int = sys.maxsize) -> Iterator[Commit]:
        with self._reading():
            rows = self._stored_after(max(first - 2, 0), last)
            if self._gathered:
                rows = chain(rows, [row[1:] for row in self._gathered.rows if first - 1 <= row[1] <= last])
            previous = self._genesis
            if first > 1:
                position, _, sealed = next(rows, (0, "", b""))
                if position != first - 1 or type(sealed) is not bytes:
                    raise Damaged(self._ledger, f"event {first - 1} is missing, or has been changed")
                previous = sealed[:HASH_BYTES]
            yield from unseal(self._ledger, rows, first, previous)

    def digest(self, first: int, last: int) -> bytes:
        """It changes with any of these rows, and takes far less time than checking their hashes."""
        with self._reading():
            return self._digest(first, last)

    def snapshots(self, at: int = 0) -> Sequence[StoredEvent]:
        """All of them, or the one at a position. A ledger has no table for them until it stores the first."""
        with self._reading():
            return self._snapshots(**({"gt": at - 1, "lte": at} if at else {}))

    @abstractmethod
    def replace_snapshots(self, first: int, snapshots: Sequence[StoredEvent]) -> None:
        """They take the place of all from that position on."""

    def skim(self, topics: Sequence[str]) -> list[Stored]:
        """The rows of some kinds of event. No hash is checked."""
        with self._reading():
            return self._rows_about(topics)

    def last_row(self) -> SealedRow | None:
        with self._reading():
            return next(iter(self._rows(desc=True, limit=1)), None)

    def followed(self, source: str) -> int:
        with self._reading():
            return self._tracked(self._tracking(source, 0).application_name)

    def personal_data(self) -> dict[str, Paper]:
        with self._reading():
            stored = self._stored_personal_data()
        try:
            return {key: Paper.FromString(data) for key, data in stored}
        except (DecodeError, TypeError):
            raise Damaged(self._ledger, "a name or drawing cannot be read") from None

    @abstractmethod
    def close(self) -> None: ...

    @abstractmethod
    def _reading(self) -> AbstractContextManager[None]:
        """Turns the store's own errors into Damaged."""

    @abstractmethod
    def _transact(self, write: Write) -> None:
        """Calls `_record`. It raises StoreFailed only if nothing has been stored."""

    @abstractmethod
    def _page(self, after: int, last: int) -> Sequence[Stored]: ...

    @abstractmethod
    def _digest(self, first: int, last: int) -> bytes:
        """Gives 32 bytes."""

    @abstractmethod
    def _snapshots(self, **bounds: Any) -> Sequence[StoredEvent]: ...

    @abstractmethod
    def _rows_about(self, topics: Sequence[str]) -> list[Stored]: ...

    @abstractmethod
    def _stored_personal_data(self) -> list[tuple[str, bytes]]: ...

    @abstractmethod
    def _scrub(self) -> None:
        """Removes old copies of erased rows from the store's files. If it cannot, the erasure still holds."""

    def _causes(self, write: Write) -> list[Tracking]:
        return [self._tracking(source, position) for source, position in write.followed.items()]

    def _record(
        self, rows: Sequence[SealedRow], personal_data: Mapping[str, Paper], causes: Sequence[Tracking]
    ) -> None:
        if len(causes) == 1:
            cause = causes[0]
            reaction = _Reaction(cause.application_name, cause.notification_id, rows, personal_data)
            self._application.process_event(reaction, cause)
        else:
            # Not `save`, which spends longer on asking whether each row is an aggregate than on storing it.
            self._application.events.put(rows, personal_data=personal_data, causes=causes)

    def _require_sole_writer(self, causes: Sequence[Tracking]) -> None:
        """After a conflict, a changed last hash or a cause that is tracked already means a second writer."""
        if self._last_hash() != self._hash or any(map(self._has_tracked, causes)):
            self.fence.close(f"another process has written the ledger of {self._ledger}, so this one stops")

    def _tracking(self, source: str, position: int) -> Tracking:
        return Tracking(source, position)

    def _tracked(self, name: str) -> int:
        return self._application.recorder.max_tracking_id(name) or 0

    def _has_tracked(self, cause: Tracking) -> bool:
        return self._tracked(cause.application_name) >= cause.notification_id

    def _last_hash(self) -> bytes:
        latest = self._rows(desc=True, limit=1)
        return latest[0].hash if latest else self._genesis

    def _stored_after(self, after: int, last: int = sys.maxsize) -> Iterator[Stored]:
        while page := self._page(after, last):
            yield from page
            if len(page) < PAGE:
                return
            after = page[-1][0]

    def _rows(self, **bounds: Any) -> list[SealedRow]:
        return cast(list[SealedRow], list(self._application.events.get(self._ledger, **bounds)))
