"""Gives players other ids, wherever a record names them."""

import re
from collections.abc import Callable, Mapping
from copy import deepcopy
from typing import Any

from google.protobuf.message import Message

from coordinator.features.approvals import NAME, PASSPORT, paper_key
from imonopoly.storage.record import Record
from imonopoly.storage.renumbering.random_numbers import number_of
from protos.views_pb2 import Standings

_ID = re.compile(r"\bp[0-9]+\b")  # also inside a word, such as the counter `stage:p3`
_MAY_HOLD_AN_ID = re.compile(rb"p[0-9]")
# An own edition may have a code or a card that looks like an id.
_NO_PLAYERS = re.compile(
    r".*country|countries|currency_of|owes_in|boards|opening|own_editions|cards?|ref|note"
)
# The coordinator lists these as they enrolled. A table's `players` are its seats, and keep their order.
_AS_ENROLLED = {
    *("Nationalized.citizens", "Nationalized.spared", "Estate.heirs", "NamesReopened.players"),
    *("BallotOpened.citizens", "BallotClosed.citizens", "VotesDefaulted.players", "GameEnded.winners"),
}


def with_ids(record: Record, ids: Mapping[str, str]) -> Record:
    def renamed(word: str) -> str:
        return _ID.sub(lambda found: ids.get(found[0], found[0]), word)

    def change(event: Message) -> Message:
        if _MAY_HOLD_AN_ID.search(event.SerializeToString()):
            _rename(event := deepcopy(event), renamed)
        return event

    record = record.with_events(change)
    for commit in record.merged():
        if not commit.cause_ledger:
            commit.actor = ids.get(commit.actor, commit.actor)
    keys = {paper_key(p, old): paper_key(p, new) for old, new in ids.items() for p in (NAME, PASSPORT)}
    papers = ((keys.get(key, key), paper) for key, paper in record.personal_data.items())
    record.personal_data = dict(sorted(papers))
    return record


def _rename(message: Any, renamed: Callable[[str], str]) -> None:
    for field, value in message.ListFields():
        if _NO_PLAYERS.fullmatch(field.name):
            continue
        if isinstance(value, str):
            setattr(message, field.name, renamed(value))
        elif isinstance(value, Mapping):
            moved = sorted((renamed(key), item) for key, item in value.items())
            message.ClearField(field.name)
            getattr(message, field.name).update(moved)
        elif field.message_type:
            for inner in value if field.is_repeated else [value]:
                _rename(inner, renamed)
        elif field.type == field.TYPE_STRING:
            value[:] = list(map(renamed, value))
            if f"{message.DESCRIPTOR.name}.{field.name}" in _AS_ENROLLED:
                value.sort(key=number_of)
    if isinstance(message, Standings):
        message.players.sort(key=lambda row: (row.rank, number_of(row.player)))
