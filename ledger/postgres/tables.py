"""A game's schema: `eventsourcing`'s tables, which all its ledgers share, and three of our own."""

from collections.abc import Sequence
from typing import Any

from eventsourcing.persistence import StoredEvent
from eventsourcing.postgres import PostgresProcessRecorder
from psycopg import Cursor
from psycopg.rows import DictRow
from psycopg.sql import SQL, Identifier

from ledger.log import NO_PERSONAL_DATA
from ledger.postgres.session import Session
from ledger.postgres.url import SCHEMA_PREFIX
from ledger.store import SNAPSHOTS

_OWN_TABLES = (
    "CREATE TABLE {schema}.files (name text PRIMARY KEY, content bytea NOT NULL)",
    "CREATE TABLE {schema}.ledgers (ledger text PRIMARY KEY)",
    "CREATE TABLE {schema}.papers (ledger text, key text, paper bytea NOT NULL, PRIMARY KEY (ledger, key))",
    # The planner's statistics would keep samples, which no erasure reaches.
    "ALTER TABLE {schema}.papers ALTER paper SET STATISTICS 0",
    "ALTER TABLE {schema}.files ALTER content SET STATISTICS 0",
)
_PUT_PERSONAL_DATA = """
    INSERT INTO {}.papers VALUES (%s, %s, %s) ON CONFLICT (ledger, key) DO UPDATE SET paper = excluded.paper
"""
_RELATIONS = "SELECT nspname, relname FROM pg_class JOIN pg_namespace ON pg_namespace.oid = relnamespace"


class Recorder(PostgresProcessRecorder):
    """Writes a ledger's personal data in the transaction of its events.

    The library has no public way to add to that transaction or to leave its table unlocked. So its version
    is bounded in pyproject.toml, and tests/ledger/test_postgres_recorder.py checks these overrides.
    """

    def __init__(self, session: Session, ledger: str) -> None:
        super().__init__(session, tracking_table_name="tracking")
        self._ledger = ledger
        self._put_personal_data = SQL(_PUT_PERSONAL_DATA).format(Identifier(session.schema))

    def _insert_events(
        self, curs: Cursor[DictRow], stored_events: Sequence[StoredEvent], **kwargs: Any
    ) -> None:
        for cause in kwargs.get("causes", ()):
            self._insert_tracking(curs, cause)
        super()._insert_events(curs, stored_events, **kwargs)
        for key, data in kwargs.get("personal_data", NO_PERSONAL_DATA).items():
            curs.execute(self._put_personal_data, (self._ledger, key, data.SerializeToString()))

    # Both serve those who follow notification ids. We follow positions, so ledgers need not take turns.
    def _lock_table(self, curs: Cursor[DictRow]) -> None:
        pass

    def _notify_channel(self, curs: Cursor[DictRow]) -> None:
        pass


def create(session: Session) -> None:
    """Within a draft. An empty schema will do, for a role that may not make one."""
    if not session.query("SELECT FROM pg_namespace WHERE nspname = %s", session.schema):
        session.query("CREATE SCHEMA {schema}")
    for statement in _OWN_TABLES:
        session.query(statement)
    recorder = Recorder(session, "")
    with session.cursor() as cursor:
        for composed in recorder.sql_create_statements:
            if composed is not recorder.sql_create_pg_function_insert_events:
                cursor.execute(composed)
    session.learn_event_type()


def has_snapshots(session: Session) -> bool:
    """Their table is made with the first, so a game that an earlier release has stored needs no change."""
    return bool(session.query(f"{_RELATIONS} WHERE nspname = %s AND relname = %s", session.schema, SNAPSHOTS))


def is_empty(session: Session) -> bool:
    return not session.query(f"{_RELATIONS} WHERE nspname = %s LIMIT 1", session.schema)


def games(session: Session) -> list[str]:
    """The names of all games in the session's database."""
    found = session.query(f"{_RELATIONS} WHERE relname = 'files' AND starts_with(nspname, %s)", SCHEMA_PREFIX)
    return sorted(row["nspname"].removeprefix(SCHEMA_PREFIX) for row in found)
