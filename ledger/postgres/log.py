"""A log in a game's schema. A commit outlasts a restart of the server, and is stored exactly once."""

import logging
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from typing import Any

import psycopg
from eventsourcing.persistence import IntegrityError, PersistenceError, ProcessRecorder, StoredEvent, Tracking
from eventsourcing.postgres import PostgresAggregateRecorder, PostgresFactory
from eventsourcing.utils import Environment
from psycopg.rows import tuple_row
from psycopg.sql import SQL, Identifier

from ledger.hash_chain import Damaged, SealedRow, Stored
from ledger.log import StoreFailed
from ledger.postgres.connecting import cause_of
from ledger.postgres.session import Lock, Session
from ledger.postgres.tables import Recorder, has_snapshots
from ledger.store import PAGE, SNAPSHOTS, LedgerApplication, StoredLog, StoreLost, Write
from protos.ledger_pb2 import Paper

_SELECT = """SELECT originator_version, topic, state FROM {}.stored_events
    WHERE originator_id = %s AND {} ORDER BY originator_version LIMIT %s"""
_DIGEST = r"""SELECT sha256(coalesce(string_agg(
        int8send(originator_version) || convert_to(topic, 'UTF8') || state, '\x00'
        ORDER BY originator_version
    ), '')) AS digest FROM {schema}.stored_events
    WHERE originator_id = %s AND originator_version BETWEEN %s AND %s"""

_log = logging.getLogger("imonopoly.postgres")


class _Factory(PostgresFactory):
    def __init__(self, env: Environment, session: Session) -> None:
        self.env, self.datastore = env, session  # the library's own would make a pool

    def close(self) -> None:
        """The session is shared."""


class _Application(LedgerApplication):
    def __init__(self, session: Session, ledger: str) -> None:
        self._session, self._ledger = session, ledger
        super().__init__()

    def construct_factory(self, env: Environment) -> Any:
        return _Factory(env, self._session)

    def construct_recorder(self) -> ProcessRecorder:
        return Recorder(self._session, self._ledger)


class PostgresLog(StoredLog):
    def __init__(self, session: Session, game: str, ledger: str, *, writable: bool) -> None:
        """Raises LockTaken if another writer has the ledger."""
        super().__init__(game, ledger, session.fence)
        self._session = session
        self._writable = writable
        self._application = _Application(session, ledger)
        self._snapshot_recorder = PostgresAggregateRecorder(session, events_table_name=SNAPSHOTS)
        with ExitStack() as stack:
            lock = Lock(f"ledger {ledger}", f"the ledger of {ledger} is being served already")
            stack.enter_context(session.holding(lock) if writable else session.opened())
            self._checked_at = session.reconnections
            with self._reading():
                self._hash = self._last_hash()
            self._held = stack.pop_all()

    def close(self) -> None:
        self._writable = False
        self._held.close()

    def replace_snapshots(self, first: int, snapshots: Sequence[StoredEvent]) -> None:
        session, recorder = self._session, self._snapshot_recorder
        remove = SQL("DELETE FROM {} WHERE originator_id = %s AND originator_version >= %s")

        def replace() -> None:
            is_there = has_snapshots(session)
            with session.transaction(commit=True) as cursor:
                if not is_there:
                    cursor.execute(recorder.sql_create_statements[recorder.create_table_statement_index])
                cursor.execute(remove.format(Identifier(session.schema, SNAPSHOTS)), (self._ledger, first))
                recorder.insert_events(snapshots)

        session.retrying(replace)

    def _transact(self, write: Write) -> None:
        if not self._writable:
            raise StoreFailed(f"the ledger of {self._ledger} is not open for writing")
        rows, personal_data, causes = write.rows, write.personal_data, self._causes(write)
        record = partial(self._record, rows, personal_data, causes)
        try:
            if not self._session.commit_with_others(record, self._checked_at):
                self._session.retrying(partial(self._record_once, rows, personal_data, causes))
        except (PersistenceError, psycopg.Error) as error:
            if isinstance(error, IntegrityError | psycopg.IntegrityError):
                with self._reading():
                    self._require_sole_writer(causes)
            raise StoreFailed(cause_of(error)) from error

    def _record_once(
        self, rows: Sequence[SealedRow], personal_data: Mapping[str, Paper], causes: Sequence[Tracking]
    ) -> None:
        """On a new connection the log itself says what became of a commit that got no answer."""
        while self._checked_at != (reconnections := self._session.reconnections):
            last = self._last_hash()
            is_stored = last == rows[-1].hash if rows else any(map(self._has_tracked, causes))
            if last != self._hash and not (rows and is_stored):
                self.fence.close(
                    f"the ledger of {self._ledger} is not as this process left it: "
                    "another has written it, or the database has gone back to an earlier state"
                )
            self._checked_at = reconnections
            if is_stored:
                return
        self._record(rows, personal_data, causes)

    def _tracking(self, source: str, position: int) -> Tracking:
        return Tracking(f"{self._ledger} follows {source}", position)

    def _tracked(self, name: str) -> int:
        return self._session.retrying(partial(super()._tracked, name))

    def _rows(self, **bounds: Any) -> list[SealedRow]:
        return self._session.retrying(partial(super()._rows, **bounds))

    def _page(self, after: int, last: int) -> Sequence[Stored]:
        return self._select("originator_version BETWEEN %s AND %s", after + 1, last, limit=PAGE)

    def _digest(self, first: int, last: int) -> bytes:
        return bytes(self._session.query(_DIGEST, self._ledger, first, last)[0]["digest"])

    def _snapshots(self, **bounds: Any) -> Sequence[StoredEvent]:
        if not has_snapshots(self._session):
            return []
        select = partial(self._snapshot_recorder.select_events, self._ledger, **bounds)
        try:
            return list(self._session.retrying(select))
        except (psycopg.ProgrammingError, KeyError, TypeError):  # the table is damaged
            return []

    def _rows_about(self, topics: Sequence[str]) -> list[Stored]:
        return self._select("topic = ANY(%s)", list(topics), limit=None)

    def _select(self, condition: str, *values: Any, limit: int | None) -> list[Stored]:
        """The library would make three objects of each row, which takes longer than folding its event."""
        statement = SQL(_SELECT).format(Identifier(self._session.schema), SQL(condition))

        def fetch() -> list[Any]:
            with (
                self._session.get_connection() as connection,
                connection.cursor(row_factory=tuple_row, binary=True) as cursor,
            ):
                return cursor.execute(statement, [self._ledger, *values, limit]).fetchall()

        return self._session.retrying(fetch)

    def _stored_personal_data(self) -> list[tuple[str, bytes]]:
        rows = self._session.query("SELECT key, paper FROM {schema}.papers WHERE ledger = %s", self._ledger)
        return [(row["key"], row["paper"]) for row in rows]

    def _scrub(self) -> None:
        scrub(self._session, "papers")

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            yield
        except (psycopg.errors.UndefinedTable, psycopg.errors.UndefinedColumn, psycopg.DataError) as error:
            raise Damaged(self._ledger, cause_of(error)) from error
        except (PersistenceError, psycopg.Error) as error:
            raise StoreLost(f"the ledger of {self._ledger} cannot be read: {cause_of(error)}") from error


def scrub(session: Session, table: str) -> None:
    """An old row stays in the table's file until that is written anew. A backup may be holding it."""
    if session.in_draft:
        return
    try:
        session.query("SET lock_timeout = '1s'")
        session.query(f"VACUUM FULL {{schema}}.{table}")
    except psycopg.Error as error:
        _log.warning("erased rows stay in the file of %s until it is vacuumed: %s", table, cause_of(error))
    with suppress(psycopg.Error):
        session.query("RESET lock_timeout")
