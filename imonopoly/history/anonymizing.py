"""A record with nobody in it. Whatever is made from one cannot give a name or a typed word away."""

import hashlib
import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from copy import deepcopy
from dataclasses import replace
from functools import cache
from itertools import islice
from typing import Any

from google.protobuf.message import Message

from board_node import editions
from board_node.local_rules import RULE_SETS
from imonopoly.history.record import Record
from ledger.core import COORDINATOR
from ledger.log import Commit
from protos.board_events_pb2 import BoardOpened
from protos.coordinator_events_pb2 import GameSetUp, GameStarted, PlayerEnrolled
from protos.game_pb2 import Card, Country, Edition
from protos.ledger_pb2 import Paper, Undone
from protos.orders_pb2 import TableOpened


def anonymized(record: Record) -> Record:
    """Its only papers are pseudonyms. Boards have the names that we ship, and commands are numbered."""
    numbers, commands, cards = _numbers(record), dict[str, str](), _own_card_ids(record)
    has_own_editions = any(set_up.own_editions for set_up in _set_ups(record))

    def numbered(command_id: str) -> str:
        """A program chooses its commands' ids, and may put a name into them."""
        return command_id and commands.setdefault(command_id, f"c{len(commands) + 1}")

    def cleaned(event: Message) -> Message:
        if isinstance(event, Undone):
            return Undone(commits=event.commits, command_id=numbered(event.command_id))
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

    return _rewritten(
        record,
        lambda c: replace(c, command_id=numbered(c.command_id), events=list(map(cleaned, c.events))),
        {id: Paper(name=f"Player {number}") for id, number in numbers.items()},
    )


def renumbered(record: Record) -> Record:
    """An anonymized record whose ids are its pseudonyms' numbers, and whose players enrol in that order.

    Ids are otherwise given in the roster's order, which is often that of the alphabet.
    """
    ids = {id: f"p{number}" for id, number in _numbers(record).items()}

    def rewrite(commit: Commit) -> Commit:
        events = [_with_ids(deepcopy(event), ids) for event in commit.events]
        return replace(commit, actor=ids.get(commit.actor, commit.actor), events=events)

    record = _rewritten(record, rewrite, {ids[id]: paper for id, paper in record.papers.items()})
    _enrol_by_number(list(_lobby(record)))
    return record


def _rewritten(record: Record, rewrite: Callable[[Commit], Commit], papers: dict[str, Paper]) -> Record:
    logs: dict[str, list[Commit]] = {ledger: [] for ledger in record.logs}
    for commit in record.merged():
        logs[commit.ledger].append(rewrite(commit))
    return Record(logs, record.followed, papers)


def _numbers(record: Record) -> dict[str, int]:
    """By lot for those enrolled before the start. Every later export of the game draws the same."""
    lobby = list(_lobby(record))
    # These readings of a clock are finer than any time that is exported.
    lot = b"".join(commit.order.to_bytes(8) for commit in lobby)
    early = [seat.player for commit in lobby for seat in _enrolments(commit)]
    late = [seat.player for commit in record.logs[COORDINATOR][len(lobby) :] for seat in _enrolments(commit)]
    early.sort(key=lambda id: hashlib.sha256(lot + id.encode()).digest())
    return {id: number for number, id in enumerate([*early, *late], 1)}


def _lobby(record: Record) -> Iterator[Commit]:
    for commit in record.logs[COORDINATOR]:
        if any(isinstance(event, GameStarted) for event in commit.events):
            return
        yield commit


def _set_ups(record: Record) -> Iterator[GameSetUp]:
    return (event for commit in _lobby(record) for event in commit.events if isinstance(event, GameSetUp))


def _enrolments(commit: Commit) -> Iterator[PlayerEnrolled]:
    return (event for event in commit.events if isinstance(event, PlayerEnrolled))


def _enrol_by_number(lobby: list[Commit]) -> None:
    """Screens list players as they enrolled. Bots keep their place: a later set-up would dismiss them."""

    def place(event: Message) -> tuple[bool, int]:
        if isinstance(event, PlayerEnrolled) and not event.bot:
            return False, int(event.player.removeprefix("p"))
        return True, 0

    set_up, *rest = (event for commit in lobby for event in commit.events)
    events = iter([set_up, *sorted(rest, key=place)])
    for commit in lobby:
        commit.events = list(islice(events, len(commit.events)))


def _with_ids(message: Any, ids: Mapping[str, str]) -> Any:
    """Changes the message itself. No other word in an event looks like a player's id."""
    for field, value in message.ListFields():
        if isinstance(value, str):
            if value in ids:
                setattr(message, field.name, ids[value])
        elif isinstance(value, Message):
            _with_ids(value, ids)
        elif isinstance(value, Mapping):
            moved = {ids.get(key, key): item for key, item in value.items()}
            message.ClearField(field.name)
            getattr(message, field.name).update(moved)
        elif field.is_repeated and field.message_type:
            for item in value:
                _with_ids(item, ids)
        elif field.is_repeated:
            value[:] = [ids.get(item, item) for item in value]
    return message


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


def _own_card_ids(record: Record) -> dict[str, str]:
    """A number for each id that a facilitator's own edition gave a card."""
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
    """Such as EUR or €, which a newer box has, and without which its amounts would mislead."""
    return bool(re.fullmatch("[A-Z]{3}", word)) or [unicodedata.category(sign) for sign in word] == ["Sc"]


@cache
def _shipped() -> dict[str, Edition]:
    return {code: editions.load(code) for code in editions.SHIPPED}


@cache
def _boards_of_rule_sets() -> list[Edition]:
    """Some have squares and cards of their own."""
    return [rules.board(editions.load("us")) for rules in RULE_SETS.values()]


@cache
def _shipped_words() -> frozenset[str]:
    return frozenset(
        word
        for e in (*_shipped().values(), *_boards_of_rule_sets())
        for word in (e.name, e.flag, e.currency, e.symbol, *(w for s in e.squares for w in (s.name, s.group)))
    )
