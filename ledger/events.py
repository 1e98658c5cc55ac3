"""Which protos are events, and what each declares with the options of event_options.proto."""

from collections.abc import Sequence
from dataclasses import dataclass

from google.protobuf.message import Message

from ledger.core import COORDINATOR
from ledger.log import Commit
from protos import board_events_pb2, coordinator_events_pb2, ledger_pb2, orders_pb2, reports_pb2
from protos import event_options_pb2 as declared

KINDS: dict[str, type[Message]] = {
    descriptor.full_name: getattr(module, name)
    for module in (ledger_pb2, board_events_pb2, coordinator_events_pb2, orders_pb2, reports_pb2)
    for name, descriptor in module.DESCRIPTOR.message_types_by_name.items()
    if not descriptor.GetOptions().Extensions[declared.not_an_event]
}
OPTIONS: dict[type[Message], declared.EventOptions] = {
    kind: kind.DESCRIPTOR.GetOptions().Extensions[declared.event] for kind in KINDS.values()
}
AUDIENCES: dict[type[Message], Sequence[declared.Audience]] = {
    kind: told for kind in OPTIONS if (told := kind.DESCRIPTOR.GetOptions().Extensions[declared.told])
}
PATCH_PLAYERS = {kind: tuple(each.patch.players) for kind, each in OPTIONS.items() if each.HasField("patch")}
REPORTS = frozenset(kind for kind in OPTIONS if kind.DESCRIPTOR.file is reports_pb2.DESCRIPTOR)
ORDERS = frozenset(
    kind for kind, each in OPTIONS.items() if each.order or kind.DESCRIPTOR.file is orders_pb2.DESCRIPTOR
)
_TOPICS = {kind: name for name, kind in KINDS.items()}
EVERY_BOARD = "*"


@dataclass(slots=True)
class BorderEvent:
    """A border event, on its way to a follower."""

    source: str
    position: int
    order: int
    event: Message
    addressee: str

    def is_for(self, follower: str) -> bool:
        return self.addressee in (follower, EVERY_BOARD)


def topic(event: Message) -> str:
    return _TOPICS[type(event)]


def decode(topic: str, data: bytes) -> Message:
    return KINDS[topic].FromString(data)


def addressee(source: str, event: Message) -> str | None:
    if source != COORDINATOR:
        return COORDINATOR if type(event) in REPORTS else None
    return getattr(event, "country", EVERY_BOARD) if type(event) in ORDERS else None


def outgoing(commit: Commit) -> list[BorderEvent]:
    """The border events of a commit."""
    source = commit.ledger
    if (ORDERS if source == COORDINATOR else REPORTS).isdisjoint(map(type, commit.events)):
        return []
    return [
        BorderEvent(source, position, commit.order, event, follower)
        for position, event in enumerate(commit.events, commit.first)
        if (follower := addressee(source, event)) is not None
    ]
