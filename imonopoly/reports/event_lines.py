"""Every event as one line of JSON."""

import json
from collections.abc import Iterator
from typing import Any

from google.protobuf.message import Message

from imonopoly.storage.record import Record
from protos.board_events_pb2 import BidSealed, CardAdded, CardPutOnTop, DeckShuffled
from protos.coordinator_events_pb2 import NewsHeard, NewsPlanned

# Until the game has ended, these would give away the next card, another's bid, or the market's news.
_WITHHELD = {
    DeckShuffled: ("cards",),
    CardAdded: ("place",),
    CardPutOnTop: ("card", "to_country"),
    BidSealed: ("amount", "square"),
    NewsPlanned: ("news", "change"),
    NewsHeard: ("of_country", "change", "hearers"),
}


def event_lines(record: Record, game: str = "") -> Iterator[str]:
    # The past of a fork is also that of its original, which may not have ended.
    ended, forked_at = record.ended, record.forked_at
    for commit, entries in record.steps():
        cause = {"ledger": commit.cause_ledger, "position": commit.cause_position}
        for seq, position, event, undone in entries:
            withheld = () if ended and seq > forked_at else _WITHHELD.get(type(event), ())
            line = {
                "seq": seq,
                "ledger": commit.ledger,
                "position": position,
                "time": commit.game_ms / 1000,
                "type": event.DESCRIPTOR.name,
                "data": {name: value for name, value in _plain(event).items() if name not in withheld},
                "undone": undone,
                "wall_ms": commit.wall_ms,
                "actor": commit.actor,
                "command_id": commit.command_id,
                "cause": cause if commit.cause_ledger else None,
            }
            yield json.dumps(line | {"game": game} if game else line, ensure_ascii=False)


def _plain(value: Any) -> Any:
    """Unlike protobuf's own JSON, this keeps amounts as numbers and spells out zeros."""
    if isinstance(value, Message):
        fields = (f for f in value.DESCRIPTOR.fields if not f.has_presence or value.HasField(f.name))
        return {field.name: _plain(getattr(value, field.name)) for field in fields}
    if isinstance(value, str | int | float):
        return value
    if hasattr(value, "keys"):
        return {key: _plain(value[key]) for key in sorted(value)}
    return list(map(_plain, value))
