"""A copy of a game's past becomes a game of its own, which waits for its players to take their names."""

from coordinator import seats
from coordinator.checks import World
from coordinator.state import Phase
from protos.commands_pb2 import Command
from protos.ledger_pb2 import Paused
from protos.orders_pb2 import Forked


def fork(world: World, forked: Forked) -> None:
    world.emit(forked)
    if world.state.phase in (Phase.PLAYING, Phase.CLOSING) and not world.state.paused:
        world.emit(Paused())
    seats.reopen_names(world, Command())
