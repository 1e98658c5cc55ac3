"""A ledger's rules, put together from features. A core does no I/O, and has no clock or randomness."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from operator import attrgetter
from typing import Any, Generic

from google.protobuf.message import Message

from ledger.feature import Deadline, Feature
from ledger.randomness import Randomness
from ledger.refusals import Refusal, Why
from ledger.state import S
from protos.cluster_pb2 import DecideRequest, InspectResponse
from protos.ledger_pb2 import Paper

COORDINATOR = "coordinator"
FACILITATOR = "facilitator"
TABLE_SCREEN = "table:"  # and its country, or nothing for the screen that plays every table
CLOCK = "clock"
STORE = "store"  # what pauses a game that could not be written
SCRIPT = "script"  # what lays out a starting position: it types its dice, and takes no time

Apply = Callable[[S, Any], None]


class Decision(Generic[S]):
    """One transaction in the making. Each event changes the state as it is emitted."""

    __slots__ = (
        *("_apply", "actor", "randomness", "events", "inspections", "now_ms"),
        *("personal_data", "state", "stored_personal_data"),
    )

    def __init__(self, state: S, core: "Core[S]", randomness: Randomness, now_ms: int, actor: str) -> None:
        self.state = state
        self.randomness = randomness
        self.now_ms = now_ms
        self.actor = actor
        self.events: list[Message] = []
        self.personal_data: dict[str, Paper] = {}  # to be stored beside the events
        self.stored_personal_data: Mapping[str, Paper] = {}
        self.inspections: Mapping[str, InspectResponse] = {}  # what the boards have said of a trade
        self._apply = core.apply

    def emit(self, event: Message) -> None:
        state = self.state
        state.position += 1
        self.events.append(event)
        self._apply[type(event)](state, event)

    def next_id(self) -> int:
        """The next event's position: an id that never comes again, even after an undo."""
        return self.state.position + 1


class Core(ABC, Generic[S]):
    def __init__(self, state_type: type[S], features: Sequence[Feature[S, Any]]) -> None:
        self.commands = {kind: handler for each in features for kind, handler in each.commands.items()}
        self.reactions = {kind: react for each in features for kind, react in each.reactions.items()}
        handlers = defaultdict(list)
        for feature in features:
            for kind, apply in feature.events.items():
                handlers[kind].append(apply)
        self.apply = {kind: _in_turn(several) for kind, several in handlers.items()}
        self._state_type = state_type
        self._states = [part for each in features for part in each.states]
        self._deadline_sources = [source for each in features for source in each.deadlines]

    @abstractmethod
    def decide(self, decision: Decision[S], request: DecideRequest) -> None:
        """Emits a command's events, or raises its Refusal."""

    @abstractmethod
    def react(self, decision: Decision[S], source: str, event: Message) -> None:
        """Emits the reaction to another ledger's border event."""

    @abstractmethod
    def clock_runs(self, state: S) -> bool: ...

    def after_undo(self, decision: Decision[S], undone: list[Message]) -> None:
        """Emits what must follow when the `undone` events have been taken back."""
        raise Refusal(Why.NOTHING_TO_UNDO)

    def new_state(self) -> S:
        return self.rebuild(self._state_type(features={part.__name__: part() for part in self._states}))

    def rebuild(self, state: S) -> S:
        """Gives a state that was made from plain data its indexes and caches."""
        return state

    def next_deadline(self, state: S) -> int | None:
        return min((deadline.due_ms for deadline in self._deadlines(state)), default=None)

    def due(self, decision: Decision[S]) -> Deadline[Any]:
        """Only the earliest deadline, since what it sets off may end the others."""
        earliest = min(self._deadlines(decision.state), key=attrgetter("due_ms"), default=None)
        if not earliest or earliest.due_ms > decision.now_ms:
            raise Refusal(Why.NOTHING_DUE)
        return earliest

    def _deadlines(self, state: S) -> Iterator[Deadline[Any]]:
        for source in self._deadline_sources if self.clock_runs(state) else ():
            yield from source(state)


def _in_turn(handlers: Sequence[Apply[S]]) -> Apply[S]:
    def apply_all(state: S, event: Message) -> None:
        for apply in handlers:
            apply(state, event)

    return handlers[0] if len(handlers) == 1 else apply_all
