"""Events as sentences: a catalogue key and facts. Screens are told only the events that are news."""

from collections.abc import Callable, Iterator, Mapping
from functools import cache
from typing import Any

from google.protobuf.message import Message

from ledger import faces
from ledger.core import COORDINATOR
from ledger.events import KINDS
from ledger.log import NO_PAPERS, Commit
from ledger.money import INSTITUTIONS
from ledger.reasons import Cause
from protos.board_events_pb2 import CardAdded
from protos.coordinator_events_pb2 import CurrencyRevalued, PlayerRemoved
from protos.game_pb2 import Sentence
from protos.ledger_pb2 import Paper, Paused, Resumed
from protos.orders_pb2 import NotesErased, PlayerLeft, RatesChanged
from protos.views_pb2 import News

# The field that chooses among an event's sentences is the first of these that it has.
_VARIANTS = ("reason", "effect", "lot")

# Listed, not excepted, so that a new event reaches no screen until someone has checked what it gives away.
_NEWS = {
    *("Paused", "Resumed", "Undone", "GameStarted", "ClosingBegun", "GameEnded", "RatesChanged"),
    *("HomeGiven", "OfficeGiven", "PassportValidated", "Stamped", "AnthemSung", "CitizenshipGranted"),
    *("BallotOpened", "VoteCast", "BallotClosed", "TradeEnded", "PlayerLeft", "ResignationDropped"),
    *("Arrived", "OpeningThrown", "LeaderFound", "DiceThrown", "FreshThrowMade", "TokenMoved"),
    *("Jailed", "Released", "CardDrawn", "CardAdded", "AuctionOpened", "BidPlaced", "AuctionClosed"),
    *("MoneyMoved", "Withdrawn", "DeedTransferred", "BuildingsChanged", "DebtIncurred"),
    *("BellMoved", "RevaluationAnnounced", "CurrencyRevalued", "RevaluationCalledOff", "SeatHandedOver"),
    *("ReasonGiven", "StampsSet", "MortgageChanged", "PlayerRemoved", "NotesErased", "CounterSet"),
    "LocalRuleApplied",
}
_TOLD_BY_THE_COORDINATOR = {kind for kind in KINDS.values() if kind.DESCRIPTOR.name in _NEWS}
_TOLD_BY_A_BOARD = _TOLD_BY_THE_COORDINATOR - {Paused, Resumed, NotesErased}  # which it only repeats
# The first is not told if the second is in the same commit.
_TOLD_BETTER_BY: dict[type, type] = {RatesChanged: CurrencyRevalued, PlayerLeft: PlayerRemoved}
# Another event of the same commit tells these.
_TOLD_OTHERWISE = {
    *("event.Arrived.start", "event.AuctionClosed.won", "event.Released.fine", "event.CounterSet"),
    *(f"event.MoneyMoved.{reason}" for reason in ("start", "exchange", "carry", "draw", "trade", "deal")),
    *(f"event.DeedTransferred.{reason}" for reason in ("purchase", "auction")),
    *(f"event.BuildingsChanged.{reason}" for reason in ("building", "sale")),
    *(f"event.MortgageChanged.{reason}" for reason in Cause if reason is not Cause.CORRECTION),
}
# Likewise the fields: a new one is no fact until it is listed.
_PLAYER_FACTS = {
    *("player", "payer", "payee", "owner", "old_owner", "holder", "old_holder"),
    *("debtor", "creditor", "proposer", "partner", "winner", "winners", "citizens"),
}
_FACTS = {
    *_PLAYER_FACTS,
    *("country", "from_country", "to_country", "for_country", "currency_of", "rate"),
    *("amount", "amount2", "paid", "bought", "square", "target", "dice", "houses", "deck", "effect"),
    *("reason", "lot", "kind", "office", "stamps", "moves", "yes", "owes", "settled", "name", "value"),
    *("note", "words", "percent", "minutes", "seconds"),
}


def sentence(ledger: str, event: Message, papers: Mapping[str, Paper] = NO_PAPERS) -> Sentence:
    """An event that names a note has the fact `text`, which is empty once erased."""
    key, facts = _wording(ledger, event, papers)
    return Sentence(key=key, facts=facts)


def news(commit: Commit, papers: Mapping[str, Paper] = NO_PAPERS) -> Iterator[News]:
    ledger, events = commit.ledger, commit.events
    told = _TOLD_BY_THE_COORDINATOR if ledger == COORDINATOR else _TOLD_BY_A_BOARD
    for position, event in enumerate(events, commit.first):
        if (kind := type(event)) not in told:
            continue
        if kind in _TOLD_BETTER_BY and _TOLD_BETTER_BY[kind] in map(type, events):
            continue
        key, facts = _wording(ledger, event, papers)
        if key not in _TOLD_OTHERWISE:
            item = News(ledger=ledger, position=position, game_ms=commit.game_ms, commit=commit.first)
            item.sentence.key, filled = key, item.sentence.facts
            for name, fact in facts.items():  # `update` is written in Python
                filled[name] = fact
            yield item


def concerns(told: Sentence) -> set[str]:
    """The players whom a sentence is about."""
    named = (told.facts.get(name, "") for name in _PLAYER_FACTS)
    return {player for players in named for player in players.split(",")} - INSTITUTIONS - {""}


def _wording(ledger: str, event: Message, papers: Mapping[str, Paper]) -> tuple[str, dict[str, str]]:
    facts = ({} if ledger == COORDINATOR else {"country": ledger}) | _facts(event)
    # A new card's words are a surprise until it is drawn.
    if (note := facts.pop("note", None)) is not None and not isinstance(event, CardAdded):
        facts["text"] = papers[note].text if note in papers else ""
    if words := facts.pop("words", ""):
        facts["text"] = words
    for name in _VARIANTS:
        if facts.get(name):
            return f"event.{event.DESCRIPTOR.name}.{facts[name]}", facts
    return f"event.{event.DESCRIPTOR.name}", facts


def _facts(message: Message) -> dict[str, str]:
    """The scalar fields, with those of nested messages beneath them. Lists of messages are left out."""
    facts: dict[str, str] = {}
    nested, scalars = _fields_told(message.DESCRIPTOR)
    for name in nested:
        facts |= _facts(getattr(message, name))
    for name, spelled in scalars:
        facts[name] = spelled(getattr(message, name))
    return facts


@cache
def _fields_told(kind: Any) -> tuple[list[str], list[tuple[str, Callable[[Any], str]]]]:
    """`kind` is a message's descriptor."""
    fields = kind.fields
    return (
        [field.name for field in fields if field.message_type and not field.is_repeated],
        [
            (field.name, _spelling(field))
            for field in fields
            if not field.message_type and field.name in _FACTS
        ],
    )


def _spelling(field: Any) -> Callable[[Any], str]:
    if field.name == "dice":
        return lambda dice: faces.spelled(dice, " + ")
    if field.is_repeated:
        return lambda values: ",".join(map(str, values))
    return (lambda value: "yes" if value else "no") if field.type == field.TYPE_BOOL else str
