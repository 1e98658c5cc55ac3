"""Stopping the game's clocks, and starting them again."""

from functools import partial

from coordinator.feature import World, WorldFeature
from coordinator.state import Phase, WorldState
from ledger.refusals import Refusal, Why
from protos.commands_pb2 import Command
from protos.ledger_pb2 import Paused, Resumed

feature = WorldFeature()


def _why_not_switch(state: WorldState, *, pause: bool) -> Refusal | None:
    if state.phase is Phase.LOBBY:
        return Refusal(Why.NOT_STARTED)
    if state.phase is Phase.ENDED:
        return Refusal(Why.GAME_OVER)
    if state.paused != pause:
        return None
    return Refusal(Why.ALREADY_PAUSED) if pause else Refusal(Why.NOT_PAUSED)


@feature.console_command("pause", partial(_why_not_switch, pause=True))
def pause(world: World, command: Command) -> None:
    world.emit(Paused())


@feature.console_command("resume", partial(_why_not_switch, pause=False))
def resume(world: World, command: Command) -> None:
    world.emit(Resumed())


@feature.event
def _paused(state: WorldState, event: Paused) -> None:
    state.paused = True


@feature.event
def _resumed(state: WorldState, event: Resumed) -> None:
    state.paused = state.names_reopened = False
