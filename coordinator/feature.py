"""What a module of `features/` can register, beside the commands, events and deadlines of any feature."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from google.protobuf.message import Message

from coordinator.state import Player, WorldState
from ledger.core import Decision
from ledger.feature import Feature, Handler, Hooks
from ledger.refusals import Refusal, require
from protos.commands_pb2 import Command
from protos.ledger_pb2 import Paper
from protos.views_pb2 import Action, ConsoleView, NationView, WorldView

World = Decision[WorldState]
PersonalData = Mapping[str, Paper]
PlayerActions = Callable[[WorldState, Player], Iterable[Action]]


class WorldFeature(Feature[WorldState, World]):
    def __init__(self) -> None:
        super().__init__()
        self.offers: list[tuple[tuple[str, ...], PlayerActions]] = []
        self.facilitator_actions = Hooks[Callable[[WorldState], Iterable[Action]]]()
        # Each fills in its part of a view: the room's, one country's, or the facilitator's own.
        self.world_view = Hooks[Callable[[WorldView, WorldState, PersonalData], None]]()
        self.nation_view = Hooks[Callable[[NationView, WorldState, PersonalData], None]]()
        self.console_view = Hooks[Callable[[ConsoleView, WorldState, PersonalData], None]]()

    def player_actions(self, *kinds: str) -> Callable[[PlayerActions], PlayerActions]:
        """Registers what offers a player these kinds of command."""

        def register(actions: PlayerActions) -> PlayerActions:
            self.offers.append((kinds, actions))
            return actions

        return register

    def crossings(self, *kinds: type[Message]) -> None:
        """Registers orders whose only effect is that an open inquiry about everyone must be made again."""
        self.events.update(dict.fromkeys(kinds, lambda state, event: state.note_crossing()))

    def console_command(
        self, kind: str, why_not: Callable[[WorldState], Refusal | None] = lambda state: None
    ) -> Callable[[Handler[World]], Handler[World]]:
        """Registers a command that the facilitator is offered to fill in. One check offers and refuses it."""

        def register(decide: Handler[World]) -> Handler[World]:
            def checked(world: World, command: Command) -> None:
                require(why_not(world.state))
                decide(world, command)

            self.facilitator_actions(lambda state: () if why_not(state) else [action(**{kind: {}})])
            return self.command(kind)(checked)

        return register


def action(**command: Any) -> Action:
    return Action(command=Command(**command))
