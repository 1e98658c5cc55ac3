"""What a ledger asks of its rules. A core does no I/O, reads no clock and has no randomness of its own."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, Generic, Protocol, TypeVar, get_type_hints

from google.protobuf.message import Message

from ledger.chance import Chance
from protos.cluster_pb2 import DecideRequest
from protos.ledger_pb2 import Paper

COORDINATOR = "coordinator"
FACILITATOR = "facilitator"
TABLE_SCREEN = "table:"  # and its country, or nothing for the screen that plays every table
CLOCK = "clock"
STORE = "store"  # what pauses a game that could not be written
SCRIPT = "script"  # what lays out a starting position: it types its dice, and takes no time


@dataclass(slots=True)
class State:
    position: int = 0  # of the latest event


S = TypeVar("S", bound=State)
E = TypeVar("E", bound=Message)


class Evolution(Generic[S]):
    """How each kind of event changes a state."""

    def __init__(self) -> None:
        self.handlers: dict[type[Message], Callable[[S, Any], None]] = {}

    def __call__(self, handler: Callable[[S, E], None]) -> Callable[[S, E], None]:
        """Registers a handler for the type that its `event` parameter is annotated with."""
        self.handlers[get_type_hints(handler)["event"]] = handler
        return handler

    def ignores(self, *kinds: type[Message]) -> None:
        """These events are for the record, or for another ledger."""
        self.handlers.update(dict.fromkeys(kinds, lambda state, event: None))

    def __or__(self, other: "Evolution[S]") -> "Evolution[S]":
        both = Evolution[S]()
        both.handlers = self.handlers | other.handlers
        return both


class Decision(Generic[S]):
    """One transaction in the making. Each event evolves the state as it is emitted."""

    __slots__ = (
        "_handlers",
        "actor",
        "chance",
        "events",
        "now_ms",
        "personal_data",
        "state",
        "stored_personal_data",
    )

    def __init__(self, state: S, evolution: Evolution[S], chance: Chance, now_ms: int, actor: str) -> None:
        self.state = state
        self.chance = chance
        self.now_ms = now_ms
        self.actor = actor
        self.events: list[Message] = []
        self.personal_data: dict[str, Paper] = {}  # personal rows, to be stored beside the events
        self.stored_personal_data: Mapping[str, Paper] = {}
        self._handlers = evolution.handlers

    def emit(self, event: Message) -> None:
        state = self.state
        state.position += 1
        self.events.append(event)
        self._handlers[type(event)](state, event)

    def next_id(self) -> int:
        """The next event's position: an id that never comes again, even after an undo."""
        return self.state.position + 1


class OnUndo(Enum):
    GOES = auto()
    SURVIVES = auto()
    FORBIDS = auto()


class Core(Protocol[S]):
    evolution: Evolution[S]

    def new_state(self) -> S: ...

    def decide(self, decision: Decision[S], request: DecideRequest) -> None:
        """Emits a command's events, or raises its Refusal."""

    def react(self, decision: Decision[S], source: str, event: Message) -> None:
        """Emits the reaction to another ledger's border event. Never waits and never refuses."""

    def clock_runs(self, state: S) -> bool: ...

    def next_deadline(self, state: S) -> int | None:
        """When a TimeOut is next due, in game time."""

    def on_undo(self, event: Message) -> OnUndo: ...

    def reopen(self, decision: Decision[S], undone: list[Message]) -> None:
        """Emits what must follow when the `undone` events have been taken back."""
