"""Erasing what was typed or drawn. No event holds any of it, so the game still verifies and replays."""

from coordinator.checks import nation_named, player_named
from coordinator.feature import World, WorldFeature
from coordinator.features.announcements import Announcements
from coordinator.features.approvals import ANTHEM, NAME, PASSPORT, paper_key
from coordinator.features.bookmarks import Bookmarks
from coordinator.features.poll_answers import ANSWER, Answers, answer_key
from coordinator.features.poll_plan import Polls, poll_key
from ledger import notes
from ledger.core import COORDINATOR
from ledger.refusals import Refusal, Why
from protos.commands_pb2 import Command
from protos.coordinator_events_pb2 import PaperErased
from protos.ledger_pb2 import NothingChanged, ReasonGiven
from protos.orders_pb2 import NotesErased
from protos.value_types import CountryId

NOTE, POLL, EVERYTHING = "note", "poll", "everything"

feature = WorldFeature()
feature.records(NotesErased, PaperErased, NothingChanged, ReasonGiven)


@feature.console_command("erase")
def erase(world: World, command: Command) -> None:
    state, erased = world.state, PaperErased(paper=command.erase.paper)
    noted = state.of(Announcements).said | state.of(Bookmarks).marks
    if erased.paper in (NAME, PASSPORT):
        erased.player = player_named(state, command.player).id
        keys = [paper_key(erased.paper, erased.player)]
    elif erased.paper == ANTHEM:
        erased.country = CountryId(nation_named(state, command.country).country.id)
        keys = [paper_key(ANTHEM, erased.country)]
    elif erased.paper == NOTE and command.question in noted:
        erased.id = command.question
        keys = [notes.key(COORDINATOR, erased.id)]
    elif erased.paper == POLL and command.question in state.of(Polls).asked:
        erased.id = command.question
        keys = [poll_key(erased.id)]
    elif erased.paper == ANSWER and command.question in state.of(Answers).by_id:
        erased.id = command.question
        keys = [answer_key(erased.id)]
    elif erased.paper == EVERYTHING:
        keys = list(world.stored_personal_data)
    else:
        raise Refusal(Why.NOTHING_TO_ERASE)
    world.emit(erased)
    notes.erase(world, keys)
    if erased.paper == EVERYTHING:
        world.emit(NotesErased())
