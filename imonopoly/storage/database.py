"""A game in a PostgreSQL schema of its own. docs/server/storage.md describes it."""

import asyncio
import logging
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, nullcontext
from typing import Any

import psycopg

from imonopoly.bad_input import BadInput
from imonopoly.storage.stored_game import NEXT_POSITION, POSITION, Files, InUse, StoredGame, Unreachable
from ledger.hash_chain import Damaged
from ledger.log import Batch
from ledger.postgres import tables
from ledger.postgres.connecting import NoAnswer, cause_of
from ledger.postgres.log import PostgresLog, scrub
from ledger.postgres.session import Lock, LockTaken, Session
from ledger.postgres.url import DatabaseUrl
from ledger.refusals import Refusal, Why
from ledger.store import SNAPSHOTS, StoreLost, Unwritable

CONNECTION_CHECK_SECONDS = 1
MOST_GAMES_NAMED = 10
LOCK_TIMEOUT_SECONDS = 3  # for a reader that holds the tables, such as a backup

_WHOLE_GAME = Lock("game", "another host, or a part, already has this game open")
_NO_HOST = Lock("game", "a host has this game open", shared=True)
_MADE_MEANWHILE = (
    psycopg.errors.UniqueViolation,
    psycopg.errors.DuplicateSchema,
    psycopg.errors.DuplicateTable,
)
_REMOVE_LEDGER = """
    WITH listed AS (DELETE FROM {schema}.ledgers WHERE ledger = %s),
        events AS (DELETE FROM {schema}.stored_events WHERE originator_id = %s),
        followed AS (DELETE FROM {schema}.tracking WHERE starts_with(application_name, %s))
    DELETE FROM {schema}.papers WHERE ledger = %s RETURNING key
"""
_log = logging.getLogger("imonopoly.postgres")


class GameDatabase(StoredGame):
    KIND = "database"

    def __init__(self, url: DatabaseUrl) -> None:
        super().__init__(url)
        self._url = url
        self._session = Session(url, self.fence)
        self._known_files: dict[str, bytes | None] | None = None  # while nobody else may change them

    @classmethod
    def games(cls, url: DatabaseUrl) -> list[str]:
        with (database := cls(url))._connected():
            return tables.games(database._session)

    @classmethod
    def scrub_names(cls, url: DatabaseUrl) -> None:
        with (database := cls(url)).locked():
            database._query("TRUNCATE {schema}.papers")
            database.remove_position()

    @classmethod
    def require_free(cls, url: DatabaseUrl) -> None:
        with (database := cls(url))._connected():
            if not tables.is_empty(database._session):
                raise database._not_free()

    @classmethod
    @contextmanager
    def created_atomically(cls, url: DatabaseUrl, files: Files) -> Iterator["GameDatabase"]:
        """Nobody sees the game before the block has ended well, and otherwise there is none."""
        with (database := cls(url))._connected(), database._session.draft():
            if not tables.is_empty(database._session):
                raise database._not_free()
            try:
                tables.create(database._session)
            except _MADE_MEANWHILE:
                raise database._not_free() from None
            for name, content in files.items():
                database.write_file(name, content)
            database._read_manifest()
            yield database

    @classmethod
    def open(cls, url: DatabaseUrl) -> "GameDatabase":
        with (database := cls(url))._connected():
            if url.game not in (games := tables.games(database._session)):
                named = ", ".join(games[:MOST_GAMES_NAMED]) + (", …" if games[MOST_GAMES_NAMED:] else "")
                problem = f"{url}: no such game; the database has {named or 'none'}"
                raise BadInput(problem, refusal=Refusal(Why.NO_SUCH_GAME))
            database._read_manifest()
        return database

    @property
    def name(self) -> str:
        return self._url.game

    @contextmanager
    def locked(self) -> Iterator[None]:
        with self._holding(_WHOLE_GAME):
            self._known_files = {}  # a host asks for the starting position with every command
            try:
                yield
            finally:
                self._known_files = None

    @contextmanager
    def ledger_locked(self, ledger: str, *, under_host: bool = False) -> Iterator[None]:
        """The ledger's own lock is taken by whoever opens it for writing."""
        with nullcontext() if under_host else self._holding(_NO_HOST):
            yield

    def where(self, file: str) -> str:
        return f"{self._url}: {file}"

    def read_file(self, name: str) -> bytes | None:
        known = {} if self._known_files is None else self._known_files
        if name not in known:
            rows = self._query("SELECT content FROM {schema}.files WHERE name = %s", name)
            known[name] = rows[0]["content"] if rows else None
        return known[name]

    def write_file(self, name: str, content: bytes) -> None:
        self._forget(name)
        self._query(
            "INSERT INTO {schema}.files VALUES (%s, %s)"
            " ON CONFLICT (name) DO UPDATE SET content = excluded.content",
            name,
            content,
        )

    def remove_file(self, name: str) -> None:
        self._forget(name)
        with self._connected():
            removed = self._query("DELETE FROM {schema}.files WHERE name = %s RETURNING name", name)
            if removed and name in (POSITION, NEXT_POSITION):  # it has names
                scrub(self._session, "files")

    def ledgers(self) -> list[str]:
        return sorted(row["ledger"] for row in self._query("SELECT ledger FROM {schema}.ledgers"))

    def lay_out(self, ledger: str) -> None:
        with self._connected():
            try:
                self._session.query("INSERT INTO {schema}.ledgers VALUES (%s) ON CONFLICT DO NOTHING", ledger)
            except psycopg.Error as error:
                raise Unwritable(ledger, cause_of(error), self.KIND) from error

    def remove_ledger(self, ledger: str) -> None:
        with self._connected():
            if tables.has_snapshots(self._session):
                self._query(f"DELETE FROM {{schema}}.{SNAPSHOTS} WHERE originator_id = %s", ledger)
            if self._query(_REMOVE_LEDGER, ledger, ledger, f"{ledger} follows ", ledger):
                scrub(self._session, "papers")

    def replace(self, files: Files, ledgers: Mapping[str, Batch]) -> None:
        with self._connected(), self._session.draft():
            self._query(f"SET LOCAL lock_timeout = '{LOCK_TIMEOUT_SECONDS}s'")
            kept = {row["name"]: row["content"] for row in self._query("SELECT * FROM {schema}.files")}
            # Unlike DELETE, this leaves no old row in the tables' files.
            self._query("TRUNCATE {schema}.files, {schema}.stored_events, {schema}.tracking, {schema}.papers")
            self._query(f"DROP TABLE IF EXISTS {{schema}}.{SNAPSHOTS}")  # with the planner's samples of it
            for name, content in {**kept, **files}.items():
                self.write_file(name, content)
            self.fill(ledgers)
            self._query("ANALYZE {schema}.stored_events")  # the planner keeps samples

    def create_log(self, ledger: str) -> PostgresLog:
        with self._connected():
            self.lay_out(ledger)
            return PostgresLog(self._session, self.game, ledger, writable=True)

    def open_log(self, ledger: str, *, writable: bool) -> PostgresLog:
        with self._connected():
            if not self.has_ledger(ledger):
                raise Damaged(ledger, "it is missing from the table of ledgers")
            return PostgresLog(self._session, self.game, ledger, writable=writable)

    async def until_fenced(self) -> str:
        async def keep_checking() -> None:
            while True:
                await asyncio.sleep(CONNECTION_CHECK_SECONDS)
                await asyncio.to_thread(self._session.check_connection)

        checking = asyncio.create_task(keep_checking())
        try:
            return await super().until_fenced()
        finally:
            checking.cancel()

    @contextmanager
    def _holding(self, lock: Lock) -> Iterator[None]:
        with self._connected(), self._session.holding(lock):
            if self._query("SHOW fsync")[0]["fsync"] == "off":
                _log.warning("%s runs with fsync=off, so a power cut may lose the game", self._url)
            yield

    def _forget(self, name: str) -> None:
        if self._known_files:
            self._known_files.pop(name, None)

    def _query(self, statement: str, *parameters: Any) -> list[dict[str, Any]]:
        with self._connected():
            return self._session.query(statement, *parameters)

    @contextmanager
    def _connected(self) -> Iterator[None]:
        try:
            with self._session.opened():
                yield
        except LockTaken as taken:
            raise InUse(f"{self._url}: {taken}") from None
        except NoAnswer as silence:
            raise Unreachable(f"{self._url}: {silence}") from None
        except (StoreLost, psycopg.Error) as error:
            raise BadInput(f"{self._url}: {cause_of(error)}", refusal=Refusal(Why.NO_DATABASE)) from None

    def _not_free(self) -> BadInput:
        return BadInput(f"{self._url}: this name is taken; give a new game another, with game=NAME")
