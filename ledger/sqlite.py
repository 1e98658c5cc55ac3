"""A log in its own SQLite file."""

import sqlite3
import sys
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from functools import cache
from hashlib import sha256
from itertools import chain
from pathlib import Path
from typing import Any, cast

from eventsourcing.persistence import IntegrityError, PersistenceError, StoredEvent
from eventsourcing.sqlite import (
    SQLiteAggregateRecorder,
    SQLiteConnection,
    SQLiteCursor,
    SQLiteDatastore,
    SQLiteFactory,
    SQLiteProcessRecorder,
    SQLiteTransaction,
)
from eventsourcing.utils import Environment

from ledger.hash_chain import Damaged, Stored
from ledger.log import StoreFailed
from ledger.sqlite_file import LedgerFile
from ledger.store import PAGE, SNAPSHOTS, Fence, LedgerApplication, StoredLog, Unwritable, Write

WRITES_BETWEEN_CHECKPOINTS = 24

_MOST_ROWS_AT_ONCE = 64
_PAGE = """SELECT originator_version, topic, state FROM stored_events
    WHERE originator_id = ? AND originator_version > ? AND originator_version <= ?
    ORDER BY originator_version LIMIT ?"""
# SQLite sorts every text before the empty blob, so a value whose type has changed is left out.
_JOINED = """SELECT CAST(group_concat(topic) AS BLOB), CAST(group_concat(state) AS BLOB) FROM stored_events
    WHERE originator_id = ? AND originator_version BETWEEN ? AND ? AND topic < x'' AND state >= x''"""
_DISK_ERRORS = ("SQLITE_FULL", "SQLITE_IOERR", "SQLITE_READONLY", "SQLITE_CANTOPEN")


@cache
def _insert_of(rows: int) -> str:
    return "INSERT INTO stored_events VALUES " + ",".join(["(?,?,?,?)"] * rows)


@cache
def _joins_whole_blobs() -> bool:
    """SQLite does not promise that a text goes on after a zero byte."""
    with closing(sqlite3.connect(":memory:")) as memory:
        joining = "SELECT CAST(group_concat(column1) AS BLOB) FROM (VALUES (x'ff0001'), (x'0002'))"
        return bool(memory.execute(joining).fetchone() == (b"\xff\0\1,\0\2",))


class _Datastore(SQLiteDatastore):
    """One connection, in place of the library's pool, whose connections cache only a single statement."""

    def __init__(self, file: LedgerFile) -> None:
        super().__init__(str(file.path), originator_id_type="text")
        self.pool.close()
        self._lock = threading.RLock()
        self._cursor: SQLiteCursor | None = None  # of the transaction under way
        self._connection: SQLiteConnection | None = None
        self._file = file
        self._connection = SQLiteConnection(file.connect(), max_age=None)

    @contextmanager
    def transaction(self, *, commit: bool) -> Iterator[SQLiteCursor]:
        """One inside another is part of it, so our own rows can be committed together with the library's."""
        with self._lock:
            if self._cursor:
                yield self._cursor
                return
            # The cursor is closed even after a failure, or it would keep the file open.
            with SQLiteTransaction(self._open(), commit=commit) as self._cursor, self._cursor:
                try:
                    yield self._cursor
                finally:
                    self._cursor = None

    def execute_alone(self, statement: str, values: Sequence[object] = ()) -> None:
        """As a transaction of its own."""
        with self._lock, self._open().cursor() as cursor:
            cursor.execute(statement, values)

    def close(self) -> None:
        with self._lock:
            if self._connection:
                self._connection.close()
                self._connection = None

    def _open(self) -> SQLiteConnection:
        if not self._connection:
            raise ValueError("the log has been closed")  # not SQLite's error, which would blame the file
        if self._file.is_outdated():
            self._connection.close()
            self._connection = SQLiteConnection(self._file.connect(), max_age=None)
        return self._connection


class _Recorder(SQLiteProcessRecorder):
    def insert_events(self, stored_events: Sequence[StoredEvent], **kwargs: Any) -> None:
        """Many rows to a statement, since after each a writer's thread has to wait for the event loop."""
        rows = [
            (each.originator_id, each.originator_version, each.topic, each.state) for each in stored_events
        ]
        with self.datastore.transaction(commit=True) as cursor:
            for start in range(0, len(rows), _MOST_ROWS_AT_ONCE):
                some = rows[start : start + _MOST_ROWS_AT_ONCE]
                cursor.execute(_insert_of(len(some)), [*chain.from_iterable(some)])
            if tracking := kwargs.get("tracking"):
                self.insert_tracking(tracking)


class _Factory(SQLiteFactory):
    process_recorder_class = _Recorder


class _Application(LedgerApplication):
    def __init__(self, settings: Mapping[str, str], datastore: _Datastore) -> None:
        self._datastore = datastore
        super().__init__(settings)

    def construct_factory(self, env: Environment) -> Any:
        factory = _Factory(env)
        factory.datastore = self._datastore
        return factory


class SqliteLog(StoredLog):
    def __init__(
        self, path: Path, game: str, ledger: str, *, writable: bool, fence: Fence | None = None
    ) -> None:
        super().__init__(game, ledger, fence or Fence())
        self._writes = 0  # since the last checkpoint
        settings = {
            "SQLITE_DBNAME": str(path),
            "ORIGINATOR_ID_TYPE": "text",
            "CREATE_TABLE": "yes" if writable else "no",
        }
        with self._reading(to_write=writable), ExitStack() as on_failure:
            self._datastore = _Datastore(LedgerFile(path, writable=writable))
            # A reader left open would make the file read-only for every later writer in this process.
            on_failure.callback(self._datastore.close)
            self._application = _Application(settings, self._datastore)
            self._transaction = self._datastore.transaction
            self._snapshot_recorder = SQLiteAggregateRecorder(self._datastore, SNAPSHOTS)
            if writable:
                with self._transaction(commit=True) as cursor:
                    cursor.execute("CREATE TABLE IF NOT EXISTS papers (key TEXT PRIMARY KEY, paper BLOB)")
            first = self._application.recorder.select_notifications(start=None, limit=1)
            if first and first[0].originator_id != ledger:
                raise Damaged(ledger, f"its file holds the ledger of {first[0].originator_id}")
            self._hash = self._last_hash()
            on_failure.pop_all()

    def close(self) -> None:
        self._application.close()

    def is_checkpoint_due(self) -> bool:
        return self._writes >= WRITES_BETWEEN_CHECKPOINTS

    def checkpoint(self) -> None:
        self._writes = 0
        self._datastore.execute_alone("PRAGMA wal_checkpoint(PASSIVE)")

    def replace_snapshots(self, first: int, snapshots: Sequence[StoredEvent]) -> None:
        self.fence.require_open()
        with self._transaction(commit=True) as cursor:
            self._snapshot_recorder.create_table()
            cursor.execute(f"DELETE FROM {SNAPSHOTS} WHERE originator_version >= ?", (first,))
            self._snapshot_recorder.insert_events(snapshots)

    def _transact(self, write: Write) -> None:
        rows, causes = write.rows, self._causes(write)
        self._writes += 1
        try:
            if 0 < len(rows) <= _MOST_ROWS_AT_ONCE and not (causes or write.personal_data):
                # Most commits, which need not even a BEGIN.
                self._datastore.execute_alone(_insert_of(len(rows)), [*chain.from_iterable(rows)])
                return
            with self._transaction(commit=True) as cursor:
                for key, data in write.personal_data.items():
                    cursor.execute(
                        "INSERT OR REPLACE INTO papers VALUES (?, ?)", (key, data.SerializeToString())
                    )
                for cause in causes[1:]:
                    self._application.recorder.insert_tracking(cause)
                self._record(rows, write.personal_data, causes[:1])
        except (PersistenceError, sqlite3.Error) as error:
            if isinstance(error, IntegrityError | sqlite3.IntegrityError):
                with self._reading():
                    self._require_sole_writer(causes)
            raise StoreFailed(str(error)) from error

    def _page(self, after: int, last: int) -> Sequence[Stored]:
        """The library would make three objects of each row, which takes longer than folding its event."""
        with self._transaction(commit=False) as cursor:
            cursor.sqlite_cursor.row_factory = None
            cursor.execute(_PAGE, (self._ledger, after, last, PAGE))
            return cast(list[Stored], cursor.fetchall())

    def _digest(self, first: int, last: int) -> bytes:
        if not _joins_whole_blobs():
            return sha256(repr(list(self._stored_after(first - 1, last))).encode()).digest()
        with self._transaction(commit=False) as cursor:
            cursor.execute(_JOINED, (self._ledger, first, last))
            topics, states = cursor.fetchone()
        (digest := sha256(topics or b"")).update(states or b"")
        return digest.digest()

    def _snapshots(self, **bounds: Any) -> Sequence[StoredEvent]:
        try:
            return self._snapshot_recorder.select_events(self._ledger, **bounds)
        except (PersistenceError, sqlite3.Error, IndexError):  # the table is missing or damaged
            return []

    def _rows_about(self, topics: Sequence[str]) -> list[Stored]:
        found = self._application.recorder.select_notifications(start=None, limit=sys.maxsize, topics=topics)
        return [(row.originator_version, row.topic, row.state) for row in found]

    def _stored_personal_data(self) -> list[tuple[str, bytes]]:
        with self._transaction(commit=False) as cursor:
            cursor.execute("SELECT key, paper FROM papers")
            return [(key, data) for key, data in cursor.fetchall()]

    def _scrub(self) -> None:
        """Erased rows would live on in the write-ahead log's old pages. Closing the file scrubs it too."""
        with suppress(sqlite3.Error):
            self._datastore.execute_alone("PRAGMA wal_checkpoint(TRUNCATE)")

    @contextmanager
    def _reading(self, *, to_write: bool = False) -> Iterator[None]:
        self.fence.require_open()
        try:
            yield
        except (PersistenceError, sqlite3.Error, OSError) as error:
            code = getattr(error.__cause__ or error, "sqlite_errorname", "")
            if to_write and code.startswith(_DISK_ERRORS):
                raise Unwritable(self._ledger, str(error), "folder") from error
            raise Damaged(self._ledger, f"its file cannot be read ({error})") from error
