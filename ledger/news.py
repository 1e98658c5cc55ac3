"""Who is told of an event: the whole room, or the players whom it concerns."""

from collections.abc import Iterator, Mapping
from enum import StrEnum, auto
from functools import cache
from typing import NamedTuple

from google.protobuf.message import Message

from ledger.core import COORDINATOR
from ledger.event_sentences import key_and_facts
from ledger.events import AUDIENCES, KINDS, OPTIONS, ORDERS
from ledger.log import NO_PERSONAL_DATA, Commit
from ledger.money import INSTITUTIONS
from protos.game_pb2 import Sentence
from protos.ledger_pb2 import Paper
from protos.views_pb2 import News

_TOLD_BY_A_BOARD = AUDIENCES.keys() - ORDERS  # which a board only repeats
_TOLD_BETTER_BY = {
    kind: {KINDS[f"imonopoly.v1.{name}"] for name in names}
    for kind in AUDIENCES
    if (names := OPTIONS[kind].told_better_by.split())
}


class NoticeLevel(StrEnum):
    """How a player is told of an event that concerns them. Each is a field of the proto Audience."""

    HISTORY = auto()
    BRIEF = auto()
    AFAR = auto()
    LASTING = auto()


class Audience(NamedTuple):
    whom: dict[str, NoticeLevel]  # by the field that names them
    is_news: bool
    is_told_at_once: bool  # as news or a notice, and not only in a history


def news(commit: Commit, personal_data: Mapping[str, Paper] = NO_PERSONAL_DATA) -> Iterator[News]:
    return (item for item, audience in told(commit, personal_data) if audience.is_news)


def told(
    commit: Commit, personal_data: Mapping[str, Paper] = NO_PERSONAL_DATA, *, only_at_once: bool = False
) -> Iterator[tuple[News, Audience]]:
    """The news, and what only those are told whom it concerns."""
    ledger = commit.ledger
    for position, event in enumerate(commit.events, commit.first):
        if not may_be_told(commit, type(event)):
            continue
        key, facts = key_and_facts(ledger, event, personal_data)
        if (audience := audience_of(key)).is_told_at_once or (audience.whom and not only_at_once):
            item = News(ledger=ledger, position=position, game_ms=commit.game_ms, commit=commit.first)
            item.sentence.key, filled = key, item.sentence.facts
            for name, fact in facts.items():  # `update` is written in Python
                filled[name] = fact
            yield item, audience


def may_be_told(commit: Commit, kind: type[Message]) -> bool:
    """If so, the audience of the event's sentence says to whom."""
    if kind not in (AUDIENCES if commit.ledger == COORDINATOR else _TOLD_BY_A_BOARD):
        return False
    return kind not in _TOLD_BETTER_BY or _TOLD_BETTER_BY[kind].isdisjoint(map(type, commit.events))


def concerns(said: Sentence) -> dict[str, NoticeLevel]:
    """The players whom an event's sentence concerns."""
    return {
        player: level
        for field, level in audience_of(said.key).whom.items()
        for player in said.facts.get(field, "").split(",")
        if player and player not in INSTITUTIONS
    }


@cache
def audience_of(key: str) -> Audience:
    """`key` is that of an event's sentence, such as `event.MoneyMoved.rent`."""
    _, name, reason, *_ = f"{key}.".split(".")
    declared = AUDIENCES.get(KINDS[f"imonopoly.v1.{name}"], ())
    fitting = [each for each in declared if reason in each.reasons] or [e for e in declared if not e.reasons]
    whom = {field: level for each in fitting for level in NoticeLevel for field in getattr(each, level)}
    is_news = any(each.news for each in fitting)
    return Audience(
        whom, is_news, is_news or any(level is not NoticeLevel.HISTORY for level in whom.values())
    )
