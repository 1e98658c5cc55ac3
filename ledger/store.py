"""A log in its own SQLite file, through `eventsourcing`."""

import os
import shutil
import sqlite3
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, cast
from urllib.parse import quote

from eventsourcing.application import ProcessingEvent
from eventsourcing.persistence import JSONTranscoder, Mapper, PersistenceError, StoredEvent, Tracking
from eventsourcing.sqlite import (
    SQLiteConnection,
    SQLiteConnectionPool,
    SQLiteCursor,
    SQLiteFactory,
    SQLiteProcessRecorder,
)
from eventsourcing.system import ProcessApplication
from eventsourcing.utils import Environment, EnvType
from google.protobuf.message import DecodeError

from ledger.log import NO_PAPERS, Commit, StoreFailed
from ledger.sealing import Damaged, Row, genesis, seal, unseal
from protos.ledger_pb2 import Paper

PAGE = 5000
_DISK_ERRORS = ("SQLITE_FULL", "SQLITE_IOERR", "SQLITE_READONLY", "SQLITE_CANTOPEN")


class Unwritable(Damaged):
    """It is refused as a damaged ledger is, but nobody must think that the game is lost."""

    def __init__(self, ledger: str, cause: str) -> None:
        problem = f"the ledger of {ledger} cannot be written ({cause})"
        Exception.__init__(self, f"{problem}. Is the disk full, or the folder read-only?")


class _DurablePool(SQLiteConnectionPool):
    def _create_connection(self) -> SQLiteConnection:
        connection = super()._create_connection()
        cursor = connection.cursor()
        # Settings of a connection, not of the file. Without fullfsync, macOS does not reach the disk.
        for pragma in ("synchronous=FULL", "fullfsync=ON", "secure_delete=ON"):
            cursor.execute(f"PRAGMA {pragma}")
        return connection


class _Recorder(SQLiteProcessRecorder):
    """Writes the papers in the transaction of their events."""

    def _insert_events(
        self, c: SQLiteCursor, stored_events: Sequence[StoredEvent], **kwargs: Any
    ) -> Sequence[int] | None:
        _put_papers(c, kwargs.get("papers", NO_PAPERS))
        return super()._insert_events(c, stored_events, **kwargs)


class _RowMapper(Mapper[str]):
    def to_stored_event(self, domain_event: Any) -> StoredEvent:
        row: Row = domain_event
        return StoredEvent(row.originator_id, row.originator_version, row.topic, row.sealed)

    def to_domain_event(self, stored_event: StoredEvent) -> Any:
        ledger = str(stored_event.originator_id)
        if not (isinstance(stored_event.state, bytes) and isinstance(stored_event.topic, str)):
            raise Damaged(ledger, f"event {stored_event.originator_version} has been changed")
        return Row(ledger, stored_event.originator_version, stored_event.topic, stored_event.state)


@dataclass(frozen=True)
class _Reaction:
    """A border event of another ledger, with what the core decided about it."""

    originator_id: str
    originator_version: int
    rows: list[Row]
    papers: Mapping[str, Paper]


class _Application(ProcessApplication[str]):
    def construct_env(self, name: str, env: EnvType | None = None) -> Environment:
        # The library would let the process environment override the file that we name.
        return Environment(name, dict(env or {}))

    def construct_factory(self, env: Environment) -> Any:
        factory = SQLiteFactory(env)
        pool = _DurablePool(db_name=env["SQLITE_DBNAME"], pool_size=1)
        # A reader must not try to switch the journal mode, which would be a write.
        pool.is_journal_mode_wal = not factory.env_create_table()
        factory.datastore.pool = pool
        factory.process_recorder_class = _Recorder
        return factory

    def construct_mapper(self) -> Mapper[str]:
        return _RowMapper(JSONTranscoder())

    def policy(self, domain_event: _Reaction, processing_event: ProcessingEvent[str]) -> None:
        processing_event.events.extend(domain_event.rows)
        processing_event.collect_events(papers=domain_event.papers)


class StoredLog:
    def __init__(self, path: Path, game: str, ledger: str, *, writable: bool) -> None:
        self._ledger = ledger
        self._genesis = genesis(game, ledger)
        self._scratch: TemporaryDirectory[str] | None = None
        if not writable and _beside(path, "wal").exists() and not _beside(path, "shm").exists():
            # SQLite reads a WAL only through its index, which it would make beside the ledger.
            self._scratch = TemporaryDirectory(prefix="imonopoly-", ignore_cleanup_errors=True)
            with self._reading():
                path = _copied(path, Path(self._scratch.name))
        settings = {
            "SQLITE_DBNAME": _address(path, writable),
            "ORIGINATOR_ID_TYPE": "text",
            "CREATE_TABLE": "yes" if writable else "no",
        }
        with self._reading(to_write=writable):
            self._application = _Application(settings)
            self._datastore = cast(SQLiteFactory, self._application.factory).datastore
            self._transaction = self._datastore.transaction
            if writable:
                with self._transaction(commit=True) as cursor:
                    cursor.execute("CREATE TABLE IF NOT EXISTS papers (key TEXT PRIMARY KEY, paper BLOB)")
            first = self._application.recorder.select_notifications(start=None, limit=1)
            if first and first[0].originator_id != ledger:
                raise Damaged(ledger, f"its file holds the ledger of {first[0].originator_id}")
            latest = self._rows(desc=True, limit=1)
        self._hash = latest[0].hash if latest else self._genesis

    def append(self, commit: Commit, papers: Mapping[str, Paper] = NO_PAPERS) -> None:
        rows = seal(commit, self._hash)
        with self._writing():
            if commit.cause_ledger:
                reaction = _Reaction(commit.cause_ledger, commit.cause_position, rows, papers)
                self._application.process_event(
                    reaction, Tracking(commit.cause_ledger, commit.cause_position)
                )
            else:
                self._application.save(*rows, papers=papers)
        if rows:
            self._hash = rows[-1].hash
        # The commit stands whatever comes of this, and closing the file scrubs it too.
        with suppress(PersistenceError, sqlite3.Error):
            self._scrub(papers)

    def copy_in(self, commits: Iterable[Commit]) -> None:
        """Seals another game's commits as this one's, in one transaction. It tracks none of their causes."""
        rows: list[Row] = []
        for commit in commits:
            rows += seal(commit, rows[-1].hash if rows else self._hash)
        if rows:
            with self._writing():
                self._application.save(*rows)
            self._hash = rows[-1].hash

    def commits(self, first: int = 1, last: int | None = None) -> Iterator[Commit]:
        with self._reading():
            previous = self._rows(gt=first - 2, limit=1)[0].hash if first > 1 else self._genesis
            yield from unseal(self._ledger, self._pages(first - 1, last), first, previous)

    def followed(self, source: str) -> int:
        with self._reading():
            return self._application.recorder.max_tracking_id(source) or 0

    def keep(self, papers: Mapping[str, Paper]) -> None:
        with self._writing(), self._transaction(commit=True) as cursor:
            _put_papers(cursor, papers)
        with self._writing():
            self._scrub(papers)

    def papers(self) -> dict[str, Paper]:
        with self._reading(), self._transaction(commit=False) as cursor:
            cursor.execute("SELECT key, paper FROM papers")
            try:
                return {key: Paper.FromString(paper) for key, paper in cursor.fetchall()}
            except (DecodeError, TypeError):
                raise Damaged(self._ledger, "a name or drawing cannot be read") from None

    def close(self) -> None:
        self._application.close()
        if self._scratch:
            self._scratch.cleanup()

    def _scrub(self, papers: Mapping[str, Paper]) -> None:
        """What has been erased would live on in the write-ahead log's old pages."""
        if not all(paper.ByteSize() for paper in papers.values()):
            with self._datastore.get_connection(commit=True) as connection:
                connection.cursor().execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def _pages(self, after: int, last: int | None) -> Iterator[Row]:
        while page := self._rows(gt=after, lte=last, limit=PAGE):
            yield from page
            after = page[-1].originator_version

    def _rows(self, **bounds: Any) -> list[Row]:
        return cast(list[Row], list(self._application.events.get(self._ledger, **bounds)))

    @contextmanager
    def _reading(self, *, to_write: bool = False) -> Iterator[None]:
        try:
            yield
        except (PersistenceError, sqlite3.Error, OSError) as error:
            if to_write and getattr(error.__cause__ or error, "sqlite_errorname", "").startswith(
                _DISK_ERRORS
            ):
                raise Unwritable(self._ledger, str(error)) from error
            raise Damaged(self._ledger, f"its file cannot be read ({error})") from error

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            yield
        except (PersistenceError, sqlite3.Error) as error:
            raise StoreFailed(str(error)) from error


def _put_papers(cursor: SQLiteCursor, papers: Mapping[str, Paper]) -> None:
    for key, paper in papers.items():
        cursor.execute("INSERT OR REPLACE INTO papers VALUES (?, ?)", (key, paper.SerializeToString()))


def _beside(path: Path, suffix: str) -> Path:
    return path.with_name(f"{path.name}-{suffix}")


def _copied(path: Path, into: Path) -> Path:
    copy = into / path.name
    shutil.copyfile(path, copy)
    shutil.copyfile(_beside(path, "wal"), _beside(copy, "wal"))
    _beside(copy, "shm").touch()
    return copy


def _address(path: Path, writable: bool) -> str:
    # Not Path.as_uri(): SQLite refuses the host name that it gives a Windows network folder.
    posix = path.resolve().as_posix()
    uri = "file://" + quote(os.fsencode(posix if posix.startswith("/") else f"/{posix}"), safe="/:")
    if writable:
        return uri
    # Even a read-only connection leaves files beside a ledger, unless told that nobody writes it.
    being_written = _beside(path, "wal").exists()
    # And after a crash it would rebuild the WAL's index in its file, unless told to do so in memory.
    return f"{uri}?mode=ro&readonly_shm=1" if being_written else f"{uri}?mode=ro&immutable=1"
