"""What the facilitator says to the room."""

from dataclasses import dataclass, field

from coordinator.checks import nation_named
from coordinator.feature import PersonalData, World, WorldFeature
from coordinator.state import WorldState
from ledger import notes
from ledger.core import COORDINATOR
from ledger.refusals import Refusal, Why
from protos.commands_pb2 import Command
from protos.coordinator_events_pb2 import Announced, PaperErased
from protos.ledger_pb2 import Paper
from protos.views_pb2 import WorldView

ANNOUNCEMENTS_SHOWN = 10

feature = WorldFeature()


@feature.state
@dataclass
class Announcements:
    said: dict[int, Announced] = field(default_factory=dict)  # by position


@feature.console_command("announce")
def announce(world: World, command: Command) -> None:
    if command.country:
        nation_named(world.state, command.country)
    if not notes.printable(command.announce.text).strip():
        raise Refusal(Why.EMPTY_TEXT)
    note = notes.keep(world, COORDINATOR, command.announce.text)
    world.emit(Announced(note=note, country=command.country, at_ms=world.now_ms))


@feature.world_view
def _show(shown: WorldView, state: WorldState, personal_data: PersonalData) -> None:
    for id, said in list(state.of(Announcements).said.items())[-ANNOUNCEMENTS_SHOWN:]:
        if text := personal_data.get(said.note, Paper()).text:
            shown.announcements.add(id=id, game_ms=said.at_ms, text=text, country=said.country)


@feature.event
def _announced(state: WorldState, event: Announced) -> None:
    state.of(Announcements).said[state.position] = event


@feature.event
def _erased(state: WorldState, event: PaperErased) -> None:
    said = state.of(Announcements).said
    for id in {"everything": list(said), "note": [event.id]}.get(event.paper, ()):
        said.pop(id, None)
