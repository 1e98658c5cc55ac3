"""A glance at a stored log, for a list of games. No hash is checked, so nothing may be built on it."""

from collections.abc import Sequence
from pathlib import Path

from google.protobuf.message import DecodeError, Message

from ledger import events
from ledger.sealing import HASH_BYTES, Damaged
from ledger.sqlite import SqliteLog
from protos.ledger_pb2 import Envelope


class SkimmedLog(SqliteLog):
    def __init__(self, path: Path, game: str, ledger: str) -> None:
        super().__init__(path, game, ledger, writable=False)

    def events_of(self, kinds: Sequence[type[Message]]) -> list[Message]:
        topics = [events.topic(kind()) for kind in kinds]
        with self._reading(), self._transaction(commit=False) as cursor:
            cursor.execute(
                f"SELECT topic, state FROM stored_events WHERE topic IN ({','.join('?' * len(topics))})"
                " ORDER BY rowid",
                tuple(topics),
            )
            rows = cursor.fetchall()
        try:
            return [events.decode(topic, _envelope(sealed).event) for topic, sealed in rows]
        except (DecodeError, TypeError):
            raise Damaged(self._ledger, "an event cannot be read") from None

    def last_times(self) -> tuple[int, int]:
        """Wall time and game time of the last event; zeros if there is none."""
        with self._reading():
            rows = self._rows(desc=True, limit=1)
        try:
            envelope = _envelope(rows[0].sealed) if rows else Envelope()
        except DecodeError:
            raise Damaged(self._ledger, "its last event cannot be read") from None
        return envelope.wall_ms, envelope.game_ms


def _envelope(sealed: bytes) -> Envelope:
    return Envelope.FromString(sealed[HASH_BYTES:])
