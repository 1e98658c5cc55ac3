"""Events as sentences: a catalogue key and facts."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache
from operator import attrgetter
from typing import Any

from google.protobuf.message import Message

from ledger import dice_faces
from ledger.core import COORDINATOR
from ledger.log import NO_PERSONAL_DATA
from ledger.money import ESCROW, INSTITUTIONS
from ledger.reasons import Payment
from protos.board_events_pb2 import BidSealed, CardAdded, MoneyMoved
from protos.game_pb2 import Sentence
from protos.ledger_pb2 import Paper

# The field that chooses among an event's sentences is the first of these that it has.
_VARIANTS = ("reason", "effect", "lot")
PLAYER_FACTS = {
    *("player", "players", "payer", "payee", "owner", "old_owner", "holder", "old_holder", "outbid"),
    *("debtor", "creditor", "proposer", "partner", "winner", "winners", "citizens"),
}
# A new field is no fact, and reaches no screen, until it is listed.
_FACTS = {
    *PLAYER_FACTS,
    *("country", "from_country", "to_country", "for_country", "currency_of", "rate"),
    *("amount", "amount2", "paid", "bought", "square", "target", "dice", "houses", "deck", "effect"),
    *("reason", "lot", "kind", "office", "stamps", "moves", "yes", "owes", "settled", "name", "value"),
    *("note", "words", "percent", "minutes", "seconds"),
}


def sentence(ledger: str, event: Message, personal_data: Mapping[str, Paper] = NO_PERSONAL_DATA) -> Sentence:
    """An event that names a note has the fact `text`, which is empty once erased."""
    key, facts = key_and_facts(ledger, event, personal_data)
    return Sentence(key=key, facts=facts)


def key_and_facts(
    ledger: str, event: Message, personal_data: Mapping[str, Paper]
) -> tuple[str, dict[str, str]]:
    facts = ({} if ledger == COORDINATOR else {"country": ledger}) | _facts(event)
    if isinstance(event, BidSealed):  # it must not even tell a bid from a pass
        del facts["amount"], facts["square"]
    # A new card's words are a surprise until it is drawn.
    if (note := facts.pop("note", None)) is not None and not isinstance(event, CardAdded):
        facts["text"] = personal_data[note].text if note in personal_data else ""
    if words := facts.pop("words", ""):
        facts["text"] = words
    if isinstance(event, MoneyMoved) and event.reason == Payment.TRADE:
        return f"event.MoneyMoved.trade.{'given' if event.payee == ESCROW else 'taken'}", facts
    for name in _VARIANTS:
        if facts.get(name):
            return f"event.{event.DESCRIPTOR.name}.{facts[name]}", facts
    return f"event.{event.DESCRIPTOR.name}", facts


def players_named(events: Iterable[Message]) -> set[str]:
    """Everybody who is among the facts of any of them."""
    named: set[str] = set()
    for event in events:
        for field, is_repeated in _player_fields(event.DESCRIPTOR):
            if is_repeated:
                named.update(field(event))
            else:
                named.add(field(event))
    return named.difference(INSTITUTIONS, ("",))


@cache
def _player_fields(kind: Any) -> list[tuple[Callable[[Message], Any], bool]]:
    def paths(descriptor: Any) -> Iterator[tuple[str, bool]]:
        for field in descriptor.fields:
            if field.message_type and not field.is_repeated:
                yield from ((f"{field.name}.{path}", many) for path, many in paths(field.message_type))
            elif field.type == field.TYPE_STRING and field.name in PLAYER_FACTS:
                yield field.name, field.is_repeated

    return [(attrgetter(path), is_repeated) for path, is_repeated in paths(kind)]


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
        return lambda dice: dice_faces.spelled(dice, " + ")
    if field.is_repeated:
        return lambda values: ",".join(map(str, values))
    return (lambda value: "yes" if value else "no") if field.type == field.TYPE_BOOL else str
