"""Which protos are events, their topics, and which of them cross a border to whom."""

from dataclasses import dataclass

from google.protobuf.message import Message

from ledger.core import COORDINATOR
from ledger.log import Commit
from protos import board_events_pb2, coordinator_events_pb2, ledger_pb2, orders_pb2, reports_pb2

_PARTS = {"Envelope", "Paper", "Step", "DrawStop"}
_PARTS |= {"Opening", "Neighbour", "DealtDeed", "Remittance", "Inquiry", "Leg", "Recall", "Estate"}

KINDS: dict[str, type[Message]] = {
    descriptor.full_name: getattr(module, name)
    for module in (ledger_pb2, board_events_pb2, coordinator_events_pb2, orders_pb2, reports_pb2)
    for name, descriptor in module.DESCRIPTOR.message_types_by_name.items()
    if name not in _PARTS
}
_TOPICS = {kind: name for name, kind in KINDS.items()}
REPORTS = frozenset(kind for kind in KINDS.values() if kind.DESCRIPTOR.file is reports_pb2.DESCRIPTOR)
ORDERS = frozenset(kind for kind in KINDS.values() if kind.DESCRIPTOR.file is orders_pb2.DESCRIPTOR) | {
    ledger_pb2.Paused,
    ledger_pb2.Resumed,
}
EVERY_BOARD = "*"


@dataclass(slots=True)
class Crossing:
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


def outgoing(commit: Commit) -> list[Crossing]:
    """The border events of a commit."""
    source = commit.ledger
    sent = ORDERS if source == COORDINATOR else REPORTS
    if sent.isdisjoint(map(type, commit.events)):
        return []
    crossings = []
    for position, event in enumerate(commit.events, commit.first):
        if type(event) in sent:
            follower = COORDINATOR if sent is REPORTS else getattr(event, "country", EVERY_BOARD)
            crossings.append(Crossing(source, position, commit.order, event, follower))
    return crossings
