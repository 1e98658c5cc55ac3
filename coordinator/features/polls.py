"""Asking the room. One question at a time is on the phones and the projector, beside the worksheet."""

from collections.abc import Iterator
from dataclasses import dataclass

from coordinator.feature import PersonalData, World, WorldFeature, action
from coordinator.features import poll_plan
from coordinator.features.ballots import Ballots
from coordinator.features.poll_plan import AFTER, BEFORE, PLAY, TEXT, WORKSHEET, Polls, worded
from coordinator.state import MINUTE_MS, Phase, WorldState
from ledger.refusals import Refusal, Why
from protos.commands_pb2 import Command
from protos.coordinator_events_pb2 import (
    CurrencyRevalued,
    GameEnded,
    GameStarted,
    PollAsked,
    PollClosed,
    PollShown,
)
from protos.ledger_pb2 import NothingChanged
from protos.polls_pb2 import Poll
from protos.views_pb2 import Action, ConsoleView, WorldView

feature = WorldFeature()


@feature.state
@dataclass
class WorksheetTopics:
    revalued: bool = False


@feature.console_command("ask_poll")
def ask(world: World, command: Command) -> None:
    polls = world.state.of(Polls)
    if command.question:
        known = {poll.id: poll for poll in poll_plan.planned(world.state)} | polls.asked
        if (poll := known.get(command.question)) is None or poll.when == WORKSHEET:
            raise Refusal(Why.NO_SUCH_POLL)
    else:
        poll = _new(world, _timed_now(world, poll_plan.checked(world.state, command.ask_poll.poll)))
    for other in [id for id in polls.open if polls.asked[id].when != WORKSHEET and id != poll.id]:
        world.emit(PollClosed(poll=other))
    world.emit(PollAsked(poll=poll))


def _timed_now(world: World, poll: Poll) -> Poll:
    """So that the next game of this set-up prompts for it at the same moment."""
    poll.when = {Phase.LOBBY: BEFORE, Phase.PLAYING: PLAY}.get(world.state.phase, AFTER)
    poll.minute = min(world.now_ms // MINUTE_MS, poll_plan.LAST_MINUTE) if poll.when == PLAY else 0
    return poll


def _new(world: World, poll: Poll) -> Poll:
    polls = world.state.of(Polls)
    poll_plan.require_room(len(polls.asked) + len(polls.planned) + 1)
    return poll_plan.kept(world, poll, polls.last_id + 1)


@feature.command("close_poll")
def close(world: World, command: Command) -> None:
    if command.question not in world.state.of(Polls).open:
        raise Refusal(Why.POLL_CLOSED)
    world.emit(PollClosed(poll=command.question))


@feature.command("show_poll")
def show(world: World, command: Command) -> None:
    if command.question not in (0, *world.state.of(Polls).asked):
        raise Refusal(Why.NO_SUCH_POLL)
    world.emit(PollShown(poll=command.question))


@feature.command("open_worksheet")
def open_worksheet(world: World, command: Command) -> None:
    state, polls = world.state, world.state.of(Polls)
    if state.phase is not Phase.ENDED:
        raise Refusal(Why.WORKSHEET_TOO_EARLY)
    sheet = [poll for poll in (*polls.asked.values(), *poll_plan.planned(state)) if poll.when == WORKSHEET]
    for poll in sheet:
        if command.open_worksheet.open != (poll.id in polls.open):
            world.emit(PollAsked(poll=poll) if command.open_worksheet.open else PollClosed(poll=poll.id))
    for sentence in _usual_worksheet(state) if command.open_worksheet.open and not sheet else ():
        world.emit(PollAsked(poll=_new(world, Poll(kind=TEXT, when=WORKSHEET, sentence=sentence))))
    if not world.events:
        world.emit(NothingChanged())


def _usual_worksheet(state: WorldState) -> list[str]:
    """Two questions on each of the debrief's opening charts and two on the statement, as on paper."""
    abroad = state.international
    topics = (
        "rates" if state.of(WorksheetTopics).revalued else "rents" if abroad else "income",
        "nationalization" if state.of(Ballots).passed else "ownership" if abroad else "players",
        "inequality",
        "statement",
    )
    return [f"worksheet-{topic}-{which}" for topic in topics for which in ("first", "second")]


@feature.facilitator_actions
def _offers(state: WorldState) -> Iterator[Action]:
    polls = state.of(Polls)
    for poll in (*polls.asked.values(), *poll_plan.planned(state)):
        if poll.id in polls.open:
            yield action(question=poll.id, close_poll={})
        elif poll.when != WORKSHEET:
            yield action(question=poll.id, ask_poll={})
    for id in (0, *polls.asked):
        if id != polls.shown:
            yield action(question=id, show_poll={})
    if state.phase is Phase.ENDED:
        yield action(open_worksheet={"open": all(polls.asked[id].when != WORKSHEET for id in polls.open)})


@feature.world_view
def _show_open(shown: WorldView, state: WorldState, personal_data: PersonalData) -> None:
    polls = state.of(Polls)
    shown.polls.extend(worded(polls.asked[id], personal_data) for id in polls.open)


@feature.console_view
def _show_all(shown: ConsoleView, state: WorldState, personal_data: PersonalData) -> None:
    polls = state.of(Polls)
    for poll in (*polls.asked.values(), *poll_plan.planned(state)):
        shown.polls.add(
            poll=worded(poll, personal_data),
            asked=poll.id in polls.asked,
            open=poll.id in polls.open,
            shown=poll.id == polls.shown,
        )


@feature.event
def _poll_asked(state: WorldState, event: PollAsked) -> None:
    polls, id = state.of(Polls), event.poll.id
    if event.poll.when == WORKSHEET and id > polls.last_id:
        polls.usual.add(id)
    polls.planned.pop(id, None)
    polls.asked[id], polls.last_id = event.poll, max(polls.last_id, id)
    if id not in polls.open:
        polls.open.append(id)
    if event.poll.when != WORKSHEET:
        polls.shown = id


@feature.event
def _poll_closed(state: WorldState, event: PollClosed) -> None:
    state.of(Polls).open.remove(event.poll)


@feature.event
def _poll_shown(state: WorldState, event: PollShown) -> None:
    state.of(Polls).shown = event.poll


@feature.event
def _began_or_ended(state: WorldState, event: GameStarted | GameEnded) -> None:
    """No guess is changed once its answer can be seen, and the projector has the game to show."""
    polls = state.of(Polls)
    polls.open, polls.shown = [], 0


@feature.event
def _revalued(state: WorldState, event: CurrencyRevalued) -> None:
    state.of(WorksheetTopics).revalued = True
