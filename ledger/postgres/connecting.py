"""Opening one connection, on which a commit is durable and a dead peer is noticed."""

from difflib import get_close_matches

import psycopg
from psycopg import pq
from psycopg.conninfo import make_conninfo
from psycopg.rows import DictRow, dict_row

from ledger.postgres.url import DatabaseUrl
from ledger.store import StoreLost

Connection = psycopg.Connection[DictRow]

# A machine that loses its power closes no connection. Either end gives the other up after 20 seconds.
_DEFAULTS = {
    "application_name": "imonopoly",
    "connect_timeout": "5",
    "keepalives_idle": "10",
    "keepalives_interval": "2",
    "keepalives_count": "5",
    "tcp_user_timeout": "20000",
}
# Every value of synchronous_commit but off waits for the disk, and some for a standby as well.
_SETTINGS = """
    SET tcp_keepalives_idle = 10; SET tcp_keepalives_interval = 2; SET tcp_keepalives_count = 5;
    SET tcp_user_timeout = 20000;
    SET default_transaction_isolation = 'read committed';
    SELECT set_config(name, CASE setting WHEN 'off' THEN 'on' ELSE setting END, false)
    FROM pg_settings WHERE name = 'synchronous_commit'
"""


class NoAnswer(StoreLost):
    """The server is down, starting or out of reach, which may pass."""


def connect(url: DatabaseUrl, **defaults: str) -> Connection:
    """Raises NoAnswer, or StoreLost if the server or the driver refuses what the URL says."""
    conninfo = _conninfo(url, defaults)
    try:
        return _connect(conninfo)
    except psycopg.Error as error:
        # libpq gives no code for a failed connection. Its ping tells whether the server is up.
        if isinstance(error, psycopg.errors.ConnectionTimeout) or _is_down(conninfo):
            raise NoAnswer(f"the database does not answer: {cause_of(error)}") from None
    try:
        return _connect(conninfo)  # it may have come up between the attempt and the ping
    except psycopg.Error as error:
        raise StoreLost(f"the database cannot be opened: {cause_of(error)}") from None


def cause_of(error: Exception) -> str:
    """Only the first line, since the details of a failed statement may quote a row."""
    return " ".join(str(error).partition("\n")[0].split()).removeprefix("connection failed: ")


def _conninfo(url: DatabaseUrl, defaults: dict[str, str]) -> str:
    known = {option.keyword.decode() for option in pq.Conninfo.get_defaults()}
    if unknown := sorted(url.options.keys() - known):
        # Not quoted: after a bare & in a password, the rest of that password looks like an option.
        nearest = get_close_matches(unknown[0], [*known, "game"], n=1)
        hint = f'did you mean "{nearest[0]}"?' if nearest else "it takes game= and those of libpq"
        raise StoreLost(f"the URL has an unknown option; {hint}")
    try:
        return make_conninfo(
            url.server, **{**_DEFAULTS, **defaults, **url.options, "client_encoding": "utf8"}
        )
    except (psycopg.Error, UnicodeError):
        raise StoreLost("the URL has a character or a % that cannot be read") from None


def _connect(conninfo: str) -> Connection:
    connection = psycopg.connect(conninfo, autocommit=True, row_factory=dict_row)
    try:
        connection.execute(_SETTINGS)
    except BaseException:
        connection.close()
        raise
    return connection


def _is_down(conninfo: str) -> bool:
    return pq.PGconn.ping(conninfo.encode()) in (pq.Ping.REJECT, pq.Ping.NO_RESPONSE)
