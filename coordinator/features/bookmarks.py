"""Moments that the facilitator marks for the debrief, each with a note."""

from dataclasses import dataclass, field

from coordinator.feature import PersonalData, World, WorldFeature
from coordinator.state import WorldState
from ledger import notes
from ledger.core import COORDINATOR
from protos.commands_pb2 import Command
from protos.coordinator_events_pb2 import Bookmarked, PaperErased
from protos.ledger_pb2 import Paper
from protos.views_pb2 import ConsoleView

feature = WorldFeature()


@feature.state
@dataclass
class Bookmarks:
    marks: dict[int, Bookmarked] = field(default_factory=dict)  # by position


@feature.console_command("set_bookmark")
def set_bookmark(world: World, command: Command) -> None:
    note = notes.keep(world, COORDINATOR, command.set_bookmark.note)
    world.emit(Bookmarked(note=note, at_ms=world.now_ms))


@feature.console_view
def _show(shown: ConsoleView, state: WorldState, personal_data: PersonalData) -> None:
    for id, mark in state.of(Bookmarks).marks.items():
        shown.bookmarks.add(id=id, game_ms=mark.at_ms, text=personal_data.get(mark.note, Paper()).text)


@feature.event
def _bookmarked(state: WorldState, event: Bookmarked) -> None:
    state.of(Bookmarks).marks[state.position] = event


@feature.event
def _erased(state: WorldState, event: PaperErased) -> None:
    if event.paper == "note":
        state.of(Bookmarks).marks.pop(event.id, None)
