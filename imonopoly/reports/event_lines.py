"""Every event as one line of JSON."""

import json
from collections.abc import Iterator
from functools import cache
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
_as_json = json.JSONEncoder(ensure_ascii=False).encode


def event_lines(record: Record, game: str = "") -> Iterator[str]:
    # The past of a fork is also that of its original, which may not have ended.
    ended, forked_at = record.ended, record.forked_at
    for commit, entries in record.steps():
        cause = {"ledger": commit.cause_ledger, "position": commit.cause_position}
        ledger, time = _as_json(commit.ledger), commit.game_ms / 1000
        of_commit = _members(
            wall_ms=commit.wall_ms,
            actor=commit.actor,
            command_id=commit.command_id,
            cause=cause if commit.cause_ledger else None,
            **{"game": game} if game else {},
        )
        for seq, position, event, undone in entries:
            data = _plain(event)
            for name in () if ended and seq > forked_at else _WITHHELD.get(type(event), ()):
                data.pop(name, None)
            what = f'"type": "{type(event).__name__}", "data": {_as_json(data)}'
            where = f'"seq": {seq}, "ledger": {ledger}, "position": {position}, "time": {time}'
            yield f'{{{where}, {what}, "undone": {"true" if undone else "false"}, {of_commit}}}'


def _members(**members: Any) -> str:
    return _as_json(members)[1:-1]


def _plain(message: Message) -> dict[str, Any]:
    """Unlike protobuf's own JSON, this keeps amounts as numbers and spells out zeros."""
    return {
        name: getattr(message, name) if is_scalar else _plain_value(getattr(message, name))
        for name, has_presence, is_scalar in _fields_of(message.DESCRIPTOR)
        if not has_presence or message.HasField(name)
    }


def _plain_value(value: Any) -> Any:
    if isinstance(value, str | int | float):
        return value
    if isinstance(value, Message):
        return _plain(value)
    if hasattr(value, "keys"):
        return {key: _plain_value(value[key]) for key in sorted(value)}
    return list(map(_plain_value, value))


@cache
def _fields_of(kind: Any) -> list[tuple[str, bool, bool]]:
    """`kind` is a message's descriptor."""
    return [(f.name, f.has_presence, not (f.is_repeated or f.message_type)) for f in kind.fields]
