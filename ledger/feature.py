"""A feature is one module: it registers its commands, events, state, deadlines and part of the view."""

from collections.abc import Callable, Iterable
from typing import Any, Generic, NamedTuple, TypeVar, get_args, get_type_hints

from google.protobuf.message import Message

from ledger.state import S
from protos.commands_pb2 import Command

D = TypeVar("D")  # what a rule is handed to emit its events with
E = TypeVar("E", bound=Message)
F = TypeVar("F", bound=Callable[..., Any])
T = TypeVar("T")

Handler = Callable[[D, Command], None]


class Deadline(NamedTuple, Generic[D]):
    due_ms: int  # in game time
    act: Callable[[D], None]


class Hooks(list[F]):
    """Functions of one signature. As a decorator it adds one."""

    def __call__(self, hook: F) -> F:
        self.append(hook)
        return hook


class Feature(Generic[S, D]):
    def __init__(self) -> None:
        self.states: list[type] = []
        self.commands: dict[str, Handler[D]] = {}
        self.events: dict[type[Message], Callable[[S, Any], None]] = {}
        self.reactions: dict[type[Message], Callable[..., None]] = {}
        self.deadlines = Hooks[Callable[[S], Iterable[Deadline[D]]]]()

    def state(self, part: type[T]) -> type[T]:
        """Registers a dataclass that holds this feature's own state, which `State.of` then gives."""
        self.states.append(part)
        return part

    def command(self, kind: str) -> Callable[[Handler[D]], Handler[D]]:
        """Registers what decides a kind of command: it emits events, or raises a Refusal."""

        def register(handler: Handler[D]) -> Handler[D]:
            self.commands[kind] = handler
            return handler

        return register

    def event(self, apply: Callable[[S, E], None]) -> Callable[[S, E], None]:
        """Registers how the type of its parameter `event`, or each of a union, changes the state.

        It must decide nothing, since a stored game has to load the same for ever. Several features may
        apply one event, each to its own state.
        """
        kind = get_type_hints(apply)["event"]
        self.events.update(dict.fromkeys(get_args(kind) or [kind], apply))
        return apply

    def records(self, *kinds: type[Message]) -> None:
        """Registers events that change no state: they are for the record, or for another ledger."""
        self.events.update(dict.fromkeys(kinds, lambda state, event: None))

    def reaction(self, react: F) -> F:
        """Registers the reaction to another ledger's event, which is its last parameter.

        A reaction never waits and never refuses.
        """
        *_, kind = (hint for name, hint in get_type_hints(react).items() if name != "return")
        self.reactions[kind] = react
        return react
