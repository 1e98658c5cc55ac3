"""One switch that silences every screen in the room."""

from collections.abc import Iterator
from dataclasses import dataclass

from coordinator.feature import PersonalData, World, WorldFeature, action
from coordinator.state import WorldState
from protos.commands_pb2 import Command
from protos.coordinator_events_pb2 import RoomMuted
from protos.views_pb2 import Action, WorldView

feature = WorldFeature()


@feature.state
@dataclass
class Muting:
    muted: bool = False


@feature.command("mute_room")
def mute_room(world: World, command: Command) -> None:
    world.emit(RoomMuted(muted=command.mute_room.muted))


@feature.facilitator_actions
def _offers(state: WorldState) -> Iterator[Action]:
    yield action(mute_room={"muted": not state.of(Muting).muted})


@feature.world_view
def _show(shown: WorldView, state: WorldState, personal_data: PersonalData) -> None:
    shown.muted = state.of(Muting).muted


@feature.event
def _room_muted(state: WorldState, event: RoomMuted) -> None:
    state.of(Muting).muted = event.muted
