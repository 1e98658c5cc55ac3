"""The one connection that a process has to a game, in place of `eventsourcing`'s pool.

A writer's locks are the connection's own, so whatever it writes, it writes while holding them. A pool would
swap connections unseen, and repeat a commit whose answer was lost.
"""

import hashlib
import logging
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Any, TypeVar

import psycopg
from eventsourcing.postgres import PostgresDatastore
from psycopg.rows import DictRow
from psycopg.sql import SQL, Identifier
from psycopg.types.composite import CompositeInfo, register_composite

from ledger.postgres.connecting import Connection, NoAnswer, cause_of, connect
from ledger.postgres.interruption import STOPPING
from ledger.postgres.url import DatabaseUrl
from ledger.store import Fence, StoreLost

T = TypeVar("T")

RETRY_SECONDS = 0.1
READERS_WAIT_SECONDS = 15
LOCK_WAIT_SECONDS = 2  # the server takes a moment to notice that a killed process has gone
EVENT_TYPE = "stored_event_text"

_log = logging.getLogger("imonopoly.postgres")


class LockTaken(StoreLost):
    """Another process holds the lock."""


class _ConnectionBroke(Exception):
    """The connection has broken. If a commit was under way, nobody knows yet what became of it."""


@dataclass(frozen=True)
class Lock:
    name: str
    if_taken: str  # what to say if another process has it
    shared: bool = False


@dataclass
class _WaitingCommit:
    record: Callable[[], None]
    reconnections: int
    is_stored: bool = False


class Session(PostgresDatastore):
    def __init__(self, url: DatabaseUrl, fence: Fence) -> None:
        super().__init__("", "", "", "", "", schema=url.schema, originator_id_type="text")
        self.fence = fence
        self.reconnections = 0  # how often a broken connection has been replaced
        self.in_draft = False
        self._url = url
        self._connection: Connection | None = None
        self._backends: list[DictRow] = []  # ours on the server, which may outlive their connections
        self._locks: list[Lock] = []
        self._users = 0
        self._waiting: deque[_WaitingCommit] = deque()
        self._mutex = threading.RLock()

    @contextmanager
    def opened(self) -> Iterator[None]:
        """The connection lasts while anyone uses it. The first does not wait for a server that is down."""
        with self._mutex:
            if not self._users:
                try:
                    self._connect()
                except _ConnectionBroke as cut:
                    raise NoAnswer(str(cut)) from None
            self._users += 1
        try:
            yield
        finally:
            with self._mutex:
                self._users -= 1
                if not self._users:
                    self.close()

    @contextmanager
    def holding(self, lock: Lock) -> Iterator[None]:
        """Raises LockTaken. After a restart of the server the lock is taken again, or the fence closes."""
        with self.opened():
            # The server would grant a connection its own lock a second time.
            ours = any(held.name == lock.name and not (held.shared and lock.shared) for held in self._locks)
            if ours or not self.retrying(lambda: self._take(lock)):
                raise LockTaken(lock.if_taken)
            self._locks.append(lock)
            try:
                yield
            finally:
                self._locks.remove(lock)
                with suppress(_ConnectionBroke, psycopg.Error):
                    self._call("pg_advisory_unlock", lock)

    @contextmanager
    def draft(self) -> Iterator[None]:
        """One transaction for the whole block. If the connection breaks, nothing is repeated."""
        try:
            with self.opened(), self.transaction(commit=True):
                self.in_draft = True
                try:
                    yield
                finally:
                    self.in_draft = False
        except _ConnectionBroke as cut:
            raise NoAnswer(f"{cut}. It holds either the whole game or none of it") from None

    def retrying(self, work: Callable[[], T]) -> T:
        """Repeats `work` on a new connection whenever one breaks. A writer waits for as long as it takes."""
        with self._mutex:
            while True:
                self.fence.require_open()
                try:
                    return work()
                except _ConnectionBroke as cut:
                    if self.in_draft:
                        raise NoAnswer(f"{cut}. Nothing has been stored") from None
                    self._wait_for_server(str(cut))

    def commit_with_others(self, record: Callable[[], None], reconnections: int) -> bool:
        """Ledgers that are waiting for the connection share one transaction, and so one sync.

        False means that the caller must go on alone: nobody else was waiting, or the transaction has failed,
        or the connection is not that of `reconnections`. If it has broken, the commit may be stored.
        """
        self._waiting.append(own := _WaitingCommit(record, reconnections))
        with self._mutex:
            if own.is_stored:
                return True
            waiting = [self._waiting.popleft() for _ in range(len(self._waiting))]
            group = [each for each in waiting if each.reconnections == self.reconnections]
            if len(group) > 1 and not self.fence.why:
                with suppress(Exception):  # each of them then meets its own error, if it has one
                    with self.transaction(commit=True):
                        for each in group:
                            each.record()
                    for each in group:
                        each.is_stored = True
            return own.is_stored

    def query(self, statement: str, *parameters: Any) -> list[DictRow]:
        """`{schema}` is the game's. It must do no harm to run the statement twice."""
        composed = SQL(statement).format(schema=Identifier(self.schema))

        def run() -> list[DictRow]:
            with self.cursor() as cursor:
                cursor.execute(composed, parameters or None)
                return cursor.fetchall() if cursor.description is not None else []

        return self.retrying(run)

    def check_connection(self) -> None:
        """An idle writer must notice a restart too, and take its locks back. It does not wait."""
        with self._mutex, suppress(_ConnectionBroke, StoreLost, psycopg.Error):
            with suppress(_ConnectionBroke), self.cursor() as cursor:
                cursor.execute("SELECT")
            if self._users and not self._connection and not self.fence.why:
                self._reconnect()

    @contextmanager
    def get_connection(self) -> Iterator[Connection]:
        with self._mutex:
            if not (connection := self._connection):
                raise _ConnectionBroke("the connection to the database has broken")
            try:
                yield connection
            except psycopg.Error as error:
                with suppress(psycopg.Error):
                    connection.execute("")  # a server's shutdown notice may look like an ordinary error
                if not (connection.closed or _ends_connection(error)):
                    raise
                self.close()
                raise _ConnectionBroke(
                    f"the connection to the database has broken: {cause_of(error)}"
                ) from None

    def register_type_adapters(self) -> None:
        """Each recorder asks for this, but it is done once to a connection."""

    def learn_event_type(self) -> None:
        with self.get_connection() as connection:
            if found := CompositeInfo.fetch(connection, Identifier(self.schema, EVENT_TYPE)):
                register_composite(found, connection)
                self.psycopg_python_types[EVENT_TYPE] = found.python_type

    def close(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None

    def _wait_for_server(self, cause: str) -> None:
        _log.warning("waiting for %s: %s", self._url, cause)
        began = time.monotonic()
        while True:
            try:
                return self._reconnect()
            except (_ConnectionBroke, StoreLost, psycopg.Error) as error:
                self.fence.require_open()
                if (latest := cause_of(error)) != cause:
                    _log.warning("waiting for %s: %s", self._url, cause := latest)
            if STOPPING.is_set() and self._locks:
                self.fence.close(f"{cause}. All that was answered is stored")
            if not self._locks and time.monotonic() - began > READERS_WAIT_SECONDS:
                raise NoAnswer(cause)
            time.sleep(RETRY_SECONDS)

    def _reconnect(self) -> None:
        try:
            self._connect(**{"target_session_attrs": "read-write"} if self._locks else {})
            for lock in self._locks:
                if not self._take(lock):
                    self.fence.close(f"{lock.if_taken}: another process took over while this one was cut off")
        except BaseException:
            self.close()
            raise
        self.reconnections += 1
        _log.warning("%s answers again", self._url)

    def _connect(self, **defaults: str) -> None:
        self._connection = connect(self._url, **defaults)
        try:
            self._end_former_backends()
            self.learn_event_type()
        except BaseException:
            self.close()
            raise

    def _end_former_backends(self) -> None:
        """One may not have noticed the break. Until it has gone, it has our locks and may yet commit."""
        with self.cursor() as cursor:
            for backend in self._backends if self._locks else ():
                for _ in range(int(LOCK_WAIT_SECONDS / RETRY_SECONDS)):
                    if not cursor.execute(_END_BACKEND, backend).fetchall():
                        break
                    time.sleep(RETRY_SECONDS)
                else:
                    raise _ConnectionBroke("the database has yet to end our former connection")
            self._backends = cursor.execute(_THIS_BACKEND).fetchall()

    def _take(self, lock: Lock) -> bool:
        give_up_at = time.monotonic() + LOCK_WAIT_SECONDS
        while not self._call("pg_try_advisory_lock", lock):
            if time.monotonic() > give_up_at:
                return False
            time.sleep(RETRY_SECONDS)
        return True

    def _call(self, function: str, lock: Lock) -> bool:
        key = int.from_bytes(hashlib.sha256(f"{self.schema}/{lock.name}".encode()).digest()[:8], signed=True)
        name = Identifier(f"{function}_shared" if lock.shared else function)
        with self.cursor() as cursor:
            cursor.execute(SQL("SELECT {}(%s::bigint) AS done").format(name), [key])
            return bool(cursor.fetchall()[0]["done"])


_THIS_BACKEND = "SELECT pid, backend_start FROM pg_stat_activity WHERE pid = pg_backend_pid()"
_END_BACKEND = """
    SELECT pg_terminate_backend(pid) FROM pg_stat_activity
    WHERE pid = %(pid)s AND backend_start = %(backend_start)s
"""


def _ends_connection(error: psycopg.Error) -> bool:
    if error.sqlstate is None:
        return isinstance(error, psycopg.OperationalError) and not isinstance(
            error, psycopg.errors.PipelineAborted
        )
    return error.diag.severity_nonlocalized in ("FATAL", "PANIC")
