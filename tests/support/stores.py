"""Direct access to either kind of store, without the game's knowledge."""

import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path

import psycopg


def sql(location, ledger, statement):
    """In a database all ledgers share their tables."""
    if isinstance(location, Path):
        with closing(sqlite3.connect(location / f"{ledger}.sqlite", isolation_level=None)) as database:
            return database.execute(statement).fetchall()
    with psycopg.connect(location.server, **location.options, autocommit=True) as connection:
        connection.execute(f'SET search_path = "{location.schema}"; SET synchronous_commit = on')
        cursor = connection.execute(statement)
        return cursor.fetchall() if cursor.description else []


@contextmanager
def refusing_events(location, ledger):
    """As a full disk would, but only at the events, which are the last thing in a transaction."""
    if isinstance(location, Path):
        begin = "CREATE TRIGGER full BEFORE INSERT ON stored_events BEGIN SELECT RAISE(ABORT, 'full'); END"
        end = "DROP TRIGGER full"
    else:
        begin = "ALTER TABLE stored_events ADD CONSTRAINT no_room CHECK (false) NOT VALID"
        end = "ALTER TABLE stored_events DROP CONSTRAINT no_room"
    sql(location, ledger, begin)
    yield
    sql(location, ledger, end)
