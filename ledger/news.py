"""Events as sentences: a catalogue key and facts."""

from collections.abc import Callable, Iterator, Mapping
from enum import StrEnum, auto
from functools import cache
from typing import Any, NamedTuple

from google.protobuf.message import Message

from ledger import dice_faces
from ledger.core import COORDINATOR
from ledger.events import KINDS, OPTIONS, ORDERS, TELLINGS
from ledger.log import NO_PERSONAL_DATA, Commit
from ledger.money import ESCROW, INSTITUTIONS
from ledger.reasons import Payment
from protos.board_events_pb2 import CardAdded, MoneyMoved
from protos.game_pb2 import Sentence
from protos.ledger_pb2 import Paper
from protos.views_pb2 import News

# The field that chooses among an event's sentences is the first of these that it has.
_VARIANTS = ("reason", "effect", "lot")

_TOLD_BY_A_BOARD = TELLINGS.keys() - ORDERS  # which a board only repeats
_TOLD_BETTER_BY = {
    kind: KINDS[f"imonopoly.v1.{by}"] for kind in TELLINGS if (by := OPTIONS[kind].told_better_by)
}
# A new field is no fact, and reaches no screen, until it is listed.
_FACTS = {
    *("player", "players", "payer", "payee", "owner", "old_owner", "holder", "old_holder", "outbid"),
    *("debtor", "creditor", "proposer", "partner", "winner", "winners", "citizens"),
    *("country", "from_country", "to_country", "for_country", "currency_of", "rate"),
    *("amount", "amount2", "paid", "bought", "square", "target", "dice", "houses", "deck", "effect"),
    *("reason", "lot", "kind", "office", "stamps", "moves", "yes", "owes", "settled", "name", "value"),
    *("note", "words", "percent", "minutes", "seconds"),
}


class Weight(StrEnum):
    """How a player is told of an event that concerns them. Each is a field of the proto Telling."""

    HISTORY = auto()
    BRIEF = auto()
    AFAR = auto()
    LASTING = auto()


class Telling(NamedTuple):
    whom: dict[str, Weight]  # by the field that names them
    is_news: bool


def sentence(ledger: str, event: Message, personal_data: Mapping[str, Paper] = NO_PERSONAL_DATA) -> Sentence:
    """An event that names a note has the fact `text`, which is empty once erased."""
    key, facts = _wording(ledger, event, personal_data)
    return Sentence(key=key, facts=facts)


def news(commit: Commit, personal_data: Mapping[str, Paper] = NO_PERSONAL_DATA) -> Iterator[News]:
    return (item for item, telling in told(commit, personal_data) if telling.is_news)


def told(
    commit: Commit, personal_data: Mapping[str, Paper] = NO_PERSONAL_DATA
) -> Iterator[tuple[News, Telling]]:
    """The news, and what only those are told whom it concerns."""
    ledger, events = commit.ledger, commit.events
    kinds = TELLINGS if ledger == COORDINATOR else _TOLD_BY_A_BOARD
    for position, event in enumerate(events, commit.first):
        if (kind := type(event)) not in kinds:
            continue
        if kind in _TOLD_BETTER_BY and _TOLD_BETTER_BY[kind] in map(type, events):
            continue
        key, facts = _wording(ledger, event, personal_data)
        if (telling := telling_of(key)).is_news or telling.whom:
            item = News(ledger=ledger, position=position, game_ms=commit.game_ms, commit=commit.first)
            item.sentence.key, filled = key, item.sentence.facts
            for name, fact in facts.items():  # `update` is written in Python
                filled[name] = fact
            yield item, telling


def concerns(said: Sentence) -> dict[str, Weight]:
    """The players whom an event's sentence concerns."""
    return {
        player: weight
        for field, weight in telling_of(said.key).whom.items()
        for player in said.facts.get(field, "").split(",")
        if player and player not in INSTITUTIONS
    }


@cache
def telling_of(key: str) -> Telling:
    """`key` is that of an event's sentence, such as `event.MoneyMoved.rent`."""
    _, name, reason, *_ = f"{key}.".split(".")
    declared = TELLINGS.get(KINDS[f"imonopoly.v1.{name}"], ())
    fitting = [each for each in declared if reason in each.reasons] or [e for e in declared if not e.reasons]
    whom = {field: weight for each in fitting for weight in Weight for field in getattr(each, weight)}
    return Telling(whom, any(each.news for each in fitting))


def _wording(ledger: str, event: Message, personal_data: Mapping[str, Paper]) -> tuple[str, dict[str, str]]:
    facts = ({} if ledger == COORDINATOR else {"country": ledger}) | _facts(event)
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
