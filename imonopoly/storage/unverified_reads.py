"""Quick reads of a stored log, for a list of games. No hash is checked, so nothing may be built on them."""

from collections.abc import Sequence
from contextlib import closing

from google.protobuf.message import DecodeError, Message

from imonopoly.storage.stored_game import StoredGame
from ledger import events
from ledger.hash_chain import HASH_BYTES, Damaged
from protos.ledger_pb2 import Envelope


def events_of(stored: StoredGame, ledger: str, kinds: Sequence[type[Message]]) -> list[Message]:
    with closing(stored.open_log(ledger, writable=False)) as log:
        rows = log.skim([events.topic(kind()) for kind in kinds])
    try:
        return [events.decode(topic, _envelope(sealed).event) for _, topic, sealed in rows]
    except (DecodeError, TypeError):
        raise Damaged(ledger, "an event cannot be read") from None


def last_times(stored: StoredGame, ledger: str) -> tuple[int, int]:
    """Gives the wall time and game time of the last event, or zeros if there is none."""
    with closing(stored.open_log(ledger, writable=False)) as log:
        row = log.last_row()
    try:
        envelope = _envelope(row.sealed) if row else Envelope()
    except DecodeError:
        raise Damaged(ledger, "its last event cannot be read") from None
    return envelope.wall_ms, envelope.game_ms


def _envelope(sealed: bytes) -> Envelope:
    return Envelope.FromString(sealed[HASH_BYTES:])
