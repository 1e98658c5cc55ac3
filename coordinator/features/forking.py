"""A copy of a game's past becomes a game of its own, which waits for its players to take their names."""

from coordinator.feature import World, WorldFeature
from coordinator.features import seat_access
from coordinator.state import Phase, WorldState
from protos.commands_pb2 import Command
from protos.ledger_pb2 import Paused
from protos.orders_pb2 import Forked

feature = WorldFeature()


def fork(world: World, forked: Forked) -> None:
    world.emit(forked)
    if world.state.phase in (Phase.PLAYING, Phase.CLOSING) and not world.state.paused:
        world.emit(Paused())
    seat_access.reopen_names(world, Command())


@feature.event
def _forked(state: WorldState, event: Forked) -> None:
    state.game = event.game
