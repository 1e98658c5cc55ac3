"""Deeds and cards are dealt round the citizens as they enrolled. This hands them over square by square."""

from collections.abc import Callable, Mapping
from copy import deepcopy
from typing import Any

from google.protobuf.message import Message

from imonopoly.storage.record import Record
from imonopoly.storage.renumbering.random_numbers import number_of
from ledger.core import COORDINATOR
from ledger.log import Commit
from ledger.reasons import Cause
from protos.board_events_pb2 import CardTransferred, DeedTransferred
from protos.coordinator_events_pb2 import AccountNoted, OfferMade
from protos.orders_pb2 import HoldAsked
from protos.reports_pb2 import AccountOpened, TradeHeld

BoardPosition = tuple[str, int]  # a board and a position

_DEALT = (Cause.NATIONALIZATION, Cause.ESTATE)


def reorder(record: Record) -> None:
    """Changes the record itself."""
    reactions = {(commit.cause_ledger, commit.cause_position): commit for commit in record.logs[COORDINATOR]}
    moved: dict[BoardPosition, int] = {}
    for commit in record.merged():
        deeds = _positions(commit, lambda e: type(e) is DeedTransferred and e.reason in _DEALT and e.owner)
        cards = _positions(commit, lambda e: type(e) is CardTransferred and e.reason in _DEALT and e.holder)
        if deeds or cards:
            moved |= _sort(commit, deeds, lambda event: event.square)
            moved |= _sort(commit, cards, lambda event: (event.deck, event.card))
            _sort_accounts(commit, reactions, record.followed.get((COORDINATOR, commit.ledger), 0))
    for commit in record.merged():
        commit.events = [_with_revisions(event, moved) for event in commit.events]


def _positions(commit: Commit, is_wanted: Callable[[Any], object]) -> list[int]:
    return [position for position, event in enumerate(commit.events, commit.first) if is_wanted(event)]


def _sort(commit: Commit, positions: list[int], key: Callable[[Any], Any]) -> dict[BoardPosition, int]:
    """Sorts the events at these positions among themselves, and gives the new position of each."""
    told = dict(enumerate(commit.events, commit.first))
    moves = list(zip(sorted(positions, key=lambda old: key(told[old])), positions, strict=True))
    for old, new in moves:
        commit.events[new - commit.first] = told[old]
    return {(commit.ledger, old): new for old, new in moves}


def _sort_accounts(commit: Commit, reactions: Mapping[BoardPosition, Commit], followed: int) -> None:
    """Heirs change places with those whose accounts the coordinator has taken note of in the same way."""
    alike: dict[tuple[bool, tuple[type, ...]], list[int]] = {}
    for position in _positions(commit, lambda event: type(event) is AccountOpened):
        reaction = reactions.get((commit.ledger, position))
        kinds = tuple(map(type, reaction.events)) if reaction else ()
        alike.setdefault((position <= followed, kinds), []).append(position)
    for (_, kinds), positions in alike.items():
        if kinds in ((), (AccountNoted,)):
            moved = _sort(commit, positions, lambda event: number_of(event.player))
            noted = {new: reactions[at].events for at, new in moved.items() if kinds}
            for position, events in noted.items():
                reactions[commit.ledger, position].events = events


def _with_revisions(event: Message, moved: Mapping[BoardPosition, int]) -> Message:
    """An offer names each deed and card by the position at which it last changed hands."""
    if not isinstance(event, OfferMade | HoldAsked | TradeHeld):
        return event
    event = deepcopy(event)
    terms = event.offer if isinstance(event, OfferMade) else event.leg
    for bundle in (terms.give, terms.get):
        for deed in bundle.deeds:
            deed.revision = moved.get((deed.country, deed.revision), deed.revision)
        for card in bundle.cards:
            card.revision = moved.get((card.country, card.revision), card.revision)
    return event
