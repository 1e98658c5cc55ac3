"""What the facilitator says to the room, and notes down for the debrief."""

from collections.abc import Mapping

from coordinator.checks import World, nation_named
from coordinator.state import WorldState
from ledger import notes
from ledger.core import COORDINATOR
from ledger.refusals import Refusal, Why
from protos.commands_pb2 import Command
from protos.coordinator_events_pb2 import Announced, Bookmarked
from protos.ledger_pb2 import Paper
from protos.views_pb2 import Note

ANNOUNCEMENTS_SHOWN = 10


def announce(world: World, command: Command) -> None:
    if command.country:
        nation_named(world.state, command.country)
    if not notes.printable(command.announce.text).strip():
        raise Refusal(Why.EMPTY_TEXT)
    note = notes.keep(world, COORDINATOR, command.announce.text)
    world.emit(Announced(note=note, country=command.country, at_ms=world.now_ms))


def set_bookmark(world: World, command: Command) -> None:
    note = notes.keep(world, COORDINATOR, command.set_bookmark.note)
    world.emit(Bookmarked(note=note, at_ms=world.now_ms))


def latest(state: WorldState, personal_data: Mapping[str, Paper]) -> list[Note]:
    shown = (
        Note(id=id, game_ms=said.at_ms, text=personal_data.get(said.note, Paper()).text, country=said.country)
        for id, said in list(state.announcements.items())[-ANNOUNCEMENTS_SHOWN:]
    )
    return [note for note in shown if note.text]


def bookmarks(state: WorldState, personal_data: Mapping[str, Paper]) -> list[Note]:
    return [
        Note(id=id, game_ms=mark.at_ms, text=personal_data.get(mark.note, Paper()).text)
        for id, mark in state.bookmarks.items()
    ]
