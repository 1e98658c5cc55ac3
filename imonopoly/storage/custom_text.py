"""Takes out of a record's boards and cards every word that we do not ship."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from contextlib import suppress
from copy import deepcopy
from functools import cache
from typing import Any

from google.protobuf.message import Message

from board_node import editions
from board_node.local_rules import RULE_SETS
from imonopoly.storage.record import Record
from protos.board_events_pb2 import BoardOpened
from protos.coordinator_events_pb2 import GameSetUp
from protos.game_pb2 import Card, Country, Edition
from protos.orders_pb2 import TableOpened


def without_own_words(record: Record) -> Record:
    cards = _own_card_ids(record)
    has_own_editions = any(set_up.own_editions for set_up in _set_ups(record))

    def cleaned(event: Message) -> Message:
        if isinstance(event, GameSetUp | TableOpened | BoardOpened):
            event = deepcopy(event)
            for country in event.countries if isinstance(event, GameSetUp) else [event.opening.own]:
                _undo_edits(country)
        if isinstance(event, GameSetUp):
            del event.own_editions[:]
        if has_own_editions:
            event = deepcopy(event)
            _blank_cards(event, cards)
        return event

    return record.with_events(cleaned)


def _set_ups(record: Record) -> Iterator[GameSetUp]:
    return (event for commit in record.lobby for event in commit.events if isinstance(event, GameSetUp))


def _undo_edits(country: Country) -> None:
    """A class may well have named its streets after its members."""
    edition, words = country.edition, _shipped_words()
    printed = _shipped().get(edition.code, Edition(name=edition.code.upper(), currency="XXX", symbol="¤"))
    for name in ("name", "flag", "currency", "symbol"):
        if (word := getattr(edition, name)) not in words and not _is_money(word):
            setattr(edition, name, getattr(printed, name))
    country.name = f"{edition.name} {country.id.removeprefix(edition.code).lstrip('-')}".strip()
    with suppress(ValueError):  # an own edition has no printed board to make the rule set's from
        printed = RULE_SETS[country.rules].board(printed)
    has_our_squares = [s.kind for s in edition.squares] == [s.kind for s in printed.squares]
    if edition.stamp != printed.stamp:
        edition.ClearField("stamp")
    groups: dict[str, str] = {}
    for number, square in enumerate(edition.squares):
        if square.group not in words:
            square.group = groups.setdefault(square.group, f"group {len(groups) + 1}")
        if square.name not in words:
            square.name = printed.squares[number].name if has_our_squares else f"Square {number}"
            square.reading = printed.squares[number].reading if has_our_squares else ""
        if square.reading not in words:
            square.reading = ""


def _own_card_ids(record: Record) -> dict[str, str]:
    """Gives a numbered id for each id that a facilitator's own edition gave a card."""
    played = (country.edition for set_up in _set_ups(record) for country in set_up.countries)
    ids = (card.id for edition in played for card in edition.cards)
    ours = {card.id for edition in _boards_of_rule_sets() for card in edition.cards}
    return {id: f"own-{n}" for n, id in enumerate(dict.fromkeys(id for id in ids if id not in ours), 1)}


def _blank_cards(message: Any, ids: Mapping[str, str]) -> None:
    """Takes the words and the ids of own cards out of the message itself."""
    for field, value in message.ListFields():
        if field.message_type and not isinstance(value, Mapping):
            for inner in value if field.is_repeated else [value]:
                _blank_cards(inner, ids)
        elif isinstance(message, Card) and field.name == "words":
            message.ClearField("words")
        elif field.name == ("id" if isinstance(message, Card) else "card") and value in ids:
            setattr(message, field.name, ids[value])


def _is_money(word: str) -> bool:
    """A word such as EUR or € is kept, because without it a newer box's amounts would mislead."""
    return bool(re.fullmatch("[A-Z]{3}", word)) or [unicodedata.category(sign) for sign in word] == ["Sc"]


@cache
def _shipped() -> dict[str, Edition]:
    return {code: editions.load(code) for code in editions.SHIPPED}


@cache
def _boards_of_rule_sets() -> list[Edition]:
    """Some rule sets have squares and cards of their own."""
    return [rules.board(editions.load("us")) for rules in RULE_SETS.values()]


@cache
def _shipped_words() -> frozenset[str]:
    return frozenset(
        word
        for e in (*_shipped().values(), *_boards_of_rule_sets())
        for words in (
            (e.name, e.flag, e.currency, e.symbol),
            *((s.name, s.reading, s.group) for s in e.squares),
        )
        for word in words
    )
